"""Finds a function's domain: its types, and then from tiny inputs outwards for as long as it copes."""

import statistics
import time
from collections.abc import Callable, Sequence
from contextlib import suppress
from dataclasses import dataclass, field
from typing import Any

from msgspec.structs import replace

from collaudo.properties.laws.caller import EXHAUSTION, Unfit
from collaudo.properties.laws.capacity import Room
from collaudo.properties.laws.internals import Row
from collaudo.properties.laws.promises import wording_of
from collaudo.properties.laws.scope import main_position, required, snake
from collaudo.properties.laws.size_bounds import Ladders, keep_ordinary, ladders, other_alphabets
from collaudo.properties.laws.strategies import NO_STRATEGY, Bounds, NoStrategy, kinds_in, likeliest
from collaudo.properties.laws.study import HAS_EFFECT, Study
from collaudo.properties.live import are_of_one_kind, is_bulky, is_inexact, same
from collaudo.search.shapes import FLOAT, INT, STR, Operation, Shape

_CALLS = 30
_LEAST_SHARE = 0.35
_SLOW_SECONDS = 0.0005
_EXACT_IN_FLOATS = 10**6
_NUMBERS = Shape("list", (INT,))
_PLAIN_SHAPES = (STR, Shape("bytes"), INT, _NUMBERS, Shape("list", (STR,)), FLOAT)
_LOOSE = {"dict", "set", "any"}
_SLIPS = (IndexError, NameError, *EXHAUSTION)
_NOT_SUSPECT = (TypeError, AttributeError, OverflowError, UnicodeError, *EXHAUSTION)


@dataclass
class _Attempt:
    """How a function fared within some bounds."""

    share: float = 0
    """Of the calls, those that returned."""
    faults: dict[str, tuple[BaseException, Row]] = field(default_factory=dict)
    costly: bool = False
    inexact: bool = False
    returned: list[tuple[Row, Any]] = field(default_factory=list)


