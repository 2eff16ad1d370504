"""Refusing a query whose names or ORDER BY PostgreSQL refuses, where DuckDB would make sense of them."""

from collections.abc import Iterator

from sqlglot import exp
from sqlglot.optimizer.scope import Scope

from collaudo.base.language import phrase
from collaudo.sql.lineage import Lineage, real_tables
from collaudo.sql.messages import Declined
from collaudo.sql.names import sources_of
from collaudo.sql.schema import Schema

_PARTS_OF_A_JOIN = "on", "using", "kind", "side", "method"  # sqlglot reads a comma as a join without any.


def check_scopes(part: str, tree: exp.Expr, lineage: Lineage, schema: Schema) -> None:
    """`tree` is the query as it was typed, and `lineage` is made from it."""
    for identifier in _miscased(tree, schema):
        text = phrase("PostgreSQL cannot find {name}. A name in double quotes must keep its letter case.")
        raise Declined(part, text, name=identifier.sql("postgres"))
    for name in _ambiguous(tree, lineage):
        raise Declined(part, phrase("{name} can mean two things. Give one of them an alias."), name=name)
    for column in _out_of_reach(lineage):
        text = phrase("PostgreSQL cannot use {table} at this place in FROM. Move the condition to WHERE.")
        raise Declined(part, text, table=column.table)
    for key in _misplaced_keys(tree, lineage):
        text = phrase("Beside DISTINCT or UNION, PostgreSQL cannot sort by {sql}. Sort by what is selected.")
        raise Declined(part, text, sql=key.sql("postgres").replace('"', "")[:80])


def _miscased(tree: exp.Expr, schema: Schema) -> Iterator[exp.Identifier]:
    """Names that match what they mean only if letter case is disregarded."""

    def folded(name: exp.Identifier) -> str:
        return name.name if name.quoted else name.name.lower()

    spellings = [table.spelling for table in schema.values()]
    spellings += [column.spelling for table in schema.values() for column in table.columns]
    defined = {each.strip('"') if each.startswith('"') else each.lower() for each in spellings}
    for alias in tree.find_all(exp.Alias, exp.TableAlias):
        names = [alias.args["alias"]] if isinstance(alias, exp.Alias) else alias.iter_expressions()
        defined |= {folded(name) for name in names if isinstance(name, exp.Identifier)}
    in_any_case = {name.lower() for name in defined}
    for node in (*tree.find_all(exp.Column), *real_tables(tree)):
        name = node.this
        if (
            isinstance(name, exp.Identifier)
            and name.name.lower() in in_any_case
            and folded(name) not in defined
        ):
            yield name


def _ambiguous(tree: exp.Expr, lineage: Lineage) -> Iterator[str]:
    """A table that one FROM names twice, or a column that a subquery gives twice."""
    for select in tree.find_all(exp.Select):
        names = [source.alias_or_name.lower() for source in sources_of(select)]
        yield from (name for name in names if name and names.count(name) > 1)
    for column in lineage.tree.find_all(exp.Column):
        source = lineage.source(column)
        is_typed = "number" in column.meta  # The others come from a *.
        query = source.expression if isinstance(source, Scope) else None
        if is_typed and isinstance(query, exp.Select) and query.named_selects.count(column.name) > 1:
            yield column.name


def _out_of_reach(lineage: Lineage) -> Iterator[exp.Column]:
    """A subquery in FROM needs LATERAL to read the tables beside it, and ON cannot read past a comma."""
    for select in lineage.tree.find_all(exp.Select):
        if select.parent_select:  # A name may then mean a table of the outer query.
            continue
        before: set[str] = set()  # The tables so far.
        behind_a_comma: set[str] = set()
        for clause in filter(None, [select.args.get("from_"), *(select.args.get("joins") or [])]):
            condition = clause.args.get("on")
            if isinstance(clause, exp.Join) and not any(map(clause.args.get, _PARTS_OF_A_JOIN)):
                behind_a_comma = set(before)
            if isinstance(clause.this, exp.Subquery):
                yield from _columns_of(before, clause.this)
            if condition:
                yield from _columns_of(behind_a_comma, condition)
            before.add(clause.this.alias_or_name)


def _columns_of(tables: set[str], node: exp.Expr) -> list[exp.Column]:
    own = {source.alias_or_name for source in node.find_all(exp.Table, exp.Subquery)}
    return [column for column in node.find_all(exp.Column) if column.table in tables - own]


def _misplaced_keys(tree: exp.Expr, lineage: Lineage) -> Iterator[exp.Expr]:
    for union in tree.find_all(exp.SetOperation):
        for key in _sort_keys(union):
            if not (key.is_int or (isinstance(key, exp.Column) and not key.table)):
                yield key
    for select in lineage.tree.find_all(exp.Select) if lineage.resolved else ():
        if (distinct := select.args.get("distinct")) and not select.is_star:
            keys = [_meaning(key, select) for key in _sort_keys(select)]
            if on := distinct.args.get("on"):  # The sorting must begin with these.
                allowed = {_meaning(each, select) for each in on.expressions or [on]}
                keys = list(dict.fromkeys(keys))[: len(allowed)]
            else:
                allowed = {_without_brackets(item.unalias()) for item in select.expressions}
            yield from (key for key in keys if key not in allowed)


def _sort_keys(query: exp.Expr) -> list[exp.Expr]:
    order = query.args.get("order")
    return [key.this.unnest() for key in order.expressions] if order else []


def _meaning(key: exp.Expr, select: exp.Select) -> exp.Expr:
    """The expression that a result column's name or number stands for, or else the key itself."""
    for number, item in enumerate(select.expressions, 1):
        is_named = isinstance(key, exp.Column) and not key.table and key.name == item.alias_or_name
        if is_named or (key.is_int and key.to_py() == number):
            return _without_brackets(item.unalias())
    return _without_brackets(key)


def _without_brackets(node: exp.Expr) -> exp.Expr:
    """A copy that equals any other spelling of the expression: the tree's shape says what they said."""
    return node.transform(lambda each: each.unnest() if isinstance(each, exp.Paren) else each)
