"""Calls a function all over its domain, and notes how it behaves."""

from collections.abc import Iterable, Sequence
from typing import Any

from collaudo.properties.laws.caller import EXHAUSTION, STEPS, Unfit, Yielded
from collaudo.properties.laws.domains import Domain
from collaudo.properties.laws.functions import Function, Sample
from collaudo.properties.laws.internals import Pool, Row
from collaudo.properties.laws.promises import wording_of
from collaudo.properties.laws.recording import spread
from collaudo.properties.laws.scope import required
from collaudo.properties.laws.study import HAS_EFFECT, NO_INPUT, Study
from collaudo.properties.live import frozen, is_bulky, same
from collaudo.search.shapes import Operation, Shape
from collaudo.values import equal

_DRAWN_ROWS = 150
_LEAST_SAMPLES = 2
_MOST_TEXTS = 25
_RUNS = (10, 11, 17, 100, 128, 256, 300)
_JOINED = (3, 6, 12, 25, 59)
_CHANGE_LENGTH_WITH_CASE = ["ß", "İ"]
_CALLED_TWICE = 20


def studied_function(operation: Operation, study: Study, earlier: list[Function]) -> Function:
    """Raises Unfit."""
    study.begin(operation.name)
    caller, parameters = study.caller, required(operation)
    explored = list(caller.values(caller.explore(operation), parameters))
    domain = Domain(operation, study)
    domain.find()
    if _sampled(function := Function(operation, domain, study, earlier), explored):
        return function
    if len(parameters) == 1 and wording_of(operation).is_idempotent:
        # It wants text of some format, which the search can find but Hypothesis cannot.
        explored += caller.values(caller.explore(operation, 2000), parameters)
        texts = {
            text for (text,) in explored if type(text) is str and not caller.call(domain.call, [text])[1]
        }
        if texts:
            domain.keep_to(Shape("choice", hints=tuple(spread(sorted(sorted(texts), key=len), _MOST_TEXTS))))
            if _sampled(function := Function(operation, domain, study, earlier), []):
                return function
    raise Unfit(NO_INPUT)


def _sampled(f: Function, explored: list[list[Any]]) -> bool:
    """Fills in the function's rows, samples and errors, and tells whether it accepted enough inputs."""
    scope, caller, domain = f.study.scope, f.study.caller, f.domain
    pools, drawn = list(map(scope.pool, f.given.values())), scope.rows(f.given.values(), _DRAWN_ROWS)
    rows = [*drawn[:30], *_admitted(pools, explored), *drawn[30:]]
    distinct = {tuple(specimen.choices for specimen in row): row for row in rows}
    errors = _call_on(f, list(distinct.values()), _admitted(pools, _stretched(drawn, f.main)))
    if caller.had_effect:
        raise Unfit(HAS_EFFECT)
    for error, row in errors:
        domain.note_crash(f.given, error, row)
    # A slip on a few inputs is left for the laws to report. On most, it shows a wrong domain.
    rare = sum(domain.is_bug(error) for error, _ in errors) < len(f.rows) / 2
    outside = [one for one, _ in errors if isinstance(one, Exception) and not (rare and domain.is_bug(one))]
    f.refusals = scope.errors(type(error) for error in outside if caller.is_deliberate(error))
    f.crashes = scope.errors(type(error) for error in outside if not caller.is_deliberate(error))
    return len(f.samples) >= max(_LEAST_SAMPLES, len(f.rows) / 10)


def _admitted(pools: Sequence[Pool], inputs: Iterable[list[Any]]) -> list[Row]:
    """Those of the inputs that lie in the domain."""
    rows = (tuple(filter(None, map(Pool.admit, pools, values))) for values in inputs)
    return [row for row in rows if len(row) == len(pools)]


def _stretched(rows: list[Row], main: int) -> list[list[Any]]:
    """Long inputs, long runs of one element and odd letters, which come up too seldom by chance."""
    parts = [one for row in rows if type(one := row[main].value) in (list, str, bytes) and one]
    parts = [one for one in parts if type(one) is type(parts[0])]
    if not parts:
        return []
    longer = [part[:1] * count for part, count in zip(parts, _RUNS, strict=False)]
    joined = parts[0][:0]
    for at, part in enumerate(parts[: _JOINED[-1] + 1]):
        joined = joined + part
        longer += [joined] * (at in _JOINED)
    longer += _CHANGE_LENGTH_WITH_CASE * (type(joined) is str)
    others = [specimen.value for specimen in rows[-1]]
    return [[*others[:main], one, *others[main + 1 :]] for one in longer]


def _call_on(f: Function, rows: list[Row], long_rows: list[Row]) -> list[tuple[BaseException, Row]]:
    """Gives the errors. A long row that fails is only left out."""
    caller, call = f.study.caller, f.domain.call
    errors, left_as = [], []
    most_steps = 0
    for at, row in enumerate(rows + long_rows):
        arguments = [specimen.fresh() for specimen in row]
        result, error = caller.call(call, arguments, 1000 + 3 * most_steps if f.hangs else 10 * STEPS)
        if at >= len(rows) and (error or is_bulky(result)):
            continue
        if isinstance(error, EXHAUSTION):
            f.rows[:0] = [] if f.hangs else [row]
            f.hangs = True
            continue
        f.rows.append(row)
        if error:
            errors.append((error, row))
            continue
        most_steps = max(most_steps, caller.steps_used)
        given = [specimen.value for specimen in row]
        if not f.changes_arguments and not same(arguments, given):
            f.changes_arguments = not equal(frozen(arguments), frozen(given))
        f.lazy |= isinstance(result, Yielded)
        f.samples.append(Sample(given, list(result) if isinstance(result, Yielded) else result))
        left_as.append(arguments[f.main])
        if len(f.samples) < _CALLED_TWICE:
            again, _ = caller.call(call, [specimen.fresh() for specimen in row], 10 * STEPS)
            f.comparable &= same(again, result)
    f.in_place = f.changes_arguments and all(one.result is None for one in f.samples)
    for sample, value in zip(f.samples, left_as, strict=True) if f.in_place else ():
        sample.result = value
    return errors
