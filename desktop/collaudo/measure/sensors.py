"""What the probes call while the module runs. All that they learn ends up as goals in one set."""

import itertools
import sys
from collections.abc import Callable, Set
from decimal import Decimal, localcontext
from fractions import Fraction
from functools import partial
from operator import length_hint
from types import FrameType
from typing import Any, NoReturn

from collaudo.measure import alternatives
from collaudo.measure.alternatives import OPERATIONS, alters, differ, examine, outcome
from collaudo.measure.outputs import kinds_of
from collaudo.measure.plan import FunctionGoals, Site

Listener = Callable[[int, str, Any, Any], None]
Values = tuple[Any, ...]

PATIENCE = 200_000
"""After so much effort in one test, a sensor rests. That bounds what it costs, whatever the values."""

_INNER_CALLS = 10_000
"""When one call by a test has led to so many calls of public functions, the rest are taken to be indirect."""

_CAREFUL_EFFORT = 6
_frame = sys._getframe
_OPAQUE = object()


class OutOfSteps(BaseException):
    """The module's loops and calls went past their budget. It is raised again at every further step."""


class _Unwatched:
    """A context that does nothing, and runs no Python code to do it."""

    __enter__ = __exit__ = "".format


class Meter:
    """The state that all probes of a module share."""

    def __init__(self, path: str) -> None:
        self.path = path
        self.hits: set[int] = set()
        self.raised: set[str] = set()
        self.spent: set[Sensor] = set()
        self.open_calls: set[CallSensor] = set()
        self.inner_calls = 0
        self.resting: list[CallSensor] = []
        self.tests_path: str | None = None
        self.is_inlined = False
        """Whether the tests ran the module's text in their own namespace."""
        self.true = partial(filter, None)
        self.false = partial(itertools.filterfalse, None)
        self.allow(None)

    def allow(self, steps: int | None) -> None:
        self._allowed = sys.maxsize if steps is None else steps
        self._left = itertools.repeat(True, self._allowed)
        self.ran_out = False
        self.steps = itertools.chain(self._left, iter(self._run_out, None))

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
        "_listener", "_meter", "_open", "_patience", "_tests", "_waiting", "armed", "kind", "number", "see",
    )  # fmt: skip

    def __init__(self, number: int, site: Site, meter: Meter) -> None:
        self.number, self.kind, self._meter = number, site.kind, meter
        self._listener: Listener | None = None
        self._tests = self._open = [(goal, self._test_for(choice)) for goal, choice in site.choices.items()]
        self.arm()

    def _test_for(self, choice: str) -> Any:
        return choice

    def settle(self, goals: Set[int]) -> None:
        self._open = [test for test in self._tests if test[0] not in goals]
        self.arm()

    def arm(self) -> None:
        self._patience = PATIENCE
        self._wait_for(self._open)

    def _wait_for(self, tests: list[tuple[int, Any]]) -> None:
        self._waiting = tests
        self.armed = bool(tests or self._listener)
        self.see: Callable[[Values], Values] = self._see if self.armed else tuple

    def _see(self, values: Values) -> Values:
        effort, decimals, plain = _CAREFUL_EFFORT, False, []
        for value in values:
            is_plain, more = examine(value)
            plain.append(is_plain)
            effort, decimals = effort + more, decimals or type(value) is Decimal
        if decimals:
            # Arithmetic on them sets flags in the thread's context, which the user's code can read.
            with localcontext():
                self._note(self._passed(values, plain), effort)
        else:
            self._note(self._passed(values, plain), effort)
        return values

    def _passed(self, values: Values, plain: list[bool]) -> list[int]:
        raise NotImplementedError

    def _note(self, goals: list[int], effort: int) -> None:
        self._meter.spent.add(self)
        self._patience -= effort
        if goals:
            self._meter.hits.update(goals)
            self._wait_for([test for test in self._waiting if test[0] not in goals])
        elif self._patience < 0:
            self._wait_for([])


class OutputSensor(Sensor):
    __slots__ = ()

    def _see(self, values: Values) -> Values:
        kinds = kinds_of(values[0])
        self._note([goal for goal, kind in self._waiting if kind in kinds], _CAREFUL_EFFORT)
        return values


