"""Dropping the rows that break a constraint: NOT NULL, CHECK, a key or a foreign key."""

from collections import defaultdict
from itertools import compress
from typing import Any

from sqlglot import exp

from collaudo.sql.engines import Engine, quoted
from collaudo.sql.messages import Cell
from collaudo.sql.results import as_cell
from collaudo.sql.schema import Column, Database, Row, Table, cells_at, size, with_cell
from collaudo.sql.script import values

_MOST_REMEMBERED = 50_000


def _positions(table: Table, expressions: list[exp.Expr]) -> list[int]:
    names = {column.name for expression in expressions for column in expression.find_all(exp.Column)}
    return sorted(set(table.positions(list(names)))) or [0]


class Formulas:
    """Expressions over a table's columns, which the engine works out once for each combination of values."""

    def __init__(self, engine: Engine, table: Table, expressions: list[exp.Expr]) -> None:
        self._engine = engine
        self.positions = _positions(table, expressions)
        self._known: dict[Row, tuple[Any, ...]] = {}
        columns = [table.columns[position] for position in self.positions]
        names = ", ".join(quoted(column.name) for column in columns)
        typed = ", ".join(f"{engine.typed(column)} AS {quoted(column.name)}" for column in columns)
        query = engine.translate(exp.select(*expressions).from_(exp.table_(table.name, quoted=True)))
        self._head = f"WITH collaudo_raw({names}, collaudo_row) AS (VALUES"
        self._tail = f"), {quoted(table.name)} AS (SELECT {typed}, collaudo_row FROM collaudo_raw) {query}"

    def of_cells(self, combinations: list[Row]) -> list[tuple[Any, ...]]:
        if len(self._known) > _MOST_REMEMBERED:
            self._known.clear()
        if new := [cells for cells in dict.fromkeys(combinations) if cells not in self._known]:
            numbered = values([(*cells, number) for number, cells in enumerate(new)])
            results = self._engine.run(f"{self._head}{numbered}{self._tail} ORDER BY collaudo_row").rows
            self._known.update(zip(new, results, strict=True))
        return [self._known[cells] for cells in combinations]

    def of_rows(self, rows: list[Row]) -> list[tuple[Any, ...]]:
        return self.of_cells([cells_at(row, self.positions) for row in rows])


class Constraints:
    def __init__(self, engine: Engine) -> None:
        self._engine = engine
        self._schema = engine.schema
        self._checks: dict[Table, list[Formulas]] = defaultdict(list)
        self._single_column_checks: dict[Column, Formulas] = {}
        self._unique: dict[Table, list[Formulas]] = {}
        self._computed: dict[Column, Formulas] = {}
        for table in self._schema.values():
            groups = defaultdict(list)
            for check in table.checks:
                groups[tuple(_positions(table, [check]))].append(check)
            for (first, *others), checks in groups.items():
                passes = exp.Coalesce(this=exp.and_(*checks), expressions=[exp.true()])
                self._checks[table].append(Formulas(engine, table, [passes]))
                if not others:
                    self._single_column_checks[table.columns[first]] = self._checks[table][-1]
            self._unique[table] = [Formulas(engine, table, key) for key in table.unique_formulas]
            for column in table.columns:
                if column.formula is not None:
                    self._computed[column] = Formulas(engine, table, [column.formula])

    def allowed(self, column: Column, cells: list[Cell]) -> list[Cell]:
        """The cells that pass the CHECKs which read only this column."""
        if column not in self._single_column_checks:
            return cells
        return list(
            compress(
                cells, map(all, self._single_column_checks[column].of_cells([(cell,) for cell in cells]))
            )
        )

    def valid_rows(self, database: Database) -> Database:
        """`database` with its computed columns filled in, and without the rows that break a constraint."""
        database = self._engine.as_stored(database)
        kept = {name: self._valid_rows_of(table, database[name]) for name, table in self._schema.items()}
        self._drop_orphans(kept)
        return kept

    def allows(self, table: Table, rows: list[Row]) -> bool:
        """Whether the rows keep every constraint of the table but its foreign keys."""
        return len(self._valid_rows_of(table, self._engine.as_stored({table.name: rows})[table.name])) == len(
            rows
        )

    def _drop_orphans(self, database: Database) -> None:
        """Drops the rows whose parent is missing, and again for the children of those."""
        links = [(name, key) for name, table in self._schema.items() for key in table.foreign_keys]
        size_before = -1
        while links and size_before != size(database):
            size_before = size(database)
            for name, key in links:
                parents = {cells_at(row, key.parent_columns) for row in database[key.parent]}
                references = [cells_at(row, key.columns) for row in database[name]]
                is_valid = (reference in parents or None in reference for reference in references)
                database[name] = list(compress(database[name], is_valid))

    def _valid_rows_of(self, table: Table, rows: list[Row]) -> list[Row]:
        for position, column in enumerate(table.columns if rows else []):
            if column.formula is not None:
                results = self._computed[column].of_rows(rows)
                rows = [with_cell(r, position, as_cell(c)) for r, (c,) in zip(rows, results, strict=True)]
            if column.required:
                rows = [row for row in rows if row[position] is not None]
        for check in self._checks[table]:
            rows = list(compress(rows, map(all, check.of_rows(rows))))
        for key in table.keys:
            rows = _first_of_each(rows, [cells_at(row, key) for row in rows])
        for formulas in self._unique[table]:
            rows = _first_of_each(rows, formulas.of_rows(rows))
        return rows


def _first_of_each(rows: list[Row], keys: list[Row]) -> list[Row]:
    """The first row for each key. As in SQL, a key with NULL in it equals no other."""
    first: dict[object, Row] = {}
    for index, (row, key) in enumerate(zip(rows, keys, strict=True)):
        first.setdefault(index if None in key else key, row)
    return list(first.values())
