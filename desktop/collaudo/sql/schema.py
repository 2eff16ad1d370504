"""The data model: tables, their columns and constraints, and the rows that fill them."""

import builtins
import struct
from dataclasses import dataclass, field
from enum import Enum

from sqlglot import exp

from collaudo.base.language import phrase
from collaudo.sql.messages import Cell, Declined

Row = tuple[Cell, ...]
Database = dict[str, list[Row]]
Type = exp.DType
MAX_SCALE = 6  # The most decimals that a made-up number has.


class ColumnKind(Enum):
    INTEGER = "INTEGER"
    DECIMAL = "NUMERIC"
    TEXT = "TEXT"
    BOOLEAN = "BOOLEAN"
    DATE = "DATE"
    TIMESTAMP = "TIMESTAMP"
    TIME = "TIME"
    INTERVAL = "INTERVAL"
    UUID = "UUID"
    ARRAY = "ARRAY"
    ANY = "ANY"  # SQLite needs no type.


KINDS = {
    **dict.fromkeys(exp.DataType.INTEGER_TYPES - {Type.BIT}, ColumnKind.INTEGER),
    **dict.fromkeys(exp.DataType.REAL_TYPES - {Type.MONEY}, ColumnKind.DECIMAL),
    **dict.fromkeys(exp.DataType.TEXT_TYPES | {Type.BPCHAR}, ColumnKind.TEXT),
    **dict.fromkeys(exp.DataType.TEMPORAL_TYPES - {Type.TIMETZ}, ColumnKind.TIMESTAMP),
    **{Type(name): ColumnKind(name) for name in ("BOOLEAN", "DATE", "TIME", "INTERVAL", "UUID", "ARRAY")},
}


@dataclass(eq=False)
class Column:
    """`name` is in lower case, for looking it up; `spelling` is how the script writes it."""

    name: str
    spelling: str
    type: exp.DataType
    required: bool = False
    choices: list[str] = field(default_factory=list)
    formula: exp.Expr | None = None
    default: exp.Expr | None = None
    is_numbered: bool = False  # By the database, as with SERIAL or AUTO_INCREMENT.
    unknown_type: str = ""  # Such as JSON. Text stands in for it, so a query may only pass it along.
    holds: tuple[builtins.type, ...] = ()  # What a column without a type is given, or else anything.

    @property
    def kind(self) -> ColumnKind:
        return ColumnKind.TEXT if self.choices else KINDS.get(self.type.this, ColumnKind.ANY)

    @property
    def parameters(self) -> list[int]:
        """The numbers in VARCHAR(10) or NUMERIC(8, 2)."""
        return [int(part.name) for part in self.type.expressions if part.name.isdigit()]

    @property
    def is_enum(self) -> bool:
        return bool(self.choices) and self.type.this == Type.USERDEFINED


@dataclass
class ForeignKey:
    columns: list[int]
    parent: str
    parent_names: list[str]
    parent_columns: list[int] = field(default_factory=list)
    actions: list[str] = field(default_factory=list)  # Such as "ON DELETE CASCADE".


@dataclass
class Trigger:
    name: str
    table: str
    events: set[str]  # Of INSERT, UPDATE and DELETE.
    statement: str
    body: str  # What it does, with the function that it calls.


@dataclass(eq=False)
class Table:
    name: str
    spelling: str
    namespace: str = ""
    columns: list[Column] = field(default_factory=list)
    primary_key: list[int] = field(default_factory=list)
    unique: list[list[int]] = field(default_factory=list)
    unique_formulas: list[list[exp.Expr]] = field(default_factory=list)
    foreign_keys: list[ForeignKey] = field(default_factory=list)
    checks: list[exp.Expr] = field(default_factory=list)
    written: list[str] = field(default_factory=list)  # The statements that made it, as they were typed.
    triggers: list[Trigger] = field(default_factory=list)
    checks_keys: bool = True  # Whether a change must keep to the foreign keys.
    has_own_alphabet: bool = False  # In MySQL, a collation for one language.

    @property
    def keys(self) -> list[list[int]]:
        return [self.primary_key, *self.unique] if self.primary_key else self.unique

    def column(self, name: str) -> Column | None:
        return next((column for column in self.columns if column.name == name.lower()), None)

    def positions(self, names: list[str]) -> list[int]:
        known = [column.name for column in self.columns]
        for name in names:
            if name.lower() not in known:
                text = phrase("Table {table} has no column {column}.")
                raise Declined("schema", text, table=self.name, column=name)
        return [known.index(name.lower()) for name in names]


Schema = dict[str, Table]  # Each table comes after those that it refers to, unless there is a cycle.


def checks_keys(schema: Schema) -> bool:
    return any(table.checks_keys and table.foreign_keys for table in schema.values())


def in_four_bytes(number: float) -> float:
    """What a REAL of PostgreSQL's or a FLOAT of MySQL's really holds: 19.99 is 19.98999977…"""
    return float(struct.unpack("f", struct.pack("f", number))[0])


def with_true_reals(table: Table, rows: list[Row]) -> list[Row]:
    for position, column in enumerate(table.columns):
        if column.type.this == Type.FLOAT:
            cells = [row[position] for row in rows]
            cells = [in_four_bytes(cell) if isinstance(cell, float) else cell for cell in cells]
            rows = [with_cell(row, position, cell) for row, cell in zip(rows, cells, strict=True)]
    return rows


def cells_at(row: Row, positions: list[int]) -> Row:
    return tuple([row[position] for position in positions])


def with_cell(row: Row, position: int, value: Cell) -> Row:
    return (*row[:position], value, *row[position + 1 :])


def next_number(rows: list[Row], position: int) -> int:
    """What a column that the database numbers gives to a new row."""
    return max([0, *(cell for row in rows if isinstance(cell := row[position], int))]) + 1


def size(database: Database) -> int:
    return sum(map(len, database.values()))
