"""What the probes call while the module runs. All that they learn ends up as goals in one set."""

import decimal
import itertools
import sys
from collections.abc import Callable, Set
from functools import partial
from operator import length_hint
from types import FrameType
from typing import Any, NoReturn

from collaudo.measure import alternatives
from collaudo.measure.alternatives import OPERATIONS, are_plain, differ, outcome
from collaudo.measure.outputs import OUTPUT, kinds_of
from collaudo.measure.plan import Function, Site

Listener = Callable[[int, str, Any, Any], None]
Values = tuple[Any, ...]

_frame = sys._getframe
_OPAQUE = object()


class OutOfSteps(BaseException):
    """The module's loops and calls went past their budget. It is raised again at every further step."""


class Hits(set[int]):
    """Hashable, as a constant of a code object has to be."""

    __hash__ = object.__hash__  # type: ignore[assignment]
    __eq__ = object.__eq__


class Meter:
    """The state that all probes of a module share."""

    def __init__(self, path: str) -> None:
        self.path = path
        self.hits = Hits()
        self.raised: set[str] = set()
        self.spent: set[Sensor] = set()
        self.open_calls: set[Call] = set()
        self.tests_path: str | None = None
        self.true = partial(filter, None)
        self.false = partial(itertools.filterfalse, None)
        self.allow(None)

    def allow(self, steps: int | None) -> None:
        self._allowed = sys.maxsize if steps is None else steps
        self._left = itertools.repeat(True, self._allowed)
        self.ran_out = False
        self.step = itertools.chain(self._left, iter(self._run_out, None)).__next__

    @property
    def steps_used(self) -> int:
        return self._allowed - length_hint(self._left)

    def _run_out(self) -> NoReturn:
        self.ran_out = True
        raise OutOfSteps

    def sift(self, box: list[Any], goals: tuple[int, int]) -> list[Any]:
        self.hits.add(goals[not box])
        return box


class Sensor:
    """Looks at the values of one site until all its goals are reached, and then costs one call into C."""

    __slots__ = (
        "_kept",
        "_listener",
        "_meter",
        "_open",
        "_tests",
        "_waiting",
        "armed",
        "kind",
        "number",
        "see",
    )

    def __init__(self, number: int, site: Site, meter: Meter) -> None:
        self.number, self.kind, self._meter = number, site.kind, meter
        self._listener: Listener | None = None
        self._kept: dict[int, Any] = {}
        self._tests = self._open = [(goal, self._test_for(choice)) for goal, choice in site.choices.items()]
        self.arm()

    def _test_for(self, choice: str) -> Any:
        if self.kind == OUTPUT:
            return lambda values: choice in kinds_of(values[0])
        return alternatives.parameter_test(choice)

    def settle(self, goals: Set[int]) -> None:
        self._open = [test for test in self._tests if test[0] not in goals]
        self.arm()

    def arm(self) -> None:
        self._kept.clear()
        self._wait_for(self._open)

    def _wait_for(self, tests: list[tuple[int, Any]]) -> None:
        self._waiting = tests
        self.armed = bool(tests or self._listener)
        self.see: Callable[[Values], Values] = self._see if self.armed else tuple

    def _reach(self, goals: list[int]) -> None:
        self._meter.hits.update(goals)
        self._meter.spent.add(self)
        self._wait_for([test for test in self._waiting if test[0] not in goals])

    def _see(self, values: Values) -> Values:
        if goals := _aside(self._passed, values):
            self._reach(goals)
        return values

    def _passed(self, values: Values) -> list[int]:
        return [goal for goal, test in self._waiting if test(values)]


class OperatorSensor(Sensor):
    __slots__ = ()

    def _test_for(self, choice: str) -> Any:
        return OPERATIONS[choice]

    def listen(self, listener: Listener | None) -> None:
        self._listener = listener
        self._wait_for(self._waiting)

    def keep(self, left: Any) -> Any:
        """Holds the left operand, for this frame, while the right one is evaluated."""
        if self.armed:
            # To hold an object of the user's own would put off its finaliser if the right operand raised.
            held = self._listener or self.kind in alternatives.OPPOSITES or are_plain(left)
            self._kept[hash(_frame(1))] = left if held else _OPAQUE
        return left

    def meet(self, right: Any) -> Any:
        if self._kept and (key := hash(_frame(1))) in self._kept:
            self._see((self._kept.pop(key, _OPAQUE), right))
        return right

    def _see(self, values: Values) -> Values:
        left, right = values
        if self._listener:
            self._listener(self.number, self.kind, left, right)
        if not self._waiting:
            return values
        if (
            self.kind in alternatives.ORDERINGS
            and type(left) is type(right)
            and type(left) in (int, str, float)
        ):
            # By far the commonest site to stay armed for good: `n > 0` is never told from `n != 0`.
            real = OPERATIONS[self.kind](left, right)
            for goal, other in self._waiting:
                if other(left, right) is not real:
                    self._reach([goal])
        elif goals := _aside(self._passed, values):
            self._reach(goals)
        return values

    def _passed(self, values: Values) -> list[int]:
        left, right = values
        if not are_plain(left, right):
            # The opposite of a test of identity or membership is its negation, whatever the operands.
            return [goal for goal, _ in self._waiting] if self.kind in alternatives.OPPOSITES else []
        real = outcome(OPERATIONS[self.kind], left, right)
        return [goal for goal, other in self._waiting if differ(real, outcome(other, left, right))]


def _aside(work: Callable[[Values], list[int]], values: Values) -> list[int]:
    """Arithmetic on decimals sets flags in the thread's context, which the user's code can read."""
    for value in values:
        if type(value) is not int and type(value) is not str:
            with decimal.localcontext():
                return work(values)
    return work(values)


class Call:
    """Around the body of a public function: sees whether a test called it directly, and how that ended."""

    def __init__(self, function: Function, meter: Meter) -> None:
        self._function, self._meter = function, meter
        self._branches = frozenset(function.direct)
        self._direct_frames: set[int] = set()
        self._earlier: set[int] = set()

    def __enter__(self) -> None:
        meter = self._meter
        if meter.tests_path is not None and self._is_direct(frame := _frame(1)):
            if not self._direct_frames:
                # Set aside, so that those taken during this call show.
                self._earlier = meter.hits & self._branches
                meter.hits -= self._earlier
                meter.open_calls.add(self)
            self._direct_frames.add(hash(frame))

    def __exit__(self, kind: type[BaseException] | None, *_: object) -> None:
        if not self._direct_frames or (key := hash(_frame(1))) not in self._direct_frames:
            return
        if kind is None or kind is GeneratorExit:
            self._meter.hits.add(self._function.returned or 0)
        elif kind is not OutOfSteps:
            self._meter.raised.add(f"{self._function.name} {kind.__qualname__}")
        self._direct_frames.discard(key)
        if not self._direct_frames:
            self.close()

    def close(self) -> None:
        hits = self._meter.hits
        hits.update(map(self._function.direct.__getitem__, hits & self._branches), self._earlier)
        self._direct_frames.clear()
        self._meter.open_calls.discard(self)

    def _is_direct(self, frame: FrameType) -> bool:
        """Whether only libraries, or a decorator's wrapper, stand between the test and this frame."""
        caller = frame.f_back
        while caller and (code := caller.f_code).co_filename != self._meter.tests_path:
            if code.co_filename == self._meter.path and not (
                self._function.decorated and "<locals>" in code.co_qualname
            ):
                return False
            caller = caller.f_back
        return True
