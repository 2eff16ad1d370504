"""Inferring tables, columns and types from queries that come without a schema."""

import re
from collections.abc import Iterator

from sqlglot import exp
from sqlglot.optimizer.scope import Scope, traverse_scope, walk_in_scope

from collaudo.sql.data.column_usage import ColumnGroup, ColumnUsage
from collaudo.sql.lineage import PATTERNS, Lineage, plain, real_tables
from collaudo.sql.messages import Dialect
from collaudo.sql.schema import Column, ColumnKind, Schema, Table

_ON_TEXT = {
    *PATTERNS,
    *(exp.Lower, exp.Upper, exp.Length, exp.Trim, exp.Substring, exp.DPipe, exp.Concat, exp.ConcatWs),
    *(exp.Left, exp.Right, exp.Replace, exp.StrPosition, exp.GroupConcat, exp.Initcap, exp.SplitPart),
}
_ON_DATES = {exp.Extract, exp.TimestampTrunc, exp.TimeToStr, exp.Date}
_TEXT_NAME = re.compile(r"(name|title|status|city|country|mail|nome|navn)$")
_MYSQL_TYPES = {ColumnKind.DECIMAL: "DECIMAL(12, 3)", ColumnKind.TIMESTAMP: "DATETIME"}
_ON_FRACTIONS = {exp.Round, exp.Floor, exp.Ceil}


def inferred_schema(trees: list[exp.Expr], dialect: Dialect) -> Schema:
    schema: Schema = {}
    spellings: dict[str, str] = {}
    for tree in trees:
        for word in tree.find_all(exp.Identifier, bfs=False):
            spellings.setdefault(word.name.lower(), word.sql(dialect))
        for source in real_tables(tree):
            schema.setdefault(source.name.lower(), Table(source.name.lower(), source.this.sql(dialect)))

    def add(table: Table, name: str) -> None:
        if table.column(name) is None:
            table.columns.append(Column(name, spellings.get(name, name), exp.DataType.build("int")))

    scopes = [scope for tree in trees for scope in traverse_scope(plain(tree))]
    for scope, column in _column_uses(scopes):
        if owner := _owner(scope, column, schema):
            add(owner, column.name)
    for scope in scopes:
        for table, name in _using_columns(scope, schema):
            add(table, name)
    for table in schema.values():
        if not table.columns:
            add(table, "id")
    _choose_types([Lineage(tree, schema) for tree in trees], schema)
    for inferred in (each for table in schema.values() for each in table.columns):
        if dialect == "mysql" and inferred.kind in _MYSQL_TYPES:
            inferred.type = exp.DataType.build(_MYSQL_TYPES[inferred.kind], dialect="mysql")
    return schema


def _column_uses(scopes: list[Scope]) -> list[tuple[Scope, exp.Column]]:
    """Every mention of a column. The least ambiguous come first, and settle where the others belong."""

    def ambiguity(use: tuple[Scope, exp.Column]) -> tuple[bool, bool, bool]:
        scope, column = use
        return not column.table, len(scope.sources) > 1 or _is_join_key(column), scope.is_subquery

    uses = [
        (scope, node)
        for scope in scopes
        for node in walk_in_scope(scope.expression)
        if isinstance(node, exp.Column) and not node.is_star
    ]
    return sorted(uses, key=ambiguity)


def _using_columns(scope: Scope, schema: Schema) -> Iterator[tuple[Table, str]]:
    """The columns that JOIN … USING calls for: in the joined table, and in one of the others."""
    sources = list(scope.selected_sources.values())
    for join in scope.expression.args.get("joins") or []:
        for key in join.args.get("using") or []:
            others = [source for node, source in sources if node.alias_or_name != join.alias_or_name]
            other_tables = [table for source in others for table in _open_tables(source, schema)]
            tables = _open_tables(scope.sources.get(join.alias_or_name), schema)
            if not any(table.column(key.name) for table in other_tables):
                tables += other_tables[:1]
            yield from ((table, key.name) for table in tables)


def _open_tables(source: exp.Expr | Scope | None, schema: Schema) -> list[Table]:
    """The tables whose every column can be reached through `source`."""
    if isinstance(source, exp.Table):
        return [schema[source.name]] if source.name in schema else []
    if isinstance(source, Scope) and isinstance(source.expression, exp.Query) and source.expression.is_star:
        inner = [*source.set_operation_scopes, *(found for _, found in source.selected_sources.values())]
        return [table for found in inner for table in _open_tables(found, schema)]
    return []


