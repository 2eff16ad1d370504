"""Running SQL on SQLite and DuckDB: creating the tables, loading rows, and limits of time and size."""

import math
import re
import sqlite3
import threading
import time
from abc import ABC, abstractmethod
from collections.abc import Callable
from contextlib import suppress
from functools import cache
from typing import Any

from sqlglot import exp

from collaudo.adapters import duckdb_internals
from collaudo.base.language import phrase
from collaudo.sql.messages import Cell, Declined, Dialect
from collaudo.sql.mysql.functions import COLLATION, add_functions, folded
from collaudo.sql.mysql.translation import mysql_for_sqlite
from collaudo.sql.postgres import duckdb_connection
from collaudo.sql.postgres.for_duckdb import for_duckdb
from collaudo.sql.postgres.for_sqlite import for_sqlite
from collaudo.sql.results import QueryResult
from collaudo.sql.schema import (
    MAX_SCALE,
    Column,
    ColumnKind,
    Database,
    Row,
    Schema,
    Table,
    Type,
    checks_keys,
    with_true_reals,
)
from collaudo.sql.script import enum_types, insertable, script, values

MAX_RESULT_ROWS = 50_000
_AFFINITIES = {ColumnKind.INTEGER: "INTEGER", ColumnKind.DECIMAL: "REAL", ColumnKind.BOOLEAN: "INTEGER"}


class QueryFailed(Declined):
    """The engine gave an error, or the statement took too long or returned too much."""


def quoted(name: str) -> str:
    return '"' + name.replace('"', '""') + '"'


def _bare_table(table: Table, type_of: Callable[[Column], str]) -> str:
    columns = ", ".join(f"{quoted(column.name)} {type_of(column)}" for column in table.columns)
    return f"CREATE TABLE {quoted(table.name)} ({columns})"


class Engine(ABC):
    """A database in memory that holds the tables of one trial at a time."""

    _seconds = 1.0  # CPU time for one statement, so that a busy machine fails no query.
    _errors: tuple[type[Exception], ...]
    _connection: Any
    dialect: Dialect = "postgres"

    def __init__(self, schema: Schema) -> None:
        self.schema = schema
        self._deadline = math.inf

    @abstractmethod
    def translate(self, tree: exp.Expr) -> str: ...

    @abstractmethod
    def load(self, database: Database) -> None: ...

    def typed(self, column: Column) -> str:
        """SQL that casts a value with the column's name to the column's type."""
        return quoted(column.name)

    def as_stored(self, database: Database) -> Database:
        """The rows, changed so that Python's equality of their cells is the database's."""
        return database

    def run(self, query: str, part: str = "schema", *rows: list[Row]) -> QueryResult:
        """Raises QueryFailed, naming `part`. With `rows`, the statement is run once for each row."""
        self._deadline = time.process_time() + self._seconds
        try:
            execute = self._connection.executemany if rows else self._connection.execute
            cursor = execute(query, *rows)
            found = cursor.fetchmany(MAX_RESULT_ROWS + 1)
        except self._errors as error:
            if self._is_overdue():
                raise QueryFailed(part, phrase("It gave no result in 1 s.")) from error
            # DuckDB's advice is about DuckDB, which the reader is not using.
            cause = re.sub(r"^[\w ]+ Error: |(\. (Use TRY|You might)|\n)[\s\S]*", "", str(error))
            raise QueryFailed(part, "{cause}", cause=cause[:300]) from error
        finally:
            self._deadline = math.inf
        if len(found) > MAX_RESULT_ROWS:
            raise QueryFailed(
                part, phrase("It gave more than the limit of {limit} rows."), limit=MAX_RESULT_ROWS
            )
        return QueryResult([column[0] for column in cursor.description or []], found)

    def _is_overdue(self) -> bool:
        return time.process_time() > self._deadline


