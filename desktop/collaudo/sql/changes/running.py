"""Running two lists of INSERT, UPDATE and DELETE statements. The result of each is the tables it leaves."""

import sqlite3
from typing import Any

from sqlglot import exp

from collaudo.base.language import phrase
from collaudo.sql.changes.reading import TableChange
from collaudo.sql.changes.storing import RefusedChange, follow_keys, follow_updates, numbered, stored
from collaudo.sql.data.constraints import Constraints
from collaudo.sql.engines import Engine, QueryFailed, Sqlite, quoted
from collaudo.sql.pair import QueryPair
from collaudo.sql.postgres.supported import translating
from collaudo.sql.reading.queries import Query, changed_tables
from collaudo.sql.results import QueryResult, as_cell
from collaudo.sql.schema import Database, Row, Table, with_cell


class ChangePair(QueryPair):
    """A statement that its database refuses leaves the tables as they were.

    Tables on which a reference is refused are left out, since the task is not about them.
    """

    def __init__(self, engine: Engine, queries: list[Query], left_is_reference: bool = False) -> None:
        self._queries = queries
        self._selects: dict[int, str] = {}
        self._database: Database = {}
        self._has_changed = False
        self._constraints = Constraints(engine)
        self._changed = [table for name, table in engine.schema.items() if name in changed_tables(queries)]
        changes = [change for query in queries for change, _ in query.changes]
        self._with_free_keys = [table for table in self._changed if _has_free_keys(table, changes)]
        if engine.dialect == "sqlite":
            assert isinstance(engine, Sqlite)
            engine.follow_foreign_keys()
        super().__init__(engine, queries, left_is_reference)
        self._must_shuffle = True

    def _add(self, query: Query) -> None:
        for _, step in query.changes:
            if self.engine.dialect == "sqlite":
                self.engine.load({})
                self._on_sqlite(step, f"EXPLAIN {step.text}")
            else:
                with translating(step.part, self.engine.dialect):
                    self._selects[id(step)] = self.engine.translate(step.tree)
                self._check_runs(self._selects[id(step)], step.part)

    def run(self, database: Database) -> list[QueryResult]:
        self._load(database)
        return self._run_randomised(0)

    def has_effect(self, results: list[QueryResult]) -> bool:
        return self._has_changed

    def _load(self, database: Database) -> None:
        self._database, self._has_changed = database, False

    def _run_randomised(self, salt: int) -> list[QueryResult]:
        return [self._tables_left_by(query) for query in self._queries]

    def _tables_left_by(self, query: Query) -> QueryResult:
        database = self._database
        for change, step in query.changes:
            try:
                database = self._after(change, step, database)
            except RefusedChange as refused:
                if self._left_is_reference:
                    text = phrase("The statement breaks a rule of the schema: {rule}")
                    failure = QueryFailed(query.part, text, rule=refused)
                    if query.part == "A":
                        raise failure from refused
                    self.refusal = self.refusal or failure
        self._has_changed |= database != self._database
        for table in self._with_free_keys:
            database = {
                **database,
                table.name: _in_any_order(table, self._database[table.name], database[table.name]),
            }
        self.engine.load(database)
        results = [self._contents(table) for table in self._changed]
        if len(results) == 1:
            return results[0]
        width = max(len(result.columns) for result in results)
        rows = [
            (table.name, *row, *[""] * (width - len(row)))
            for table, result in zip(self._changed, results, strict=True)
            for row in result.rows
        ]
        return QueryResult(["table", *(str(number + 1) for number in range(width))], rows)

    def _contents(self, table: Table) -> QueryResult:
        return self.engine.run(f"SELECT * FROM {quoted(table.name)}")

    def _after(self, change: TableChange, step: Query, database: Database) -> Database:
        table = self.engine.schema[change.table]
        self.engine.load(database)
        if self.engine.dialect == "sqlite":
            self._on_sqlite(step, step.text)
            return {name: self._contents(each).rows for name, each in self.engine.schema.items()}
        try:
            rows = self._imitated(change, step, table, database[table.name])
        except (ValueError, ArithmeticError) as error:
            text = phrase("A value cannot be converted for its column: {cause}")
            raise QueryFailed(step.part, text, cause=error) from error
        if not self._constraints.allows(table, rows):
            raise RefusedChange(table.name)
        after = {**database, table.name: rows}
        if isinstance(change.written, exp.Update):
            follow_updates(self.engine.schema, after, table.name, database[table.name])
        follow_keys(self.engine.schema, after, change.written.key.upper(), self.engine.dialect)
        return after

    def _on_sqlite(self, step: Query, statement: str) -> None:
        assert isinstance(self.engine, Sqlite)
        try:
            self.engine.change(statement, step.part, step.views)
        except QueryFailed as error:
            if isinstance(error.__cause__, sqlite3.IntegrityError):
                raise RefusedChange(str(error)) from error
            raise

    def _imitated(self, change: TableChange, step: Query, table: Table, old: list[Row]) -> list[Row]:
        selected = self.engine.run(self._selects[id(step)], step.part)
        width = len(table.columns)
        if isinstance(change.written, exp.Insert):
            count, rows = len(change.positions), selected.rows
            if isinstance(change.written.expression, exp.Values):
                rows = [rows[0][start : start + count] for start in range(0, len(rows[0]), count)]
            elif len(selected.columns) != count:
                raise QueryFailed(step.part, phrase("The numbers of columns and of values differ."))
            return numbered(table, old, [self._with_values(change, table, (None,) * width, r) for r in rows])
        # The engine gives the rows back in the order of loading, with its own types in their cells.
        as_selected = [repr(tuple(map(as_cell, row))) for row in self._contents(table).rows]
        touched = {repr(tuple(map(as_cell, row[:width]))): row[width:] for row in selected.rows}
        pairs = list(zip(old, as_selected, strict=True))
        if isinstance(change.written, exp.Delete):
            return [row for row, key in pairs if key not in touched]
        return [
            self._with_values(change, table, row, touched[key]) if key in touched else row
            for row, key in pairs
        ]

    def _with_values(self, change: TableChange, table: Table, row: Row, values: tuple[Any, ...]) -> Row:
        for position, value in zip(change.positions, values, strict=True):
            row = with_cell(row, position, stored(table.columns[position], value, self.engine.dialect))
        return row


def _has_free_keys(table: Table, changes: list[TableChange]) -> bool:
    """Whether the database numbers its new rows, and no statement on another table can use those numbers."""
    if len(table.primary_key) != 1:
        return False
    named = {change.table for change in changes}
    if table.name not in named:  # Only triggers write to it, as to a log.
        return True
    inserts = [change for change in changes if isinstance(change.written, exp.Insert)]
    return len(named) == 1 and any(table.primary_key[0] not in each.positions for each in inserts)


def _in_any_order(table: Table, old: list[Row], rows: list[Row]) -> list[Row]:
    """Deals out the new rows' keys again by the rows' values, so that the order of adding does not count."""
    (position,) = table.primary_key
    known = {row[position] for row in old}
    new = [row for row in rows if row[position] not in known]
    keys = sorted((row[position] for row in new), key=repr)
    new.sort(key=lambda row: repr(with_cell(row, position, None)))
    dealt = [with_cell(row, position, key) for row, key in zip(new, keys, strict=True)]
    return [row for row in rows if row[position] in known] + dealt
