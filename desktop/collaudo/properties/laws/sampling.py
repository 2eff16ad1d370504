"""Calls a function all over its domain, and notes how it behaves."""

from collections.abc import Callable, Iterable, Sequence
from typing import Any

from collaudo.properties.engine import Pool
from collaudo.properties.laws.bench import EXHAUSTION, STEPS, Bench, Yielded
from collaudo.properties.laws.functions import Function, Row, Sample, is_bulky
from collaudo.properties.live import frozen, same
from collaudo.values import equal

_RUNS = (10, 11, 17, 100, 128, 256, 300)
_JOINED = (3, 6, 12, 25, 59)
_CALLED_TWICE = 20


def admitted(pools: Sequence[Pool], inputs: Iterable[list[Any]]) -> list[Row]:
    """Those of the inputs that lie in the domain."""
    rows = []
    for values in inputs:
        row = [specimen for pool, value in zip(pools, values, strict=True) if (specimen := pool.admit(value))]
        if len(row) == len(pools):
            rows.append(tuple(row))
    return rows


def distinct(rows: Iterable[Row]) -> list[Row]:
    return list({tuple(specimen.choices for specimen in row): row for row in rows}.values())


def stretched(pools: Sequence[Pool], rows: list[Row], main: int) -> list[Row]:
    """Long inputs, and long runs of one element, which come up too seldom by chance."""
    parts = [one for row in rows if type(one := row[main].value) in (list, str, bytes) and one]
    if not parts:
        return []
    longer = [part[:1] * count for part, count in zip(parts, _RUNS, strict=False)]
    joined = parts[0][:0]
    for at, part in enumerate(parts[: _JOINED[-1] + 1]):
        joined = joined + part
        longer += [joined] * (at in _JOINED)
    others = [specimen.value for specimen in rows[-1]]
    return admitted(pools, ([*others[:main], one, *others[main + 1 :]] for one in longer))


def sample(
    function: Function, call: Callable[..., Any], rows: list[Row], long_rows: list[Row], bench: Bench
) -> list[tuple[BaseException, Row]]:
    """Fills in the function's rows, samples and habits, and gives its errors. Long rows may fail."""
    errors = []
    most_steps = 0
    for at, row in enumerate(rows + long_rows):
        arguments = [specimen.fresh() for specimen in row]
        result, error = bench.call(call, arguments, 1000 + 3 * most_steps if function.hangs else 10 * STEPS)
        if at >= len(rows) and (error or is_bulky(result)):
            continue
        if isinstance(error, EXHAUSTION):
            function.rows[:0] = [] if function.hangs else [row]
            function.hangs = True
            continue
        function.rows.append(row)
        if error:
            errors.append((error, row))
            continue
        most_steps = max(most_steps, bench.steps_used)
        given = [specimen.value for specimen in row]
        if not function.changes_arguments and not same(arguments, given):
            function.changes_arguments = not equal(frozen(arguments), frozen(given))
        function.lazy |= isinstance(result, Yielded)
        function.samples.append(
            Sample(given, list(result) if isinstance(result, Yielded) else result, arguments[function.main])
        )
        if len(function.samples) < _CALLED_TWICE:
            again, _ = bench.call(call, [specimen.fresh() for specimen in row], 10 * STEPS)
            function.comparable &= same(again, result)
    if function.changes_arguments and all(one.result is None for one in function.samples):
        function.in_place = True
        for one in function.samples:
            one.result = one.left_as
    return errors
