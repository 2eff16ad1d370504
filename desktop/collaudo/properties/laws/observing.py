"""Calls a function with plain values, remembers how each call went, and tells hanging from slow."""

from collections.abc import Iterable, Iterator
from itertools import islice
from typing import Any, NamedTuple

from collaudo.properties.evidence import fits
from collaudo.properties.laws.caller import STEPS, Yielded
from collaudo.properties.laws.shrinking import Values, complexity, scalars_in, shrink
from collaudo.properties.laws.signatures import Signature
from collaudo.properties.laws.study import Study
from collaudo.properties.laws.subject import copied
from collaudo.properties.live import is_bulky
from collaudo.search.domains import Arguments, CallTrial, InputDomain
from collaudo.search.errors import Ending, module_line
from collaudo.search.shapes import Operation
from collaudo.values import Kind, Value, freeze

PATIENT_STEPS = 50 * STEPS

_MOST_YIELDED = 2001
_SMALL_NUMBER = 100
_SMALL_SIZE = 60
_TINY_NUMBER = 8
_NO_RESULT = Value(Kind.OPAQUE)


class Observed(NamedTuple):
    ending: Ending
    result: Any
    after: Values
    """The arguments, as the call left them."""
    error: type[BaseException] | None
    line: int | None
    steps: int
    hits: frozenset[int]

    @property
    def is_usable(self) -> bool:
        return self.ending is Ending.RETURNED and not is_bulky(self.result)

    @property
    def is_crash(self) -> bool:
        return self.ending in (Ending.CRASHED, Ending.WRONG_TYPE)


class CallObserver:
    def __init__(self, operation: Operation, signature: Signature, study: Study) -> None:
        self.operation, self.signature, self.study = operation, signature, study
        self.names = list(signature.shapes)
        self.steps = STEPS
        self.hangs = False
        """Whether some input is known to make it run without end."""
        self.seen: dict[str, tuple[Values, Observed]] = {}
        self._trials: dict[str, CallTrial] = {}
        after = "".join(f"{self.reading_of(name)}, " for name in self.names)
        lines = [*signature.lines, f"result = read_out({signature.call})"]
        lines.append(f"return {signature.reading.format('result')}, ({after})")
        namespace = study.scope.namespace | {"read_out": _read_out}
        exec("\n    ".join([f"def call({', '.join(self.names)}):", *lines]), namespace)
        self._call = namespace["call"]

    def reading_of(self, name: str) -> str:
        """The source of a variable's plain value, once the real argument has been built in its place."""
        return self.signature.reading.format(name) if name in self.signature.built else name

    def observe(self, values: Values) -> Observed:
        if (key := repr(values)) not in self.seen:
            self.seen[key] = values, self.observe_afresh(values, self.steps)
        return self.seen[key][1]

    def observe_afresh(self, values: Values, steps: int) -> Observed:
        caller = self.study.caller
        caller.probes.take()
        outcome, error = caller.call(self._call, copied(values), steps)
        result, after = outcome or (None, ())
        line = module_line(error, caller.probes.program.path) if error else None
        ending = caller.ending(error, self.operation)
        if error and line is None and ending is not Ending.RAN_AWAY:
            ending = Ending.INVALID  # the function was never entered
        hits = caller.probes.take()
        return Observed(ending, result, after, type(error) if error else None, line, caller.steps_used, hits)

    def trial(self, arguments: Arguments) -> CallTrial:
        """For `search.domains`. An input that is merely too costly does not count as going wrong."""
        values = tuple(arguments.values())
        is_watched = any(type(one).__module__ != "builtins" for one in scalars_in(values))
        if is_watched or (key := repr(values)) not in self._trials:
            seen = self.observe_afresh(values, self.steps) if is_watched else self.observe(values)
            is_slow = seen.ending is Ending.RAN_AWAY and not (self.hangs and _is_tiny(values))
            shown = seen.after[0] if seen.result is None and seen.after else seen.result
            result = freeze(shown, max_parts=200, read_iterators=False) if seen.is_usable else _NO_RESULT
            trial = CallTrial(seen.ending is Ending.RETURNED or is_slow, result, seen.hits)
            if is_watched:
                return trial
            self._trials[key] = trial
        return self._trials[key]

    def allows(self, domain: InputDomain, values: Values) -> bool:
        return (
            len(values) == len(self.names)
            and all(map(fits, values, domain.parameters.values()))
            and domain.allows(dict(zip(self.names, values, strict=True)))
        )

    def find_hang(self, domain: InputDomain, inputs: Iterable[Values]) -> list[Values]:
        """The shrinking of an input on which it never ends, or nothing.

        Slow code only just runs out of steps on the smallest such input, and ends if it gets many more.
        """

        def is_stuck(values: Values) -> bool:
            return self.allows(domain, values) and self.observe(values).ending is Ending.RAN_AWAY

        if not (stuck := [one for one in inputs if _is_small(one) and is_stuck(one)]):
            return []
        steps = shrink(min(stuck, key=complexity), is_stuck)
        patient = self.observe_afresh(steps[-1], PATIENT_STEPS)
        return steps if patient.ending is Ending.RAN_AWAY else []


def _read_out(result: Any) -> Any:
    if hasattr(result, "cr_frame"):  # a coroutine, which only an event loop can run
        result.close()
        raise TypeError
    return Yielded(islice(result, _MOST_YIELDED)) if isinstance(result, Iterator) else result


def _largest_number(values: Values) -> float:
    return max((abs(one) for one in scalars_in(values) if isinstance(one, int | float)), default=0)


def _is_small(values: Values) -> bool:
    return _largest_number(values) <= _SMALL_NUMBER and complexity(values)[0] <= _SMALL_SIZE


def _is_tiny(values: Values) -> bool:
    return _largest_number(values) <= _TINY_NUMBER and complexity(values)[0] <= _SMALL_SIZE
