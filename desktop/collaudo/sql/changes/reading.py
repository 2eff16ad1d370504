"""Reading an INSERT, UPDATE or DELETE as a SELECT query that gives the rows which it adds or changes."""

import re
from dataclasses import dataclass
from datetime import date

from sqlglot import exp

from collaudo.base.language import phrase
from collaudo.sql.messages import Declined, Dialect
from collaudo.sql.reading.catalogue import SchemaCatalogue
from collaudo.sql.reading.statements import SqlStatement
from collaudo.sql.schema import Column, ColumnKind, Table

MIXED_KINDS = phrase("Both sides must be a query or a condition, or both must be INSERT, UPDATE or DELETE.")
# The clauses that are imitated. SQLite runs the statement itself, so there any other will do too.
_CLAUSES = {
    "this",
    "expression",
    "expressions",
    "where",
    "with_",
    "from_",
    "using",
    "tables",
    "order",
    "limit",
}


@dataclass
class TableChange:
    """What `rows` selects depends on the statement:

    - DELETE: the rows that go;
    - UPDATE: the rows that change, each followed by its new values for the columns at `positions`;
    - INSERT: values for the columns at `positions`. All the rows of a VALUES follow each other in one row.
    """

    written: exp.Expr
    table: str
    positions: list[int]
    rows: exp.Expr
    tables: set[str]  # `table`, and in SQLite those that its triggers use.


def is_change(statement: SqlStatement) -> bool:
    if not re.match(r"(?i)(INSERT|UPDATE|DELETE|WITH)\s", statement.text):
        return False
    return isinstance(statement.parse(), exp.Insert | exp.Update | exp.Delete)


def outline_of_change(statement: SqlStatement) -> exp.Expr:
    """A query from which the tables, their columns and their types can be inferred."""
    tree = _parsed(statement)
    if not isinstance(tree, exp.Insert):
        return _rows_touched(tree, [each.copy() for each in tree.expressions] or [exp.Star()])
    source, columns = tree.expression, [exp.column(name) for name in tree.this.expressions]
    if not columns or not isinstance(source, exp.Values):
        raise Declined("schema", phrase("It cannot be inferred: {cause}"), cause=statement.text[:80])
    pairs = [pair for row in source.expressions for pair in zip(columns, row.expressions, strict=False)]
    return exp.select(*(column.eq(value) for column, value in pairs)).from_(tree.this.this)


def read_change(statement: SqlStatement, catalogue: SchemaCatalogue) -> TableChange:
    written = _parsed(statement)
    tree = written.copy()
    target = _target(tree, statement)
    catalogue.require(target.name.lower(), statement.part)
    table = catalogue.table(target.name.lower())
    is_imitated = statement.dialect != "sqlite"
    has_other_clause = any(value for key, value in tree.args.items() if key not in _CLAUSES)
    has_computed_column = any(column.formula for column in table.columns)
    if is_imitated and (has_other_clause or has_computed_column or _limits_equal_rows(tree, table)):
        raise _unsupported(statement)
    for trigger in table.triggers:
        if is_imitated and tree.key.upper() in trigger.events:
            text = phrase(
                "It sets off the trigger {trigger}, which cannot be run here. "
                "To compare the statements without it, take it out of the schema."
            )
            raise Declined(statement.part, text, statement.line, trigger=trigger.name)
    if isinstance(tree, exp.Insert):
        positions, rows = _inserted(tree, table, statement)
    else:
        positions, values = _assigned(tree, table, statement)
        old = exp.Column(this=exp.Star(), table=(target.args.get("alias") or target).this.copy())
        rows = _rows_touched(tree, [old, *values])
    for clock in list(rows.find_all(exp.CurrentTimestamp)):  # Both sides must store the same moment.
        noon = exp.Literal.string(f"{date.today()} 12:00:00")
        clock.replace(exp.cast(noon, "datetime" if statement.dialect == "mysql" else "timestamp"))
    tables = {table.name} if is_imitated else catalogue.reached_by_triggers({table.name})
    return TableChange(written, table.name, positions, rows, tables)


def _parsed(statement: SqlStatement) -> exp.Expr:
    if not is_change(statement):
        raise Declined(statement.part, MIXED_KINDS, statement.line)
    return statement.parse()


def _unsupported(statement: SqlStatement) -> Declined:
    text = phrase("This statement is wrong, or cannot be run here exactly as its database would: {sql}")
    return Declined(statement.part, text, statement.line, sql=statement.text[:120])


def _limits_equal_rows(tree: exp.Expr, table: Table) -> bool:
    """Rows are found again by their values, so LIMIT could not take one of two equal rows."""
    return bool(tree.args.get("limit")) and not table.primary_key


