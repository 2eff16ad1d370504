"""Shrinking tables that show a difference to the fewest and simplest rows that still show it."""

import time
from collections.abc import Callable, Iterator

from collaudo.sql.data.pools import ValuePool
from collaudo.sql.messages import Cell
from collaudo.sql.schema import Column, Database, Schema, size, with_cell

# Gives back the tables, less any rows that break a constraint, if they still show the difference.
DifferenceTest = Callable[[Database], Database | None]
_FEW_ROWS = 12
_SECONDS = 1.2


class Shrinker:
    def __init__(self, schema: Schema, pools: dict[Column, ValuePool], still_differs: DifferenceTest) -> None:
        self._schema = schema
        self._pools = pools
        self._still_differs = still_differs
        self._deadline = time.monotonic() + _SECONDS
        self._best: Database = {}

    def shrink(self, database: Database) -> Database:
        self._best = database
        while True:
            before = self._best
            self._drop_rows()
            self._merge_values()
            if size(self._best) == size(before):
                break
        self._simplify_cells()
        return self._best

    def _accept(self, candidate: Database) -> bool:
        if time.monotonic() > self._deadline or candidate == self._best:
            return False
        shown = self._still_differs(candidate)
        if shown is not None:
            self._best = shown
        return shown is not None

    def _drop_rows(self) -> None:
        for name in reversed(self._schema):
            span = len(self._best[name])
            while span:
                start = 0
                while start < len(rows := self._best[name]) and time.monotonic() < self._deadline:
                    if not self._accept({**self._best, name: rows[:start] + rows[start + span :]}):
                        start += span
                span //= 2

    def _merge_values(self) -> None:
        """Replaces a value with a simpler one in all the tables at once, which keeps rows joined."""
        cells = [cell for rows in self._best.values() for row in rows[:_FEW_ROWS] for cell in row]
        for old in dict.fromkeys(cell for cell in cells if cell is not None):
            pool = next((pool for _, _, pool in self._columns() if pool.fit(old) == old), None)
            for new in _simpler(pool, old) if pool else []:
                candidate = self._best
                for name, position, column in self._columns():
                    if column.fit(new) == new:
                        candidate = _replaced(candidate, name, position, new, old)
                if self._accept(candidate):
                    break

    def _simplify_cells(self) -> None:
        """Puts simple values in whole columns, then in single cells. NULL stays only where it matters."""
        for name, position, pool in self._columns():
            for new in pool.usual[:2]:
                candidate = _replaced(self._best, name, position, new)
                if candidate == self._best or self._accept(candidate):
                    break
            for index in range(min(len(self._best[name]), _FEW_ROWS)):
                rows = self._best[name]
                for new in _simpler(pool, rows[index][position]) if index < len(rows) else []:
                    changed = [*rows[:index], with_cell(rows[index], position, new), *rows[index + 1 :]]
                    if self._accept({**self._best, name: changed}):
                        break

    def _columns(self) -> Iterator[tuple[str, int, ValuePool]]:
        for name, table in self._schema.items():
            for position, column in enumerate(table.columns if self._best[name] else []):
                if column in self._pools:
                    yield name, position, self._pools[column]


def _simpler(pool: ValuePool, value: Cell) -> list[Cell]:
    plain = pool.usual[:4]
    return plain[: plain.index(value)] if value in plain else plain


def _replaced(database: Database, name: str, position: int, new: Cell, old: Cell = None) -> Database:
    """Puts `new` in a column: wherever it holds `old` or, if that is not given, in every row."""
    rows = [with_cell(row, position, new) if old in (None, row[position]) else row for row in database[name]]
    return {**database, name: rows}
