"""Generating the rows for one trial, from nothing or by mutating those of an earlier trial."""

from contextlib import suppress
from functools import partial
from itertools import chain, product
from random import Random

from sqlglot import exp
from sqlglot.errors import SqlglotError

from collaudo.sql.data.column_usage import ColumnGroup, ColumnUsage
from collaudo.sql.data.constraints import Constraints, Formulas
from collaudo.sql.data.pools import ValuePool
from collaudo.sql.engines import Engine, QueryFailed
from collaudo.sql.messages import Cell
from collaudo.sql.schema import Column, Database, ForeignKey, Row, Table, cells_at, with_cell

MAX_CONDITIONS = 20
MAX_TESTED_VALUES = 300


class RowGenerator:
    """Columns that are compared with each other draw from a few shared values, so that rows join."""

    def __init__(self, usage: ColumnUsage, constraints: Constraints, random: Random) -> None:
        self._schema = usage.schema
        self._usage = usage
        self._random = random
        self.pools = {
            column: ValuePool(column, group, partial(constraints.allowed, column))
            for column, group in usage.groups.items()
        }
        self._tables = {column: table for table in self._schema.values() for column in table.columns}
        self._tables_read = [name for name in self._schema if name in usage.tables_read]
        self._row_counts = sorted(usage.row_counts)
        self._shared_values: dict[ColumnGroup, list[Cell]] = {}
        self._satisfying_chance = 0.0
        self._satisfying: dict[Column, list[list[Cell]]] = {}

    def find_satisfying_values(self, engine: Engine) -> None:
        """Asks the engine which values of each column satisfy the queries' conditions on it."""
        for column, by_source in self._usage.conditions.items():
            with suppress(QueryFailed, SqlglotError):
                self._satisfying[column] = self._best_values(engine, column, list(by_source.values()))

    def _best_values(
        self, engine: Engine, column: Column, by_source: list[list[exp.Expr]]
    ) -> list[list[Cell]]:
        """Lists of values: those that satisfy most of each source's conditions, and each one condition."""
        pool = self.pools[column]
        conditions = list(dict.fromkeys(chain(*by_source)))[:MAX_CONDITIONS]
        cells = list(dict.fromkeys([*pool.constants[:MAX_TESTED_VALUES], *pool.usual, None]))
        answers = Formulas(engine, self._tables[column], conditions).of_cells([(cell,) for cell in cells])
        together = [[i for i, condition in enumerate(conditions) if condition in own] for own in by_source]
        alone = [[index] for index in range(len(conditions))]
        best_values = []
        for indexes in together * 3 + alone:  # Listed three times, they are drawn three times as often.
            scores = [sum(bool(answer[index]) for index in indexes) for answer in answers]
            if best := max(scores):
                best_values.append([cell for cell, score in zip(cells, scores, strict=True) if score == best])
        return best_values

    def generate(self, most: int) -> Database:
        """Tables of at most `most` rows each, unless the queries ask for a large group."""
        random = self._random
        self._shared_values = {}
        self._satisfying_chance = random.choice((0.2, 0.6, 0.9, 1))
        large = self._large_row_count()
        null_chance = random.choice((0, 0, 0, 0.03, 0.03) if large else (0, 0, 0.1, 0.1, 0.3))
        constant_chance = random.choice((0.6, 0.8, 0.95) if large else (0.1, 0.4, 0.7, 0.9))
        large_table = random.choice(self._tables_read or [""])
        also_large_chance = random.choice((0, 0, 0.5, 1)) if large < 40 or len(self._tables_read) < 3 else 0
        is_dense = random.random() < (0.3 if large else 0.08) and large < 20
        database: Database = {name: [] for name in self._schema}
        for name in self._tables_read:
            table = self._schema[name]
            if large and (name == large_table or random.random() < also_large_chance):
                count = large
            else:
                count = 0 if random.random() < 0.06 else random.randint(1, 2 if large else most)
            database[name] = self._rows(table, count, null_chance, constant_chance)
            if is_dense and count > 1 and len(table.columns) > 1:
                database[name] = self._cross_product(table, database[name])
        return self._with_parents(database)

    def _large_row_count(self) -> int:
        """Now and then a number of rows near one that the queries compare with, and otherwise 0."""
        random = self._random
        if self._row_counts and random.random() < 0.4:
            size = random.choice(self._row_counts)
            if random.random() * min(size, 1000) < 50:  # Large trials are slow, so they are rare.
                return random.choice((size, size, size + 1, size + 1, size + 2, 2 * size + 2))
        return 0

    def mutate(self, database: Database) -> Database:
        """A copy with a few changes: a cell is changed, a row copied or deleted, or a value replaced."""
        random = self._random
        database = {name: list(rows) for name, rows in database.items()}
        for _ in range(random.choice((1, 1, 2, 3))):
            filled = [name for name, rows in database.items() if rows]
            if not filled:
                break
            table = self._schema[random.choice(filled)]
            rows = database[table.name]
            index, position = random.randrange(len(rows)), self._position(table)
            value = self._neighbour(database, table.columns[position], rows[index][position])
            action = random.random()
            if action < 0.4:
                rows[index] = with_cell(rows[index], position, value)
            elif action < 0.7:
                row = with_cell(rows[index], position, value) if random.random() < 0.7 else rows[index]
                rows.append(self._with_unique_keys(table, row, rows))
            elif action < 0.8:
                del rows[index]
            else:
                self._replace_value(
                    database, table.columns[position], rows[index][position], value, action < 0.94
                )
        return self._with_parents(database)

    def _rows(self, table: Table, count: int, null_chance: float, constant_chance: float) -> list[Row]:
        """`constant_chance` is the chance that a column holds one value in all the rows."""
        if not count:
            return []
        random = self._random
        unique = {random.choice(key) for key in table.keys if len(key) == 1 or random.random() < 0.5}
        columns = [
            self._cells(column, count, null_chance, constant_chance, is_unique=position in unique)
            for position, column in enumerate(table.columns)
        ]
        for key in table.foreign_keys:
            if key.parent == table.name and random.random() < 0.3:  # Each row refers to the one before it.
                for own, other in zip(key.columns, key.parent_columns, strict=True):
                    columns[own] = [columns[own][0], *columns[other][:-1]]
        return list(zip(*columns, strict=True))

    def _cells(
        self, column: Column, count: int, null_chance: float, constant_chance: float, *, is_unique: bool
    ) -> list[Cell]:
        """The values of one column, for `count` rows."""
        random, pool = self._random, self.pools[column]
        # NULL satisfies nearly every constraint, so it wastes no rows.
        stays_null = column not in self._usage.queried and not column.required and random.random() < 0.7
        if stays_null or column not in self._usage.used:
            return [pool.usual[0] if column.required and pool.usual else None] * count
        if is_unique or random.random() < (0.5 if column in self._usage.in_distinct else 0.08):
            skipped = 1 if random.random() < 0.15 else 0
            cells = self._distinct_values(column, count + skipped)[skipped:]
        else:
            width = 1 if random.random() < constant_chance else random.choice((2, 2, 3, count + 1))
            cells = random.choices(self._distinct_values(column, width), k=count)
        if null_chance and not column.required:
            cells = [None if random.random() < null_chance else cell for cell in cells]
        return cells

    def _cross_product(self, table: Table, rows: list[Row]) -> list[Row]:
        """Most combinations of the values of two columns, as when everybody is everybody's friend."""
        random = self._random
        pairs = [key for key in table.keys if len(key) == 2]
        one, other = random.choice(pairs) if pairs else (self._position(table), self._position(table))
        widths = [random.choice((2, 3, len(rows), len(rows) + 2)) for _ in range(2)]
        density = random.choice((1, 0.9, 0.7))
        crossed: list[Row] = []
        for a, b in product(*map(self._distinct_values, (table.columns[one], table.columns[other]), widths)):
            if random.random() < density and len(crossed) < 60:
                row = with_cell(with_cell(random.choice(rows), one, a), other, b)
                crossed.append(self._with_unique_keys(table, row, crossed))
        return crossed

    def _distinct_values(self, column: Column, width: int) -> list[Cell]:
        """The first `width` values that the column's group shares. They repeat only if there are too few."""
        random, pool, group = self._random, self.pools[column], self._usage.groups[column]
        cells = self._at_least_shared(column, width)[:width]
        is_linked = len(group.columns) > 1
        if is_linked:  # A value drawn for another column may not fit this one's type.
            cells = [pool.fit(cell) for cell in cells]
        if len(cells) < width or (is_linked and None in cells):
            spare = pool.usual or [None]
            cells = [random.choice(spare) if cell is None else cell for cell in cells]
            cells += random.choices(cells or spare, k=width - len(cells))
        return cells

    def _at_least_shared(self, column: Column, width: int) -> list[Cell]:
        """The values that the column's group shares in this trial, with new ones drawn to reach `width`."""
        random, pool, group = self._random, self.pools[column], self._usage.groups[column]
        shared = self._shared_values.setdefault(group, [])
        is_consecutive = len(shared) < width and random.random() < 0.3
        misses = 0
        while len(shared) < width and misses < 8:
            if shared and (is_consecutive or misses > 2 or len(shared) > 5):
                value = pool.shifted(pool.fit(shared[-1]), 1 + misses * random.randrange(len(shared) + 1))
                if isinstance(value, str) and len(value) > 20:
                    value = pool.shifted(pool.fit(shared[0]), len(shared))
            else:
                value = self._value(random.choice(group.columns), shared)
            if value in shared or (value is None and (column.required or len(shared) > 2)):
                misses += 1
            else:
                shared.append(value)
                misses = 0
        return shared

    def _value(self, column: Column, others: list[Cell]) -> Cell:
        random, pool = self._random, self.pools[column]
        satisfying = self._satisfying.get(column)
        if satisfying and random.random() < self._satisfying_chance:
            return self._biased_choice(random.choice(satisfying))
        chance = random.random()
        if others and chance < 0.25:
            return pool.shifted(
                pool.fit(random.choice(others)), random.choice(pool.steps) * random.choice((1, -1))
            )
        return self._biased_choice(pool.constants if pool.constants and chance < 0.7 else pool.usual)

    def _biased_choice(self, values: list[Cell]) -> Cell:
        """A random value, more often one near the start, where the most useful ones are."""
        return values[int(self._random.random() ** 2 * len(values))] if values else None

    def _position(self, table: Table) -> int:
        used = [index for index, column in enumerate(table.columns) if column in self._usage.used]
        return self._random.choice(used or [0])

    def _neighbour(self, database: Database, column: Column, value: Cell) -> Cell:
        random, pool = self._random, self.pools[column]
        chance = random.random()
        if chance < 0.12 and not column.required:
            return None
        if chance < 0.35:
            return pool.shifted(value, random.choice(pool.steps) * random.choice((1, -1)))
        places = self._places(column)
        relatives = [row[position] for name, position in places for row in database[name][:20]]
        if chance < 0.55:
            return pool.fit(random.choice(relatives))
        self._satisfying_chance = 0.3
        return self._value(column, relatives)

    def _places(self, column: Column) -> list[tuple[str, int]]:
        group = self._usage.groups[column]
        return [(self._tables[each].name, self._tables[each].columns.index(each)) for each in group.columns]

    def _replace_value(self, database: Database, column: Column, old: Cell, new: Cell, keep: bool) -> None:
        """Puts `new` for `old` in all the columns of a group. With `keep`, in copies of the rows."""
        for name, position in self._places(column):
            table, rows = self._schema[name], database[name]
            value = self.pools[table.columns[position]].fit(new)
            for index, row in enumerate(rows[:]):
                if row[position] == old and not keep:
                    rows[index] = with_cell(row, position, value)
                elif row[position] == old and len(rows) < 60:
                    rows.append(self._with_unique_keys(table, with_cell(row, position, value), rows))

    def _with_unique_keys(self, table: Table, row: Row, rows: list[Row]) -> Row:
        for key in table.keys:
            position = self._random.choice(key)
            pool = self.pools[table.columns[position]]
            taken = {cells_at(other, key) for other in rows}
            for step in range(1, 12 if len(key) == 1 else 3):
                if cells_at(row, key) not in taken:
                    break
                row = with_cell(row, position, pool.shifted(row[position], step))
        return row

    def _with_parents(self, database: Database) -> Database:
        """A row whose parent is missing gets a new one, or is pointed at one that exists."""
        random = self._random
        new_parent_chance = random.choice((0, 0.5, 1))
        links = [(table, key) for table in self._schema.values() for key in table.foreign_keys]
        for table, key in reversed(links):
            parent, rows = self._schema[key.parent], database[key.parent]
            if key.parent not in self._usage.tables_read or random.random() < (
                new_parent_chance if rows else 0.7
            ):
                wanted = list(dict.fromkeys(self._orphans(database, table, key).values()))
                for row, cells in zip(self._rows(parent, len(wanted), 0.05, 0.5), wanted, strict=True):
                    rows.append(self._with_cells(parent, row, key.parent_columns, cells))
        for table, key in links:
            rows = database[table.name]
            for index in self._orphans(database, table, key):
                parents = database[key.parent]
                cells = (
                    cells_at(random.choice(parents), key.parent_columns)
                    if parents
                    else (None,) * len(key.columns)
                )
                rows[index] = self._with_cells(table, rows[index], key.columns, cells)
        return database

    def _orphans(self, database: Database, table: Table, key: ForeignKey) -> dict[int, Row]:
        """The rows whose parent is missing: for the index of each, its foreign key."""
        known = {cells_at(row, key.parent_columns) for row in database[key.parent]}
        named = enumerate(cells_at(row, key.columns) for row in database[table.name])
        return {index: cells for index, cells in named if cells not in known and None not in cells}

    def _with_cells(self, table: Table, row: Row, positions: list[int], cells: Row) -> Row:
        for position, cell in zip(positions, cells, strict=True):
            row = with_cell(row, position, self.pools[table.columns[position]].fit(cell))
        return row