def _owner(scope: Scope, column: exp.Column, schema: Schema) -> Table | None:
    """The table to which `column` belongs, unless it names something that the query computes."""
    clause = column.find_ancestor(exp.Order, exp.Group, exp.Having, exp.Select, exp.SetOperation)
    may_be_alias = (
        not column.table and clause and clause.key != "select" and clause.parent is scope.expression
    )
    if may_be_alias and any(item.alias == column.name for item in getattr(scope.expression, "selects", [])):
        return None
    # In `WHERE x = y` inside a subquery, a name that the outer query already has is taken for a correlation.
    candidates: list[Table] = []
    level: Scope | None = scope
    while level is not None and (not candidates or (_is_join_key(column) and not column.table)):
        for alias, (_, source) in level.selected_sources.items():
            if column.table in ("", alias):
                if isinstance(source, Scope) and column.name in _names(source):
                    return None
                candidates += _open_tables(source, schema)
        level = level.parent
    return next((table for table in candidates if table.column(column.name)), next(iter(candidates), None))


def _is_join_key(column: exp.Column) -> bool:
    sides = column.parent.iter_expressions() if isinstance(column.parent, exp.EQ) else []
    return len({side.name for side in sides if isinstance(side, exp.Column)}) == 2


def _names(scope: Scope) -> list[str]:
    query = scope.expression
    return scope.outer_columns or (query.named_selects if isinstance(query, exp.Query) else [])


def _choose_types(lineages: list[Lineage], schema: Schema) -> None:
    groups = ColumnUsage(lineages, schema).groups
    kinds: dict[ColumnGroup, ColumnKind] = {}
    for lineage in lineages:
        for node in lineage.tree.find_all(exp.Column):
            unchanged = all(
                isinstance(leaf, Column | exp.Column | exp.Alias | exp.Identifier)
                for leaf in lineage.leaves(node)
            )
            if unchanged and (kind := _kind_from_operation(node)):
                for column in lineage.columns(node):
                    kinds.setdefault(groups[column], kind)
    for column, group in groups.items():
        kind = kinds.get(group) or _kind_from_constants(group)
        has_time = any(re.search(r"\d:\d\d", text) for text in group.texts)
        if kind == ColumnKind.DATE and (has_time or exp.CurrentTimestamp in group.operations):
            kind = ColumnKind.TIMESTAMP
        column.type = exp.DataType.build(kind.value)


def _kind_from_operation(column: exp.Column) -> ColumnKind | None:
    """The type that the operation directly round `column` calls for."""
    node: exp.Expr = column
    while isinstance(node.parent, exp.Paren):
        node = node.parent
    parent = node.parent
    if parent is None:
        return None
    beside = {type(child) for child in parent.iter_expressions()}
    is_test = isinstance(parent, exp.If) and node.arg_key == "this"
    if is_test and isinstance(parent.parent, exp.Case) and parent.parent.this is not None:
        return None
    if is_test or isinstance(parent, exp.Where | exp.Connector | exp.Not) or exp.Boolean in beside:
        return ColumnKind.BOOLEAN
    if type(parent) in _ON_DATES or exp.Interval in beside and not isinstance(parent, exp.Mul):
        return ColumnKind.DATE
    if type(parent) in _ON_TEXT and (node.arg_key == "this" or isinstance(parent, exp.DPipe | exp.Concat)):
        return ColumnKind.TEXT
    return ColumnKind.DECIMAL if type(parent) in _ON_FRACTIONS and node.arg_key == "this" else None


def _kind_from_constants(group: ColumnGroup) -> ColumnKind:
    dates = group.texts and all(re.match(r"\d{4}-\d\d-\d\d", text) for text in group.texts)
    if dates or group.operations & {exp.CurrentDate, exp.CurrentTimestamp, exp.TimestampTrunc}:
        return ColumnKind.DATE
    arithmetic = group.operations & {exp.Add, exp.Sub, exp.Mul, exp.Div, exp.Sum, exp.Avg}
    if not arithmetic and any(not re.fullmatch(r"\{[\d, ]*}", text) for text in group.texts):
        return ColumnKind.TEXT
    if not (arithmetic or group.numbers) and _TEXT_NAME.search(group.columns[0].name):
        return ColumnKind.TEXT
    fractions = any(number != int(number) for number in group.numbers)
    return ColumnKind.DECIMAL if fractions and exp.Div not in group.operations else ColumnKind.INTEGER
