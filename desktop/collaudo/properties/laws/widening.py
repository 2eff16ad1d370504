"""Finds a function's domain: from tiny inputs outwards, for as long as it copes with them."""

import statistics
import time
from collections.abc import Callable, Sequence
from dataclasses import dataclass, field
from random import Random
from typing import Any

from msgspec.structs import replace

from collaudo.generate.shapes import Shape
from collaudo.properties.laws.bench import EXHAUSTION, Bench
from collaudo.properties.laws.functions import Row, is_bulky, is_inexact
from collaudo.properties.laws.limits import Ladders
from collaudo.properties.laws.scope import Scope
from collaudo.properties.laws.strategies import Bounds, Strategies

_CALLS = 30
_LEAST_SHARE = 0.35
_SLOW_SECONDS = 0.0005
_EXACT_IN_FLOATS = 10**6


@dataclass
class Attempt:
    """How a function fared within some bounds."""

    share: float = 0
    """Of the calls, those that returned."""
    faults: dict[str, tuple[BaseException, Row]] = field(default_factory=dict)
    costly: bool = False
    inexact: bool = False
    returned: list[tuple[Row, Any]] = field(default_factory=list)


class Widener:
    def __init__(self, bench: Bench, scope: Scope, strategies: Strategies) -> None:
        self._bench = bench
        self._scope = scope
        self._strategies = strategies

    def sources(self, shapes: Sequence[Shape], bounds: Sequence[Bounds]) -> list[str]:
        return list(map(self._strategies.source, shapes, bounds))

    def rows(self, sources: Sequence[str], count: int) -> list[Row]:
        """Each argument meets its simplest value early on, and equal arguments come up now and then."""
        random = Random(0)
        columns = [self._scope.pool(source).first(count) for source in sources]
        if not all(columns):
            return []
        rows = []
        for at in range(count):
            row = [column[at % len(column)] for column in columns]
            for place, column in enumerate(columns):
                if at != place + 1 and at and len(columns) > 1 and (at % len(columns) != place):
                    row[place] = random.choice(column)
                elif at == place + 1:
                    row[place] = column[0]
            rows.append(tuple(row))
        return rows

    def attempt(self, call: Callable[..., Any], shapes: Sequence[Shape], bounds: Sequence[Bounds]) -> Attempt:
        attempt, durations, exhausted = Attempt(), [], 0
        for row in self.rows(self.sources(shapes, bounds), _CALLS):
            arguments = [specimen.fresh() for specimen in row]
            started = time.perf_counter()
            result, error = self._bench.call(call, arguments)
            durations.append(time.perf_counter() - started)
            if error is None:
                attempt.returned.append((row, result))
                attempt.costly |= is_bulky(result)
                attempt.inexact |= is_inexact(result)
            elif isinstance(error, EXHAUSTION) or not self._bench.is_deliberate(error):
                attempt.faults.setdefault(type(error).__name__, (error, row))
                exhausted += isinstance(error, EXHAUSTION)
            if exhausted > 3 or self._bench.had_effect or attempt.costly:
                break
        attempt.share = len(attempt.returned) / max(1, len(durations))
        attempt.costly |= bool(durations) and statistics.median(durations) > _SLOW_SECONDS
        return attempt

    def widen(
        self,
        call: Callable[..., Any],
        shapes: Sequence[Shape],
        ladders: Sequence[Ladders],
        is_bug: Callable[[BaseException], bool],
        crashed: Callable[[list[str], BaseException, Row], None],
    ) -> list[Bounds]:
        """Stops on each ladder before a new fault, unless that `is_bug`, which no length excuses."""
        bounds = narrowest(ladders)
        current = self.attempt(call, shapes, bounds)
        known, best = set(current.faults), current.share
        for aspect in "high", "low", "longest", "shortest", "alphabet":
            for place, ladder in enumerate(ladders):
                for level in ladder.get(aspect, [])[1:]:
                    if aspect == "high" and current.inexact and (level or 2**64) > _EXACT_IN_FLOATS:
                        break
                    wider = [*bounds[:place], replace(bounds[place], **{aspect: level}), *bounds[place + 1 :]]
                    attempt = self.attempt(call, shapes, wider)
                    new = [fault for name, fault in attempt.faults.items() if name not in known]
                    for error, row in new:
                        crashed(self.sources(shapes, wider), error, row)
                    if any(not is_bug(error) or not _is_length(aspect, error) for error, _ in new):
                        break
                    slower = attempt.costly and aspect in ("high", "longest")
                    if slower or attempt.share < _LEAST_SHARE * best:
                        break
                    bounds, current, best = wider, attempt, max(best, attempt.share)
                    known |= attempt.faults.keys()
        return bounds


def _is_length(aspect: str, error: BaseException) -> bool:
    """Only a long input excuses running out of steps."""
    return aspect == "shortest" or (aspect == "longest" and not isinstance(error, EXHAUSTION))


def narrowest(ladders: Sequence[Ladders]) -> list[Bounds]:
    return [Bounds(**{aspect: levels[0] for aspect, levels in ladder.items()}) for ladder in ladders]
