"""Finding the column that a name in a query stands for, without changing the query."""

from collections.abc import Iterator
from typing import NamedTuple

from sqlglot import exp
from sqlglot.errors import UnsupportedError

from collaudo.sql.lineage import definition_of
from collaudo.sql.schema import Column, Schema


class NamedColumn(NamedTuple):
    """A column of a table or of a result. It has one origin for each branch of a UNION."""

    table: str
    name: str
    origins: list[Column | exp.Expr]


class ColumnFinder:
    """Its methods raise UnsupportedError at a source whose columns are unknown, such as a function."""

    def __init__(self, schema: Schema) -> None:
        self._schema = schema
        self._results: dict[int, list[NamedColumn]] = {}

    def in_tables(self, column: exp.Column) -> NamedColumn | None:
        """The column of that name in the nearest FROM that has one."""
        for select in _enclosing_selects(column):
            for source in sources_of(select):
                for each in self._of_source(source):
                    if each.name == column.name.lower() and column.table.lower() in ("", each.table):
                        return each
        return None

    def of_result(self, query: exp.Expr) -> list[NamedColumn]:
        query = query.unnest()
        if id(query) not in self._results:
            if isinstance(query, exp.SetOperation):
                # In a recursive query, the right branch reads what the left one gives.
                left = self._results[id(query)] = self.of_result(query.left)
                pairs = zip(left, self.of_result(query.right), strict=False)
                found = [one._replace(origins=one.origins + other.origins) for one, other in pairs]
            elif isinstance(query, exp.Select):
                self._results[id(query)] = []
                found = [each for item in query.expressions for each in self.of_item(query, item)]
            else:
                raise UnsupportedError(query.sql())
            self._results[id(query)] = found
        return self._results[id(query)]

    def of_item(self, select: exp.Select, item: exp.Expr) -> list[NamedColumn]:
        """The result columns that one item of a SELECT gives: several, if it is a star."""
        if isinstance(item, exp.Star):
            return self._of_star(select)
        if isinstance(item, exp.Column) and item.is_star:
            named = (each for each in sources_of(select) if each.alias_or_name.lower() == item.table.lower())
            return [column for source in named for column in self._of_source(source)]
        return [NamedColumn("", item.output_name.lower(), [item.unalias()])]

    def _of_star(self, select: exp.Select) -> list[NamedColumn]:
        """The columns that USING or NATURAL merges come first, and only once."""
        columns: list[NamedColumn] = []
        for source in sources_of(select):
            join = source.parent if isinstance(source.parent, exp.Join) else exp.Join()
            left, right = columns, self._of_source(source)
            merged = {name.name.lower() for name in join.args.get("using") or []}
            if join.method:
                merged = {each.name for each in left} & {each.name for each in right}
            if merged and join.side == "RIGHT":
                left, right = right, left
            columns = [each for each in left if each.name in merged]
            columns += [each for each in left + right if each.name not in merged]
        return columns

    def _of_source(self, source: exp.Expr) -> list[NamedColumn]:
        if isinstance(source, exp.Subquery):
            columns = self.of_result(source)
        elif isinstance(source, exp.Table) and (cte := definition_of(source)):
            columns = _renamed(self.of_result(cte.this), cte.alias_column_names)
        elif isinstance(source, exp.Table) and (table := self._schema.get(source.name.lower())):
            columns = [NamedColumn("", column.name, [column]) for column in table.columns]
        else:
            raise UnsupportedError(source.sql())
        alias = source.alias_or_name.lower()
        return [each._replace(table=alias) for each in _renamed(columns, source.alias_column_names)]


def sources_of(select: exp.Expr) -> list[exp.Expr]:
    """The tables and subqueries of its FROM, also those of a join in brackets."""
    clauses = [select.args.get("from_"), *(select.args.get("joins") or [])]
    return [source for clause in clauses if clause for source in _without_brackets(clause.this)]


def _without_brackets(source: exp.Expr) -> list[exp.Expr]:
    is_bracket = isinstance(source, exp.Subquery) and not source.alias
    if is_bracket and isinstance(source.this, exp.Table | exp.Subquery):
        return _without_brackets(source.this) + sources_of(source)
    return [source, *sources_of(source)]


def aliased(column: exp.Column) -> exp.Expr | None:
    """The expression to which the nearest SELECT gives the column's name with AS."""
    select = column.parent_select
    items = select.expressions if select and not column.table else []
    return next((item.this for item in items if item.alias.lower() == column.name.lower() != ""), None)


def clause_of(node: exp.Expr) -> str:
    """Where it stands in the nearest query: "expressions", "joins", "where", "having", "order" and so on."""
    while node.parent and not isinstance(node.parent, exp.Select | exp.SetOperation):
        node = node.parent
    return node.arg_key or ""


def _enclosing_selects(node: exp.Expr) -> Iterator[exp.Select]:
    """Those whose tables it can read. A subquery in FROM or WITH cannot read the tables beside it."""
    is_hidden = False
    while node.parent:
        is_source = isinstance(node.parent, exp.From | exp.Join) and node.arg_key == "this"
        is_hidden |= isinstance(node, exp.CTE) or (is_source and isinstance(node.unnest(), exp.Query))
        node = node.parent
        if isinstance(node, exp.Select):
            if not is_hidden:
                yield node
            is_hidden = False


def _renamed(columns: list[NamedColumn], names: list[str]) -> list[NamedColumn]:
    renamed = [column._replace(name=name.lower()) for column, name in zip(columns, names, strict=False)]
    return renamed + columns[len(names) :]
