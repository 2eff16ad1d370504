"""The tables after a change: values converted for their columns, new rows numbered, and keys followed."""

from datetime import datetime, time
from typing import Any

from collaudo.sql.messages import Cell, Dialect
from collaudo.sql.mysql.functions import folded, rounded
from collaudo.sql.results import as_cell
from collaudo.sql.schema import (
    Column,
    ColumnKind,
    Database,
    Row,
    Schema,
    Table,
    Type,
    cells_at,
    next_number,
    with_cell,
)


class RefusedChange(Exception):
    """The database would refuse the statement, and leave the tables as they were."""


def stored(column: Column, value: Any, dialect: Dialect) -> Cell:
    """Raises RefusedChange if the column cannot hold the value, and ValueError if it cannot be read here."""
    cell = as_cell(value)
    if cell is None:
        return None
    if (converted := _converted(column, cell, dialect)) is None:
        raise RefusedChange(f"{column.name} = {cell!r}")
    return converted


def _converted(column: Column, cell: bool | int | float | str, dialect: Dialect) -> Cell:
    match column.kind:
        case ColumnKind.INTEGER:
            return rounded(round(float(cell), 9), 0) if not isinstance(cell, int) else int(cell)
        case ColumnKind.DECIMAL if column.type.this == Type.DECIMAL and column.parameters:
            digits, scale = [*column.parameters, 0][:2]
            number = rounded(round(float(cell), 9), scale)
            return number if abs(number) < 10 ** (digits - scale) else None
        case ColumnKind.DECIMAL:
            return float(cell)
        case ColumnKind.BOOLEAN if isinstance(cell, str):
            return bool(["0", "1", "f", "t", "false", "true"].index(cell.lower()) % 2)
        case ColumnKind.TEXT if column.choices and not column.unknown_type:
            same = folded if dialect == "mysql" else str
            return next((choice for choice in column.choices if same(choice) == same(str(cell))), None)
        case ColumnKind.TEXT:
            return str(cell) if len(str(cell)) <= next(iter(column.parameters), len(str(cell))) else None
        case ColumnKind.DATE | ColumnKind.TIMESTAMP:
            moment = datetime.fromisoformat(str(cell)).replace(tzinfo=None)
            return str(moment.date() if column.kind == ColumnKind.DATE else moment)
        case ColumnKind.TIME:
            return str(time.fromisoformat(str(cell)))
    return cell


def numbered(table: Table, old: list[Row], new: list[Row]) -> list[Row]:
    """`old` and then `new`, where a column that the database numbers goes on from the highest so far."""
    rows = list(old)
    positions = [position for position, column in enumerate(table.columns) if column.is_numbered]
    for row in new:
        for position in positions:
            if row[position] is None:
                row = with_cell(row, position, next_number(rows, position))
        rows.append(row)
    return rows


def follow_updates(schema: Schema, database: Database, parent: str, old: list[Row]) -> None:
    """Does what ON UPDATE asks. `old` has the parent's rows as they were, in the same order."""
    new = database[parent]
    links = [(table, key) for table in schema.values() for key in table.foreign_keys]
    for table, key in links:
        is_cascade = "ON UPDATE CASCADE" in key.actions
        if key.parent != parent or not (is_cascade or "ON UPDATE SET NULL" in key.actions):
            continue
        pairs = ([cells_at(row, key.parent_columns) for row in rows] for rows in zip(old, new, strict=True))
        moved = {before: after for before, after in pairs if before != after and None not in before}
        rows = database[table.name]
        followed = list(rows)
        for number, row in enumerate(rows):
            for position, cell in zip(key.columns, moved.get(cells_at(row, key.columns), ()), strict=False):
                followed[number] = with_cell(followed[number], position, cell if is_cascade else None)
        if followed != rows:
            database[table.name] = followed
            follow_updates(schema, database, table.name, rows)


def follow_keys(schema: Schema, database: Database, verb: str, dialect: Dialect) -> None:
    """Does to each row that has lost its parent what its foreign key asks. `verb` is the statement's."""
    links = [(table, key) for table in schema.values() for key in table.foreign_keys]

    def same(cells: Row) -> Row:
        return tuple(folded(c) if isinstance(c, str) and dialect == "mysql" else c for c in cells)

    before = None
    while before != database:
        before = dict(database)
        for table, key in links:
            parents = {same(cells_at(row, key.parent_columns)) for row in database[key.parent]}
            kept = []
            for row in database[table.name]:
                reference = cells_at(row, key.columns)
                if None in reference or same(reference) in parents:
                    kept.append(row)
                elif verb == "DELETE" and "ON DELETE SET NULL" in key.actions:
                    kept.append(tuple(None if at in key.columns else cell for at, cell in enumerate(row)))
                elif verb != "DELETE" or "ON DELETE CASCADE" not in key.actions:
                    raise RefusedChange(f"{table.name} REFERENCES {key.parent}")
            database[table.name] = kept