class ParameterSensor(Sensor):
    __slots__ = ()

    def _passed(self, values: Values, plain: list[bool]) -> list[int]:
        return [goal for goal, change in self._waiting if plain[0] and alters(change, values, plain)]


class OperatorSensor(Sensor):
    __slots__ = ("_kept", "_ordering")

    def __init__(self, number: int, site: Site, meter: Meter) -> None:
        self._kept: dict[int, Any] = {}
        self._ordering = OPERATIONS[site.kind] if site.kind in alternatives.ORDERINGS else None
        super().__init__(number, site, meter)

    def _test_for(self, choice: str) -> Any:
        return OPERATIONS[choice]

    def arm(self) -> None:
        self._kept.clear()
        super().arm()

    def listen(self, listener: Listener | None) -> None:
        self._listener = listener
        self._wait_for(self._waiting)

    def keep(self, left: Any) -> Any:
        """Holds the left operand, for this frame, while the right one is evaluated."""
        if self.armed:
            # To hold an object of the user's own would put off its finaliser if the right operand raised.
            is_plain = (
                type(kind := type(left)) is type and kind in alternatives.PLAIN_TYPES or kind is Fraction
            )
            held = is_plain or self._listener or self.kind in alternatives.OPPOSITES
            self._kept[hash(_frame(1))] = left if held else _OPAQUE
        return left

    def meet(self, right: Any) -> Any:
        if self._kept and (left := self._kept.pop(hash(_frame(1)), self)) is not self:
            self._see((left, right))
        return right

    def _see(self, values: Values) -> Values:
        left, right = values
        if self._listener:
            self._listener(self.number, self.kind, left, right)
        if not self._waiting:
            return values
        kind = type(left)
        if not (self._ordering and kind is type(right) and (kind is int or kind is str or kind is float)):
            return super()._see(values)
        # By far the commonest site to stay armed for good: `n > 0` is never told from `n != 0`.
        real = self._ordering(left, right)
        for goal, other in self._waiting:
            if other(left, right) is not real:
                self._note([goal], 0)
        if not 0 <= self._patience < PATIENCE:
            self._note([], 0)
        self._patience -= 1
        return values

    def _passed(self, values: Values, plain: list[bool]) -> list[int]:
        left, right = values
        if not all(plain):
            # The opposite of a test of identity or membership is its negation, whatever the operands.
            return [goal for goal, _ in self._waiting] if self.kind in alternatives.OPPOSITES else []
        real = outcome(OPERATIONS[self.kind], left, right)
        return [goal for goal, other in self._waiting if differ(real, outcome(other, left, right))]


class CallSensor:
    """Around the body of a public function: sees whether a test called it directly, and how that ended."""

    def __init__(self, function: FunctionGoals, meter: Meter) -> None:
        self._function, self._meter = function, meter
        self._branches = frozenset(function.direct)
        # Otherwise code of the module's own may be all that stands between it and a test.
        self._is_bare = not function.decorated and not function.name.endswith("__post_init__")
        self._direct_frames: set[int] = set()
        self._earlier: set[int] = set()
        self.context: CallSensor | _Unwatched = self

    def __enter__(self) -> None:
        meter = self._meter
        if meter.tests_path is None:
            self.context = _Unwatched()
            return
        frame = _frame(1)
        is_inner = self._is_bare and (caller := frame.f_back) and caller.f_globals is frame.f_globals
        if (not is_inner or meter.is_inlined) and self._is_direct(frame):
            if not self._direct_frames:
                # Set aside, so that those taken during this call show.
                self._earlier = meter.hits & self._branches
                meter.hits -= self._earlier
                meter.open_calls.add(self)
            self._direct_frames.add(hash(frame))
        elif meter.open_calls:
            meter.inner_calls += 1
            if meter.inner_calls > _INNER_CALLS:
                self.context = _Unwatched()
                meter.resting.append(self)

    def __exit__(self, kind: type[BaseException] | None, error: object, traceback: object) -> None:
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
        meter, hits = self._meter, self._meter.hits
        hits.update(map(self._function.direct.__getitem__, hits & self._branches), self._earlier)
        self._direct_frames.clear()
        meter.open_calls.discard(self)
        meter.inner_calls = 0
        while meter.resting:
            call = meter.resting.pop()
            call.context = call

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