class Sqlite(Engine):
    dialect: Dialect = "sqlite"
    _errors = (sqlite3.Error, OverflowError)

    def __init__(self, schema: Schema) -> None:
        super().__init__(schema)
        self._connection = sqlite3.connect(":memory:", isolation_level=None)
        self._connection.setlimit(sqlite3.SQLITE_LIMIT_ATTACHED, 0)
        self._connection.setlimit(sqlite3.SQLITE_LIMIT_LENGTH, 2**22)
        self._connection.set_progress_handler(self._is_overdue, 20_000)
        self._prepare()
        for statement in ["PRAGMA temp_store = MEMORY", *self._definitions()]:
            self.run(statement)

    def translate(self, tree: exp.Expr) -> str:
        return tree.sql("sqlite")

    def load(self, database: Database) -> None:
        self._connection.rollback()
        self._connection.execute("BEGIN")
        self._connection.execute("PRAGMA defer_foreign_keys = ON")  # A row may come before its parent.
        for name, rows in database.items():
            if rows := self._insertable(self.schema[name], rows):
                marks = ",".join("?" * len(rows[0]))
                self.run(f"INSERT INTO {quoted(name)} VALUES ({marks})", "schema", rows)

    def follow_foreign_keys(self) -> None:
        """If the schema asks for it. SQLite cannot switch that on once rows are loaded."""
        if checks_keys(self.schema):
            self._connection.rollback()
            self.run("PRAGMA foreign_keys = ON")

    def change(self, statement: str, part: str, views: list[str]) -> None:
        """Runs an INSERT, UPDATE or DELETE with its triggers, after a `load`. The next one undoes it all."""
        self._connection.execute("PRAGMA defer_foreign_keys = OFF")
        for view in views:
            with suppress(QueryFailed):  # An earlier statement made it.
                self.run(view)
        for table in self.schema.values():
            for trigger in table.triggers:
                self.run(trigger.statement)
        self.run(statement, part)

    def _prepare(self) -> None:
        """Adds to the connection what the tables' definitions need."""

    def _definitions(self) -> list[str]:
        return script(self.schema, {}, "sqlite")

    def _insertable(self, table: Table, rows: list[Row]) -> list[Row]:
        return insertable(table, rows)


class SqliteAsPostgres(Sqlite):
    """A fast but approximate PostgreSQL. A difference that it finds must be confirmed on DuckDb."""

    dialect: Dialect = "postgres"
    _seconds = 0.25

    def translate(self, tree: exp.Expr) -> str:
        return for_sqlite(tree, self.schema)

    def _definitions(self) -> list[str]:
        tables = [_bare_table(t, lambda c: _AFFINITIES.get(c.kind, "TEXT")) for t in self.schema.values()]
        return ["PRAGMA case_sensitive_like = TRUE", *tables]

    def _insertable(self, table: Table, rows: list[Row]) -> list[Row]:
        return with_true_reals(table, rows)


class SqliteAsMysql(Sqlite):
    """The engine whose results count as MySQL's."""

    dialect: Dialect = "mysql"

    def translate(self, tree: exp.Expr) -> str:
        return mysql_for_sqlite(tree, self.schema)

    def typed(self, column: Column) -> str:
        return f"{quoted(column.name)} COLLATE {COLLATION}"

    def as_stored(self, database: Database) -> Database:
        """Texts that MySQL takes as equal get one spelling, since it may show any of them for a group."""
        spellings: dict[str, str] = {}

        def spelled(column: Column, cell: Cell) -> Cell:
            if not isinstance(cell, str) or column.choices:
                return cell
            return spellings.setdefault(folded(cell), cell.rstrip(" "))

        return {
            name: [tuple(map(spelled, self.schema[name].columns, row)) for row in rows]
            for name, rows in database.items()
        }

    def run(self, query: str, part: str = "schema", *rows: list[Row]) -> QueryResult:
        self._complaints.clear()
        result = super().run(query, part, *rows)
        if self._complaints:
            raise QueryFailed(part, "{cause}", cause=self._complaints[0])
        return result

    def _prepare(self) -> None:
        self._complaints: list[str] = []
        add_functions(self._connection, self._complaints.append)

    def _definitions(self) -> list[str]:
        def declared(column: Column) -> str:
            is_decimal = column.type.this == Type.DECIMAL
            return "NUMERIC" if is_decimal else _AFFINITIES.get(column.kind, f"TEXT COLLATE {COLLATION}")

        # Some versions of SQLite overlook the collation in the indexes that they make by themselves.
        return ["PRAGMA automatic_index = OFF", *(_bare_table(t, declared) for t in self.schema.values())]

    def _insertable(self, table: Table, rows: list[Row]) -> list[Row]:
        return with_true_reals(table, rows)


