"""Whether results really differ: as bags, or in order, and beyond rounding and the luck of ties."""

import math
from collections import Counter
from datetime import date, datetime, time
from decimal import Decimal
from typing import Any, NamedTuple

from collaudo.sql.messages import Cell, ShownTable

Rows = list[tuple[Any, ...]]
_NAN = object()


class QueryResult(NamedTuple):
    columns: list[str]
    rows: Rows


def differ(lefts: list[Rows], rights: list[Rows], *, ordered: bool) -> bool:
    """Given several runs of each query: is there something that each always does, and they do differently?"""
    if lefts[0] == rights[0]:
        return False
    runs = _comparable(lefts + rights)
    one, other = runs[: len(lefts)], runs[len(lefts) :]
    if max(map(len, one)) < min(map(len, other)) or max(map(len, other)) < min(map(len, one)):
        return True
    bags = [Counter(rows) for rows in runs]
    for row in bags[0].keys() | bags[len(one)].keys():
        if _always_unlike([bag[row] for bag in bags], len(one)):
            return True
    if not ordered or len(set(map(len, runs))) > 1:
        return False
    for rows in zip(*runs, strict=True):
        if any(_always_unlike(list(cells), len(one)) for cells in zip(*rows, strict=False)):
            return True
    return False


def shape(rows: Rows) -> tuple[object, ...]:
    """Roughly what the first rows look like: how many, and which columns hold NULL, 0 or only one value."""
    columns = list(zip(*rows[:6], strict=True))[:12]
    return tuple(
        (len(cells), None in cells, 0 in cells, cells.count(cells[0]) == len(cells)) for cells in columns
    )


def grids(left: QueryResult, right: QueryResult) -> tuple[ShownTable, ShownTable, bool]:
    """Both results for showing, and whether they differ only in order."""
    one, other = _comparable([left.rows, right.rows])
    order_only = Counter(one) == Counter(other)

    def grid(name: str, result: QueryResult, own: Rows, opposite: Rows) -> ShownTable:
        available = Counter(opposite)
        unmatched = []
        for index, row in enumerate(own):
            available[row] -= 1
            if available[row] < 0 or (order_only and row != opposite[index]):
                unmatched.append(index)
        return ShownTable(name, result.columns, [list(map(as_cell, row)) for row in result.rows], unmatched)

    return grid("A", left, one, other), grid("B", right, other, one), order_only


def _always_unlike(seen: list[Any], split: int) -> bool:
    return len(set(seen[:split])) == len(set(seen[split:])) == 1 and seen[0] != seen[-1]


def _comparable(runs: list[Rows]) -> list[Rows]:
    """Numbers that differ only by rounding become one number, and every value can be hashed."""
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
    """What JSON cannot hold becomes text."""
    if isinstance(value, Decimal):
        value = int(value) if value == value.to_integral() else float(value)
    if isinstance(value, int | float) and not abs(value) < (2**63 if isinstance(value, int) else math.inf):
        return str(value)
    return value if value is None or isinstance(value, int | float | str) else str(value)
