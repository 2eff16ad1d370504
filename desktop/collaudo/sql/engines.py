"""The two database engines, in memory and cut off from files and extensions."""

import re
import sqlite3
import threading
import time
from abc import ABC, abstractmethod
from collections.abc import Callable
from typing import Any, NamedTuple

from sqlglot import exp

from collaudo.sql.pools import MAX_SCALE
from collaudo.sql.postgres import MACROS
from collaudo.sql.schema import Column, Database, Kind, Row, Schema, Table, Type
from collaudo.sql.script import enum_types, is_named_enum, script, values
from collaudo.sql.tables import lawful

MAX_RESULT_ROWS = 50_000
QUERY_SECONDS = 1.0
_DUCK_SETTINGS = [
    "SET temp_directory = ''",
    "SET enable_external_access = false",
    "SET ieee_floating_point_ops = false",  # The root of a negative number is an error, and not NaN.
    "SET TimeZone = 'UTC'",
    "SET lock_configuration = true",
    "SELECT setseed(0.5)",
]


class Failed(Exception):
    """The engine gave an error, or the query took too long or returned too much."""


class Result(NamedTuple):
    columns: list[str]
    rows: list[tuple[Any, ...]]


class Engine(ABC):
    def __init__(self, schema: Schema, translate: Callable[[exp.Expr], str]) -> None:
        self._schema = schema
        self.translate = translate
        self._deadline = float("inf")
        self._checks = {}
        for table in schema.values():
            if table.checks:
                broken = exp.not_(exp.and_(*table.checks))
                self._checks[table.name] = translate(exp.select("collaudo_row").from_("rows").where(broken))

    def checked(self, database: Database) -> Database:
        """`database` without the rows that break a constraint."""
        database = dict(database)
        for name, query in self._checks.items():
            if rows := database[name]:
                table = self._schema[name]
                cells = ", ".join(
                    f"{self._typed(c, f'c{i}')} AS {_quoted(c.name)}" for i, c in enumerate(table.columns)
                )
                names = ", ".join(f"c{i}" for i in range(len(table.columns)))
                numbered = values([(*row, index) for index, row in enumerate(rows)])
                raw = f"raw({names}, n) AS (VALUES {numbered})"
                prefix = f"WITH {raw}, rows AS (SELECT {cells}, n AS collaudo_row FROM raw)"
                broken = {row[0] for row in self.run(f"{prefix} {query}").rows}
                database[name] = [row for index, row in enumerate(rows) if index not in broken]
        return lawful(self._schema, database)

    @abstractmethod
    def load(self, database: Database) -> None: ...

    @abstractmethod
    def run(self, query: str) -> Result: ...

    def _typed(self, column: Column, cell: str) -> str:
        return cell

    def _failure(self, message: str) -> Failed:
        overdue = time.monotonic() > self._deadline
        return Failed(f"no result after {QUERY_SECONDS:g} s" if overdue else message)


def _quoted(name: str) -> str:
    return '"' + name.replace('"', '""') + '"'


def _result(cursor: Any) -> Result:
    rows = cursor.fetchmany(MAX_RESULT_ROWS + 1)
    if len(rows) > MAX_RESULT_ROWS:
        raise Failed(f"more than {MAX_RESULT_ROWS} rows")
    return Result([column[0] for column in cursor.description], rows)