class DuckDb(Engine):
    """The engine whose results count as PostgreSQL's."""

    _errors = (duckdb_internals.Error, OverflowError, ValueError)

    def __init__(self, schema: Schema) -> None:
        super().__init__(schema)
        self._connection = duckdb_connection.connect()
        for statement in [
            *enum_types(schema),
            *(_bare_table(table, self._type) for table in schema.values()),
        ]:
            self.run(statement)
        self._loaded: Database = dict.fromkeys(schema, [])

    def translate(self, tree: exp.Expr) -> str:
        return for_duckdb(tree, self.schema)

    def load(self, database: Database) -> None:
        for name, rows in database.items():
            before = self._loaded.get(name)
            if rows == before:
                continue
            self._loaded.pop(name, None)  # If the statements fail, what the table holds is unknown.
            statements = []
            if before != []:
                statements.append(f"TRUNCATE {quoted(name)}")
            if rows:
                statements.append(self._insert(self.schema[name], rows))
            self.run(";".join(statements))
            self._loaded[name] = rows

    def _insert(self, table: Table, rows: list[Row]) -> str:
        source = f"VALUES {values(rows)}"
        if any(column.type.this in (Type.ARRAY, Type.FLOAT) for column in table.columns):
            names = ", ".join(quoted(column.name) for column in table.columns)
            source = f"SELECT {', '.join(map(self.typed, table.columns))} FROM ({source}) raw ({names})"
        return f"INSERT INTO {quoted(table.name)} {source}"

    def typed(self, column: Column) -> str:
        cell = quoted(column.name)
        cell = f"translate({cell}, '{{}}', '[]')" if column.kind == ColumnKind.ARRAY else cell
        cell = f"CAST({cell} AS FLOAT)" if column.type.this == Type.FLOAT else cell
        return f"CAST({cell} AS {self._type(column)})"

    def _type(self, column: Column) -> str:
        precision = column.parameters[0] if column.parameters else 0
        if column.type.this == Type.DECIMAL and not 0 < precision <= 38:
            return f"DECIMAL(18, {MAX_SCALE})"
        if column.kind == ColumnKind.TEXT and not column.is_enum:
            return "TEXT"
        return "DOUBLE" if column.type.this in (Type.FLOAT, Type.DOUBLE) else column.type.sql("duckdb")

    def run(self, query: str, part: str = "schema", *rows: list[Row]) -> QueryResult:
        _watchdog().engine = self
        return super().run(query, part, *rows)

    def interrupt_if_overdue(self) -> None:
        if self._is_overdue():
            self._connection.interrupt()


class _Watchdog(threading.Thread):
    """Watches the engine that ran last. One serves a process, which opens an engine for every answer."""

    engine: DuckDb | None = None

    def run(self) -> None:
        while True:
            time.sleep(0.2)
            if self.engine:
                self.engine.interrupt_if_overdue()


@cache
def _watchdog() -> _Watchdog:
    watchdog = _Watchdog(daemon=True)
    watchdog.start()
    return watchdog


EXACT_ENGINES: dict[Dialect, type[Engine]] = {"postgres": DuckDb, "mysql": SqliteAsMysql, "sqlite": Sqlite}
