"""Spelling out the clauses that SQLite would read in another way than MySQL, and refusing what MySQL does."""

from sqlglot import exp

from collaudo.sql.lineage import COMPARISONS
from collaudo.sql.mysql.value_types import refusal
from collaudo.sql.names import ColumnFinder, aliased, clause_of, sources_of
from collaudo.sql.schema import Schema


def spell_out_clauses(tree: exp.Expr, schema: Schema) -> None:
    for node in tree.walk():
        if _is_refused(node):
            raise refusal(node)
    for select in reversed(list(tree.find_all(exp.Select))):
        _expand_merged_star(select, ColumnFinder(schema))
        _name_sorted_columns(select)
        if select.args.get("having"):
            _spell_out_having(select)
        select.set("expressions", [_named(item) for item in select.expressions])


def _is_refused(node: exp.Expr) -> bool:
    match node:
        case exp.Join():
            joins = node.parent.args["joins"][: node.index] if node.parent else []
            follows_comma = any(list(filter(None, join.args.values())) == [join.this] for join in joins)
            depends_on_grouping = node.side == "RIGHT" or node.method or node.args.get("using")
            is_known = node.side != "FULL" and node.kind in ("", "INNER", "OUTER", "CROSS")
            return not is_known or bool(follows_comma and depends_on_grouping)
        case exp.Subquery() if isinstance(node.parent, exp.From | exp.Join) and node.arg_key == "this":
            return isinstance(node.this, exp.Select | exp.SetOperation) and not node.alias
        case exp.In() | exp.Any() | exp.All():
            query = node.args.get("query" if isinstance(node, exp.In) else "this")
            return bool(query and query.unnest().args.get("limit"))
        case _ if isinstance(node, COMPARISONS):  # sqlglot does not rank `a = b < c` as MySQL does.
            return isinstance(node.expression, COMPARISONS)
        case exp.Intersect():  # It binds more tightly than UNION in MySQL, and not in SQLite.
            return isinstance(node.this, exp.Union | exp.Except)
        case exp.Distinct():
            return bool(node.args.get("on"))
        case exp.Group():
            return not node.expressions or bool(node.args.get("rollup") or node.args.get("all"))
    return False


def _name_sorted_columns(select: exp.Select) -> None:
    """Writes `ORDER BY 2` with the column's name, which shows whether it is an ENUM."""
    for key in (select.args.get("order") or exp.Order()).expressions:
        if key.this.is_int and not select.is_star and 0 < key.this.to_py() <= len(select.expressions):
            item = select.expressions[key.this.to_py() - 1]
            if isinstance(item.unalias(), exp.Column) and select.named_selects.count(item.output_name) == 1:
                key.set("this", exp.column(item.alias, quoted=True) if item.alias else item.copy())


def _named(item: exp.Expr) -> exp.Expr:
    if isinstance(item, exp.Alias | exp.Column | exp.Star) and "stored_as" not in item.meta:
        return item
    name = item.alias or item.sql("mysql")[:60]
    if isinstance(item, exp.Subquery):
        item.set("alias", None)
    return exp.Alias(this=item, alias=exp.to_identifier(name, quoted=True))


def _expand_merged_star(select: exp.Select, names: ColumnFinder) -> None:
    """SQLite does not put the columns of USING and NATURAL first."""
    merges = [join for join in select.find_all(exp.Join) if join.method or join.args.get("using")]
    merges = [join for join in merges if join.parent_select is select]
    for star in [item for item in select.expressions if merges and isinstance(item, exp.Star)]:
        if any(join.parent is not select for join in merges) or len(sources_of(select)) != 1 + len(
            select.args["joins"]
        ):
            raise refusal(select)
        columns = [exp.column(each.name, each.table, quoted=True) for each in names.of_item(select, star)]
        star.replace(columns)


def _own(select: exp.Select, *kinds: type[exp.Expr]) -> list[exp.Expr]:
    return [node for node in select.find_all(*kinds) if node.parent_select is select]


def _spell_out_having(select: exp.Select) -> None:
    """In HAVING a name is first a key of GROUP BY, and then an alias. With no groups, HAVING is a WHERE."""
    group = select.args.get("group") or exp.Group()
    keys = {key.name.lower() for key in group.expressions if isinstance(key, exp.Column)}
    selected = {item.unalias().name.lower() for item in select.expressions if item.unalias().key == "column"}
    for column in _own(select, exp.Column):
        is_aggregated = isinstance(column.find_ancestor(exp.AggFunc, exp.Having), exp.AggFunc)
        name = column.name.lower()
        if clause_of(column) != "having" or is_aggregated or name in keys:
            continue
        assert isinstance(column, exp.Column)
        if (meaning := aliased(column)) is not None:
            column.replace(exp.paren(meaning))
        elif name not in selected and not select.is_star and select.parent_select is None:
            raise refusal(select.args["having"])  # MySQL: Unknown column in 'having clause'.
    if not group.expressions and not _own(select, exp.AggFunc):
        if _own(select, exp.Window):
            raise refusal(select.args["having"])
        select.where(select.args.pop("having").this, copy=False)
