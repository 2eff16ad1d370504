"""Making up the rows of a trial, afresh or by changing those of a promising one."""

from contextlib import suppress
from functools import partial
from itertools import chain, product
from random import Random

from sqlglot.errors import SqlglotError

from collaudo.sql.data.clues import Clues, Family
from collaudo.sql.data.constraints import Constraints, Formulas
from collaudo.sql.data.pools import ValuePool
from collaudo.sql.engines import Engine, Failed
from collaudo.sql.messages import Cell
from collaudo.sql.schema import Column, Database, ForeignKey, Row, Table, cells_at, with_cell

MAX_TESTS = 20
MAX_TESTED_VALUES = 300


class Inventor:
    """Each trial draws a short palette for each family of columns, so that rows join and groups form."""

    def __init__(self, clues: Clues, constraints: Constraints, random: Random) -> None:
        self._schema = clues.schema
        self._clues = clues
        self._random = random
        self.pools = {
            column: ValuePool(column, family, partial(constraints.allowed, column))
            for column, family in clues.families.items()
        }
        self._tables = {column: table for table in self._schema.values() for column in table.columns}
        self._read = [name for name in self._schema if name in clues.read]
        self._sizes = sorted(clues.sizes)
        self._palettes: dict[Family, list[Cell]] = {}
        self._obedience = 0.0
        self._favourites: dict[Column, list[list[Cell]]] = {}

    def learn_favourites(self, engine: Engine) -> None:
        """Finds the values that pass each test of a column, and those that pass most of a reading's."""
        for column, readings in self._clues.tests.items():
            pool, tests = self.pools[column], list(dict.fromkeys(chain(*readings.values())))[:MAX_TESTS]
            cells = list(dict.fromkeys([*pool.constants[:MAX_TESTED_VALUES], *pool.usual, None]))
            with suppress(Failed, SqlglotError):
                answers = Formulas(engine, self._tables[column], tests).of_cells([(cell,) for cell in cells])
                together = [[i for i, test in enumerate(tests) if test in each] for each in readings.values()]
                favourites = self._favourites[column] = []
                for group in together * 3 + [[index] for index in range(len(tests))]:
                    scores = [sum(bool(answer[index]) for index in group) for answer in answers]
                    if best := max(scores):
                        favourites.append(
                            [c for c, score in zip(cells, scores, strict=True) if score == best]
                        )

    def fresh(self, most: int) -> Database:
        """Tables of at most `most` rows each, unless the queries ask for a large group."""
        random = self._random
        self._palettes = {}
        self._obedience = random.choice((0.2, 0.6, 0.9, 1))
        large = 0
        if self._sizes and random.random() < 0.4:
            size = random.choice(self._sizes)
            if random.random() * min(size, 1000) < 50:  # Large trials are slow, so they are rare.
                large = random.choice((size, size, size + 1, size + 1, size + 2, 2 * size + 2))
        nulls = random.choice((0, 0, 0, 0.03, 0.03) if large else (0, 0, 0.1, 0.1, 0.3))
        narrow = random.choice((0.6, 0.8, 0.95) if large else (0.1, 0.4, 0.7, 0.9))
        chosen = random.choice(self._read or [""])
        share = random.choice((0, 0, 0.5, 1)) if large < 40 or len(self._read) < 3 else 0
        dense = random.random() < (0.3 if large else 0.08) and large < 20
        database: Database = {name: [] for name in self._schema}
        for name in self._read:
            table = self._schema[name]
            if large and (name == chosen or random.random() < share):
                count = large
            else:
                count = 0 if random.random() < 0.06 else random.randint(1, 2 if large else most)
            database[name] = self._rows(table, count, nulls, narrow)
            if dense and count > 1 and len(table.columns) > 1:
                database[name] = self._crossed(table, database[name])
        return self._with_parents(database)

    def changed(self, database: Database) -> Database:
        random = self._random
        database = {name: list(rows) for name, rows in database.items()}
        for _ in range(random.choice((1, 1, 2, 3))):
            filled = [name for name, rows in database.items() if rows]
            if not filled:
                break
            table = self._schema[random.choice(filled)]
            rows = database[table.name]
            index, position = random.randrange(len(rows)), self._position(table)
            value = self._another(database, table.columns[position], rows[index][position])
            action = random.random()
            if action < 0.4:
                rows[index] = with_cell(rows[index], position, value)
            elif action < 0.7:
                row = with_cell(rows[index], position, value) if random.random() < 0.7 else rows[index]
                rows.append(self._rekeyed(table, row, rows))
            elif action < 0.8:
                del rows[index]
            else:
                self._rename(database, table.columns[position], rows[index][position], value, action < 0.94)
        return self._with_parents(database)

    def _rows(self, table: Table, count: int, nulls: float, narrow: float) -> list[Row]:
        if not count:
            return []
        random = self._random
        serial = {random.choice(key) for key in table.keys if len(key) == 1 or random.random() < 0.5}
        columns = []
        for position, column in enumerate(table.columns):
            pool = self.pools[column]
            # NULL satisfies nearly every constraint, so it wastes no rows.
            idle = column not in self._clues.asked and not column.required and random.random() < 0.7
            if idle or column not in self._clues.used:
                columns.append([pool.usual[0] if column.required and pool.usual else None] * count)
                continue
            if position in serial or random.random() < (0.5 if column in self._clues.counted else 0.08):
                skipped = random.random() < 0.15
                cells = self._palette(column, count + skipped)[skipped:]
            else:
                width = 1 if random.random() < narrow else random.choice((2, 2, 3, count + 1))
                cells = random.choices(self._palette(column, width), k=count)
            if nulls and not column.required:
                cells = [None if random.random() < nulls else cell for cell in cells]
            columns.append(cells)
        for key in table.foreign_keys:
            if key.parent == table.name and random.random() < 0.3:  # A chain of command.
                for own, other in zip(key.columns, key.parent_columns, strict=True):
                    columns[own] = [columns[own][0], *columns[other][:-1]]
        return list(zip(*columns, strict=True))

    def _crossed(self, table: Table, rows: list[Row]) -> list[Row]:
        """Most combinations of the values of two columns, as when everybody is everybody's friend."""
        random = self._random
        pairs = [key for key in table.keys if len(key) == 2]
        one, other = random.choice(pairs) if pairs else (self._position(table), self._position(table))
        widths = [random.choice((2, 3, len(rows), len(rows) + 2)) for _ in range(2)]
        density = random.choice((1, 0.9, 0.7))
        crossed: list[Row] = []
        for a, b in product(*map(self._palette, (table.columns[one], table.columns[other]), widths)):
            if random.random() < density and len(crossed) < 60:
                row = with_cell(with_cell(random.choice(rows), one, a), other, b)
                crossed.append(self._rekeyed(table, row, crossed))
        return crossed

    def _palette(self, column: Column, width: int) -> list[Cell]:
        random, pool, family = self._random, self.pools[column], self._clues.families[column]
        palette = self._palettes.setdefault(family, [])
        run = len(palette) < width and random.random() < 0.3
        misses = 0
        while len(palette) < width and misses < 8:
            if palette and (run or misses > 2 or len(palette) > 5):
                value = pool.shifted(pool.fit(palette[-1]), 1 + misses * random.randrange(len(palette) + 1))
                if isinstance(value, str) and len(value) > 20:
                    value = pool.shifted(pool.fit(palette[0]), len(palette))
            else:
                value = self._value(random.choice(family.columns), palette)
            if value in palette or (value is None and (column.required or len(palette) > 2)):
                misses += 1
            else:
                palette.append(value)
                misses = 0
        cells = palette[:width] if len(family.columns) == 1 else [pool.fit(cell) for cell in palette[:width]]
        if len(cells) < width or (len(family.columns) > 1 and None in cells):
            spare = pool.usual or [None]
            cells = [random.choice(spare) if cell is None else cell for cell in cells]
            cells += random.choices(cells or spare, k=width - len(cells))
        return cells

    def _value(self, column: Column, others: list[Cell]) -> Cell:
        random, pool = self._random, self.pools[column]
        favourites = self._favourites.get(column)
        if favourites and random.random() < self._obedience:
            return self._early(random.choice(favourites))
        chance = random.random()
        if others and chance < 0.25:
            return pool.shifted(
                pool.fit(random.choice(others)), random.choice(pool.steps) * random.choice((1, -1))
            )
        return self._early(pool.constants if pool.constants and chance < 0.7 else pool.usual)

    def _early(self, values: list[Cell]) -> Cell:
        """Lists of values start with what matters most."""
        return values[int(self._random.random() ** 2 * len(values))] if values else None

    def _position(self, table: Table) -> int:
        used = [index for index, column in enumerate(table.columns) if column in self._clues.used]
        return self._random.choice(used or [0])

    def _another(self, database: Database, column: Column, value: Cell) -> Cell:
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
        self._obedience = 0.3
        return self._value(column, relatives)

    def _places(self, column: Column) -> list[tuple[str, int]]:
        family = self._clues.families[column]
        return [(self._tables[each].name, self._tables[each].columns.index(each)) for each in family.columns]

    def _rename(self, database: Database, column: Column, old: Cell, new: Cell, keep: bool) -> None:
        """Puts `new` for `old` in a whole family. If the old rows are kept too, a second group appears."""
        for name, position in self._places(column):
            table, rows = self._schema[name], database[name]
            value = self.pools[table.columns[position]].fit(new)
            for index, row in enumerate(rows[:]):
                if row[position] == old and not keep:
                    rows[index] = with_cell(row, position, value)
                elif row[position] == old and len(rows) < 60:
                    rows.append(self._rekeyed(table, with_cell(row, position, value), rows))

    def _rekeyed(self, table: Table, row: Row, rows: list[Row]) -> Row:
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
        births = random.choice((0, 0.5, 1))
        links = [(table, key) for table in self._schema.values() for key in table.foreign_keys]
        for table, key in reversed(links):
            parent, rows = self._schema[key.parent], database[key.parent]
            if key.parent not in self._clues.read or random.random() < (births if rows else 0.7):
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
        """By the number of the row, the parent that it names."""
        known = {cells_at(row, key.parent_columns) for row in database[key.parent]}
        named = enumerate(cells_at(row, key.columns) for row in database[table.name])
        return {index: cells for index, cells in named if cells not in known and None not in cells}

    def _with_cells(self, table: Table, row: Row, positions: list[int], cells: Row) -> Row:
        for position, cell in zip(positions, cells, strict=True):
            row = with_cell(row, position, self.pools[table.columns[position]].fit(cell))
        return row
