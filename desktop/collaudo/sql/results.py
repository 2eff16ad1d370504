"""Comparing query results: as multisets or in order, with a tolerance for floats."""

import math
from collections import Counter
from datetime import date, datetime, time
from decimal import Decimal
from typing import Any, NamedTuple

from collaudo.sql.messages import Cell, ShownTable
from collaudo.sql.schema import in_four_bytes

Rows = list[tuple[Any, ...]]
_NAN = object()


class QueryResult(NamedTuple):
    columns: list[str]
    rows: Rows


def differ(lefts: list[Rows], rights: list[Rows], *, ordered: bool) -> bool:
    """Whether two queries differ in a way that is the same in all their runs.

    `lefts` and `rights` hold the rows of each run. A difference is a number of rows, a count of one row or,
    if `ordered`, a cell. A row that only some runs of A return is due to a tie, and is no difference.
    """
    if lefts[0] == rights[0]:
        return False
    runs = _comparable(lefts + rights)
    one, other = runs[: len(lefts)], runs[len(lefts) :]
    if max(map(len, one)) < min(map(len, other)) or max(map(len, other)) < min(map(len, one)):
        return True
    counts = [Counter(rows) for rows in runs]
    for row in counts[0].keys() | counts[len(one)].keys():
        if _always_different([count[row] for count in counts], len(one)):
            return True
    if not ordered or len(set(map(len, runs))) > 1:
        return False
    for rows in zip(*runs, strict=True):
        if any(_always_different(list(cells), len(one)) for cells in zip(*rows, strict=False)):
            return True
    return False


def shape(rows: Rows) -> tuple[object, ...]:
    """Roughly what the first rows look like: how many, and which columns hold NULL, 0 or only one value."""
    columns = list(zip(*rows[:6], strict=True))[:12]
    return tuple(
        (len(cells), None in cells, 0 in cells, cells.count(cells[0]) == len(cells)) for cells in columns
    )


def shown_results(left: QueryResult, right: QueryResult) -> tuple[ShownTable, ShownTable, bool]:
    """Both results for showing, and whether they differ only in order."""
    one, other = _comparable([left.rows, right.rows])
    order_only = Counter(one) == Counter(other)

    def shown(name: str, result: QueryResult, own: Rows, opposite: Rows) -> ShownTable:
        available = Counter(opposite)
        unmatched = []
        for index, row in enumerate(own):
            available[row] -= 1
            if available[row] < 0 or (order_only and row != opposite[index]):
                unmatched.append(index)
        return ShownTable(
            name, result.columns, [list(map(_shown_cell, row)) for row in result.rows], unmatched
        )

    return shown("A", left, one, other), shown("B", right, other, one), order_only


def _shown_cell(value: Any) -> Cell:
    """A REAL of four bytes is shown as its database shows it: 19.99, and not 19.98999977…"""
    if (
        isinstance(value, float)
        and abs(value) < 2**24
        and in_four_bytes(short := float(f"{value:.7g}")) == value
    ):
        return short
    return as_cell(value)


def _always_different(seen: list[Any], split: int) -> bool:
    """Whether the values before `split` are all one value, and those after it all another."""
    return len(set(seen[:split])) == len(set(seen[split:])) == 1 and seen[0] != seen[-1]


def _comparable(runs: list[Rows]) -> list[Rows]:
    """The same runs with hashable cells, in which numbers that differ only by rounding are made equal."""
    kinds = {type(cell) for rows in runs for row in rows for cell in row}
    if kinds <= {int, str, bool, type(None)}:
        return runs
    runs = [[tuple(map(_hashable, row)) for row in rows] for rows in runs]
    numbers = {cell for rows in runs for row in rows for cell in row if isinstance(cell, int | float)}
    same: dict[Any, float] = {}
    previous = math.nan
    for number in sorted(numbers):
        exact = isinstance(number, int) and isinstance(previous, int)
        close = not exact and math.isclose(number, previous, rel_tol=1e-9, abs_tol=1e-9)
        same[number] = same[previous] if close else number
        previous = number
    return [[tuple(same.get(cell, cell) for cell in row) for row in rows] for rows in runs]


def _hashable(cell: Any) -> Any:
    if isinstance(cell, float | Decimal):
        return _NAN if math.isnan(cell) else float(cell)
    if isinstance(cell, datetime):
        return cell.replace(tzinfo=None)
    if isinstance(cell, date):
        return datetime.combine(cell, time())
    if isinstance(cell, list | tuple | dict):
        items = map(_hashable, cell.values() if isinstance(cell, dict) else cell)
        return tuple(round(item, 9) if isinstance(item, float) else item for item in items)
    return cell


def as_cell(value: Any) -> Cell:
    """A value from an engine as JSON can hold it: a date or a huge number becomes text."""
    if isinstance(value, Decimal):
        value = int(value) if value == value.to_integral() else float(value)
    if isinstance(value, int | float) and not abs(value) < (2**63 if isinstance(value, int) else math.inf):
        return str(value)
    return value if value is None or isinstance(value, int | float | str) else str(value)