class Domain:
    def __init__(self, operation: Operation, study: Study) -> None:
        self._operation, self._study, self._caller = operation, study, study.caller
        self._pair, self._main = study.pairs.get(operation.name), main_position(operation)
        self._wording = wording_of(operation)
        self._variables: list[str] = []
        for parameter in required(operation):
            name = snake(operation.owner.last) if operation.owner and parameter.name == "self" else ""
            self._variables.append(study.scope.variable(name or parameter.name, self._variables))
        self.call = study.compiled(self._variables, study.scope.call(operation, self._variables))
        self._shapes: list[Shape] = []
        self.bounds: list[Bounds] = []
        self.by_example = False
        """Whether it is only a list of texts that the function was seen to accept."""
        self.suspect: tuple[dict[str, str], Row] | None = None
        """Strategies, maybe wider ones, and an input of theirs on which the function crashed."""

    @property
    def given(self) -> dict[str, str]:
        """The strategy of each required parameter."""
        return self._given(self.bounds)

    def find(self) -> None:
        """Raises Unfit."""
        self._widen(self._choose_shapes())

    def keep_to(self, texts: Shape) -> None:
        self._shapes, self.bounds, self.by_example = [texts], [Bounds()], True

    def is_bug(self, error: BaseException) -> bool:
        """A slip in code that is promised to take any list or text. Other errors mark the domain's edge."""
        takes_any_text = self._pair or self._wording.is_idempotent
        general = self._wording.sorts or (
            takes_any_text and self._shapes[self._main].kind in ("str", "bytes")
        )
        return bool(general) and isinstance(error, _SLIPS) and not self._caller.is_deliberate(error)

    def note_crash(self, given: dict[str, str], error: BaseException, row: Row) -> None:
        if not self.suspect and not isinstance(error, _NOT_SUSPECT) and not self._caller.is_deliberate(error):
            self.suspect = given, row

    def _given(self, bounds: Sequence[Bounds]) -> dict[str, str]:
        return dict(
            zip(self._variables, map(self._study.strategies.source, self._shapes, bounds), strict=True)
        )

    def _choose_shapes(self) -> list[Ladders]:
        """The likeliest shapes that work, and their ladders. An encoder takes what its decoder gives."""
        parameters, main, pair = required(self._operation), self._main, self._pair
        options = list(map(likeliest, parameters))
        if not all(options):
            raise Unfit(NO_STRATEGY)
        if not parameters[main].annotated:
            options[main] = [_NUMBERS] * bool(self._wording.sorts) + options[main]
            if pair:
                options[main] = [one for one in options[main] if "union" not in kinds_in(one)]
                options[main] += _PLAIN_SHAPES
        decoding = pair and pair.decoding(self._variables, self._study.scope)
        decode = self._study.compiled([*self._variables, "result"], decoding) if decoding else None
        tried = []
        for shape in options[main]:
            self._shapes = [shape if at == main else others[0] for at, others in enumerate(options)]
            with suppress(NoStrategy):
                steps, attempt = self._start()
                if pair and decode and self._comes_back(attempt, decode):
                    simplest = [specimen.value for specimen in attempt.returned[0][0]]
                    for at in sorted(set(range(len(steps))) - set(pair.keys)):
                        Room(pair, (self.call, decode), simplest, at, self._study).fit(steps[at])
                    return steps
                if not decode and attempt.share >= 0.3:
                    return steps
                tried.append((attempt.share, self._shapes, steps))
        if self._caller.had_effect or not tried:
            raise Unfit(HAS_EFFECT if self._caller.had_effect else NO_STRATEGY)
        _, self._shapes, steps = max(tried, key=lambda one: one[0])
        return steps

    def _start(self) -> tuple[list[Ladders], _Attempt]:
        """Changes the main argument's first alphabet if the function does much better with another."""
        main, pair, parameters = self._main, self._pair, required(self._operation)
        wordings = [self._wording, wording_of(pair.decoder)] if pair else [self._wording]
        steps = [
            ladders(shape, one.name, wordings) for shape, one in zip(self._shapes, parameters, strict=True)
        ]
        for at in pair.keys if pair else ():
            keep_ordinary(steps[at])
        attempt = self._attempt(_narrowest(steps))
        if attempt.share < 0.5 and "alphabet" in steps[main]:
            code = self._study.sources.reached_from(self._operation.name)
            for alphabet in other_alphabets(self._shapes[main], code):
                changed = [*steps[:main], steps[main] | {"alphabet": [alphabet]}, *steps[main + 1 :]]
                other = self._attempt(_narrowest(changed))
                if other.share > attempt.share + 0.2:
                    attempt, steps = other, changed
        return steps, attempt

    def _comes_back(self, attempt: _Attempt, decode: Callable[..., Any]) -> bool:
        """Whether the decoder gives the kind of thing that the encoder was given."""
        assert self._pair
        given, returned = [], []
        for row, result in attempt.returned[:8]:
            back, error = self._caller.call(decode, [*(specimen.fresh() for specimen in row), result])
            if not error:
                given.append(self._pair.data([specimen.value for specimen in row]))
                returned.append(back)
        # A guess such as tuples inside dicts may ask more of a format than it was meant to keep.
        guessed = not required(self._operation)[self._main].annotated
        daring = guessed and kinds_in(self._shapes[self._main]) & _LOOSE
        return are_of_one_kind(given, returned) and (not daring or same(given, returned))

    def _attempt(self, bounds: Sequence[Bounds]) -> _Attempt:
        attempt, durations, exhausted = _Attempt(), [], 0
        for row in self._study.scope.rows(self._given(bounds).values(), _CALLS):
            arguments = [specimen.fresh() for specimen in row]
            started = time.perf_counter()
            result, error = self._caller.call(self.call, arguments)
            durations.append(time.perf_counter() - started)
            if error is None:
                attempt.returned.append((row, result))
                attempt.costly |= is_bulky(result)
                attempt.inexact |= is_inexact(result)
            elif isinstance(error, EXHAUSTION) or not self._caller.is_deliberate(error):
                attempt.faults.setdefault(type(error).__name__, (error, row))
                exhausted += isinstance(error, EXHAUSTION)
            if exhausted > 3 or self._caller.had_effect or attempt.costly:
                break
        attempt.share = len(attempt.returned) / max(1, len(durations))
        attempt.costly |= bool(durations) and statistics.median(durations) > _SLOW_SECONDS
        return attempt

    def _widen(self, steps: Sequence[Ladders]) -> None:
        """Stops on each ladder before a new fault, unless that is a bug which shows with the length."""
        bounds = _narrowest(steps)
        current = self._attempt(bounds)
        known, best = set(current.faults), current.share
        for aspect in "high", "low", "longest", "shortest", "alphabet":
            for place, ladder in enumerate(steps):
                for level in ladder.get(aspect, [])[1:]:
                    if aspect == "high" and current.inexact and (level or 2**64) > _EXACT_IN_FLOATS:
                        break
                    wider = [*bounds[:place], replace(bounds[place], **{aspect: level}), *bounds[place + 1 :]]
                    attempt = self._attempt(wider)
                    new = [fault for name, fault in attempt.faults.items() if name not in known]
                    for error, row in new:
                        self.note_crash(self._given(wider), error, row)
                    if not all(self.is_bug(error) and _is_length(aspect, error) for error, _ in new):
                        break
                    slower = attempt.costly and aspect in ("high", "longest")
                    if slower or attempt.share < _LEAST_SHARE * best:
                        break
                    bounds, current, best = wider, attempt, max(best, attempt.share)
                    known |= attempt.faults.keys()
        self.bounds = bounds


def _is_length(aspect: str, error: BaseException) -> bool:
    """Only a long input excuses running out of steps."""
    return aspect == "shortest" or (aspect == "longest" and not isinstance(error, EXHAUSTION))


def _narrowest(steps: Sequence[Ladders]) -> list[Bounds]:
    return [Bounds(**{aspect: levels[0] for aspect, levels in ladder.items()}) for ladder in steps]