def _target(tree: exp.Expr, statement: SqlStatement) -> exp.Table:
    """The table that changes. MySQL's `DELETE b FROM a JOIN b` and `UPDATE a JOIN b SET b.x` may name any."""
    first = tree.this.this if isinstance(tree.this, exp.Schema) else tree.this
    if not isinstance(first, exp.Table):
        raise _unsupported(statement)
    named = {table.name.lower() for table in tree.args.get("tables") or []}
    named |= {each.this.table.lower() for each in tree.expressions if isinstance(each.this, exp.Column)} - {
        ""
    }
    if named and statement.dialect != "mysql":
        raise _unsupported(statement)
    tables = [first, *(join.this for join in first.args.get("joins") or [])]
    found = [each for each in tables if {each.alias_or_name.lower()} == named] if named else [first]
    if not found or not isinstance(found[0], exp.Table):
        raise _unsupported(statement)
    return found[0]


def _positions(table: Table, names: list[str], statement: SqlStatement) -> list[int]:
    for name in names:
        if not table.column(name):
            text = phrase("Table {table} has no column {column}.")
            raise Declined(statement.part, text, statement.line, table=table.name, column=name)
    if len(set(table.positions(names))) < len(names):
        raise _unsupported(statement)
    return table.positions(names)


def _value(node: exp.Expr, column: Column, dialect: Dialect) -> exp.Expr:
    """What the column is given. How a number is rounded or written for it depends on the number's type."""
    is_default = isinstance(node, exp.Var | exp.Column) and node.sql().upper() == "DEFAULT"
    value = ((column.default or exp.Null()) if is_default else node).copy()
    if dialect == "postgres" and column.kind == ColumnKind.INTEGER and not value.is_int:
        return exp.cast(value, "bigint")
    value.meta["stored_as"] = column.kind
    for quotient in value.find_all(exp.Div, exp.IntDiv, exp.Mod):
        quotient.meta["is_stored"] = True
    return value


def _assigned(tree: exp.Expr, table: Table, statement: SqlStatement) -> tuple[list[int], list[exp.Expr]]:
    if not all(isinstance(each, exp.EQ) and isinstance(each.this, exp.Column) for each in tree.expressions):
        raise _unsupported(statement)
    names = [each.this.name.lower() for each in tree.expressions]
    positions = _positions(table, names, statement)
    values = [
        _value(e.expression, table.columns[p], statement.dialect)
        for e, p in zip(tree.expressions, positions, strict=True)
    ]
    for number, value in enumerate(values):
        own = [node for node in value.walk() if node.parent_select is None]
        read = {node.name.lower() for node in own if isinstance(node, exp.Column)}
        # In MySQL an assignment sees those before it.
        sees_new_value = statement.dialect == "mysql" and read & set(names[:number])
        if sees_new_value or any(isinstance(node, exp.AggFunc | exp.Window) for node in own):
            raise _unsupported(statement)
    return positions, values


def _rows_touched(tree: exp.Expr, items: list[exp.Expr]) -> exp.Select:
    clause = tree.args.get("from_")
    sources = [tree.this, *(tree.args.get("using") or []), *([clause.this] if clause else [])]
    joins = []
    for source in (each.copy() for each in sources):
        own = source.args.pop("joins", None) or []
        joins += [exp.Join(this=source), *own]
    select = exp.Select(expressions=items, from_=exp.From(this=joins[0].this), joins=joins[1:])
    for key in "where", "order", "limit", "with_":
        if found := tree.args.get(key):
            select.set(key, found.copy())
    return select


def _inserted(tree: exp.Insert, table: Table, statement: SqlStatement) -> tuple[list[int], exp.Expr]:
    names = [name.name for name in tree.this.expressions] or [column.name for column in table.columns]
    positions = _positions(table, names, statement)
    omitted = [at for at, column in enumerate(table.columns) if column.default and at not in positions]
    defaults = [_value(exp.var("DEFAULT"), table.columns[at], statement.dialect) for at in omitted]
    source = tree.expression
    if isinstance(source, exp.Query):
        rows = exp.select(exp.Star(), *defaults).from_(source.subquery("collaudo_new"))
    elif statement.dialect == "sqlite":
        values = [cell for row in source.expressions for cell in row.expressions] if source else []
        rows = exp.select(exp.Null(), *values)
    elif isinstance(source, exp.Values) and all(
        len(row.expressions) == len(names) for row in source.expressions
    ):
        rows = exp.Select()
        for row in source.expressions:
            cells = [
                _value(c, table.columns[p], statement.dialect)
                for c, p in zip(row.expressions, positions, strict=True)
            ]
            rows.select(*(cell.copy() for cell in [*cells, *defaults]), copy=False)
    else:
        raise _unsupported(statement)
    rows.set("with_", tree.args.get("with_"))
    return positions + omitted, rows