class Sqlite(Engine):
    """As a scout it has bare tables, and a LIKE that minds letter case as PostgreSQL's does."""

    def __init__(self, schema: Schema, translate: Callable[[exp.Expr], str], *, scout: bool) -> None:
        super().__init__(schema, translate)
        self._seconds = QUERY_SECONDS / 4 if scout else QUERY_SECONDS
        self._connection = connection = sqlite3.connect(":memory:", isolation_level=None)
        connection.setlimit(sqlite3.SQLITE_LIMIT_ATTACHED, 0)
        connection.setlimit(sqlite3.SQLITE_LIMIT_LENGTH, 2**22)
        connection.set_progress_handler(lambda: time.monotonic() > self._deadline, 20_000)
        definitions = "".join(map(_bare_table, schema.values())) if scout else script(schema, {}, "sqlite")
        try:
            connection.executescript(f"PRAGMA temp_store = MEMORY; PRAGMA case_sensitive_like = {scout};")
            connection.executescript(definitions)
        except sqlite3.Error as error:
            raise Failed(str(error)) from error

    def load(self, database: Database) -> None:
        self._deadline = float("inf")
        self._connection.rollback()
        self._connection.execute("BEGIN")
        try:
            for name, rows in database.items():
                if rows:
                    marks = ",".join("?" * len(rows[0]))
                    self._connection.executemany(f"INSERT INTO {_quoted(name)} VALUES ({marks})", rows)
        except sqlite3.Error as error:
            raise Failed(str(error)) from error

    def run(self, query: str) -> Result:
        self._deadline = time.monotonic() + self._seconds
        try:
            return _result(self._connection.execute(query))
        except sqlite3.Error as error:
            raise self._failure(str(error)) from error


def _bare_table(table: Table) -> str:
    affinities = {Kind.INTEGER: "INTEGER", Kind.DECIMAL: "REAL", Kind.BOOLEAN: "INTEGER"}
    columns = ", ".join(f"{_quoted(c.name)} {affinities.get(c.kind, 'TEXT')}" for c in table.columns)
    return f"CREATE TABLE {_quoted(table.name)} ({columns});"


class Duck(Engine):
    def __init__(self, schema: Schema, translate: Callable[[exp.Expr], str]) -> None:
        import duckdb

        super().__init__(schema, translate)
        self._errors = (duckdb.Error, OverflowError, ValueError)
        self._loaded: Database = {}
        self._connection = duckdb.connect(
            config={
                "threads": 1,
                "async_threads": 0,
                "memory_limit": "256MB",
                "autoinstall_known_extensions": False,
                "autoload_known_extensions": False,
                "python_enable_replacements": False,
                "integer_division": True,
            }
        )
        threading.Thread(target=self._watch, daemon=True).start()
        tables = [
            f"CREATE TABLE {_quoted(table.name)} "
            f"({', '.join(f'{_quoted(c.name)} {_duck_type(c)}' for c in table.columns)})"
            for table in schema.values()
        ]
        self.run(";".join(_DUCK_SETTINGS + MACROS + enum_types(schema) + tables))

    def load(self, database: Database) -> None:
        statements = []
        for name, rows in database.items():
            before = self._loaded.get(name)
            if rows != before:
                statements += [f"TRUNCATE {_quoted(name)}"] if before != [] else []
                statements += (
                    [f"INSERT INTO {_quoted(name)} VALUES {self._values(name, rows)}"] if rows else []
                )
        self._loaded = {}
        if statements:
            self.run(";".join(statements))
        self._loaded = dict(database)

    def run(self, query: str) -> Result:
        self._deadline = time.monotonic() + QUERY_SECONDS
        try:
            return _result(self._connection.execute(query))
        except self._errors as error:
            # Its advice is about DuckDB, which the reader is not using.
            raise self._failure(
                re.sub(r"^[\w ]+ Error: |(\. (Use TRY|You might)|\n)[\s\S]*", "", str(error))
            ) from error
        finally:
            self._deadline = float("inf")

    def _values(self, name: str, rows: list[Row]) -> str:
        arrays = [column.type.this == Type.ARRAY for column in self._schema[name].columns]
        if any(arrays):
            rows = [
                tuple("[]" if a and cell else cell for a, cell in zip(arrays, row, strict=True))
                for row in rows
            ]
        return values(rows)

    def _typed(self, column: Column, cell: str) -> str:
        return f"TRY_CAST({cell} AS {_duck_type(column)})"

    def _watch(self) -> None:
        while True:
            time.sleep(0.2)
            if time.monotonic() > self._deadline:
                self._connection.interrupt()


def _duck_type(column: Column) -> str:
    if column.type.this == Type.DECIMAL and not 0 < [*column.parameters, 0][0] <= 38:
        return f"DECIMAL(18, {MAX_SCALE})"
    if column.kind == Kind.TEXT and not is_named_enum(column):
        return "TEXT"
    return "DOUBLE" if column.type.this == Type.FLOAT else column.type.sql("duckdb", comments=False)
