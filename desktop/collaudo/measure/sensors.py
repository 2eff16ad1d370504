"""The objects that probes call while the module runs: they detect weak mutants, outputs and direct calls.

Each adds goals to `Meter.hits`. This code runs inside the user's loops, so measure any change to it with
`benchmarks/measure.py`.
"""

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
from collaudo.measure.alternatives import OPERATIONS, alters_parameter, differ, examine, result_of
from collaudo.measure.outputs import kinds_of
from collaudo.measure.plan import FunctionGoals, Site

Listener = Callable[[int, str, Any, Any], None]
Values = tuple[Any, ...]

MAX_EFFORT = 200_000
"""A sensor that has spent this much in one test stops looking, so a long loop stays fast. See `examine`."""

_MAX_INNER_CALLS = 10_000
"""When one call by a test has led to so many calls of public functions, the rest are taken to be indirect."""

_EFFORT_PER_LOOK = 6
_frame = sys._getframe
_OPAQUE = object()
"""Stands for an operand that is an object of the user's own."""


class OutOfSteps(BaseException):
    """The module's loops and calls went past their budget. It is raised again at every further step."""


class _Unwatched:
    """A context manager that does nothing. `"".format` is written in C, and takes any arguments."""

    __enter__ = __exit__ = "".format


class Meter:
    """What all probes of a module share: the goals hit so far, and the budget of steps."""

    def __init__(self, path: str) -> None:
        self.sources: Set[str] = {path}
        """The files of the code under test. A call that comes from them is not a test's own."""
        self.hits: set[int] = set()
        self.raised: set[str] = set()
        self.spent: set[Sensor] = set()
        """The sensors that have been used, and must be armed again for the next test."""
        self.open_calls: set[CallSensor] = set()
        """The sensors of the functions that a test is calling at this moment."""
        self.inner_calls = 0
        self.paused_calls: list[CallSensor] = []
        self.tests_path: str | None = None
        self.is_inlined = False
        """Whether the test file ran the module's text with `exec`, so that the two share their globals."""
        self.keep_true = partial(filter, None)
        self.keep_false = partial(itertools.filterfalse, None)
        self.allow(None)

    def allow(self, steps: int | None) -> None:
        """Starts a new budget of steps. None is no limit."""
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

    def record_box(self, box: list[Any], goals: tuple[int, int]) -> list[Any]:
        """Hits the first goal if the box holds an operand of `and` or `or`, and the second if it is empty."""
        self.hits.add(goals[0] if box else goals[1])
        return box


class Sensor:
    """Checks the values at one site against each of the site's goals that this test has not reached yet.

    Probes call `see`. When no goal is left, the sensor is no longer `armed` and `see` is just `tuple`, which
    costs almost nothing.
    """

    __slots__ = (
        "_all_checks", "_effort_left", "_listener", "_meter", "_pending_checks", "_wanted_checks",
        "armed", "kind", "number", "see",
    )  # fmt: skip

    def __init__(self, number: int, site: Site, meter: Meter) -> None:
        self.number, self.kind, self._meter = number, site.kind, meter
        self._listener: Listener | None = None
        self._all_checks = [(goal, self._check_for(choice)) for goal, choice in site.choices.items()]
        self._wanted_checks = self._all_checks
        self.arm()

    def _check_for(self, choice: str) -> Any:
        return choice

    def mute(self, goals: Set[int]) -> None:
        """Stops looking for these goals, in later tests too, and looks for all others."""
        self._wanted_checks = [check for check in self._all_checks if check[0] not in goals]
        self.arm()

    def arm(self) -> None:
        """Starts afresh, for a new test."""
        self._effort_left = MAX_EFFORT
        self._wait_for(self._wanted_checks)

    def _wait_for(self, checks: list[tuple[int, Any]]) -> None:
        self._pending_checks = checks
        self.armed = bool(checks or self._listener)
        self.see: Callable[[Values], Values] = self._see if self.armed else tuple

    def _see(self, values: Values) -> Values:
        effort, decimals, plain = _EFFORT_PER_LOOK, False, []
        for value in values:
            is_plain, more = examine(value)
            plain.append(is_plain)
            effort, decimals = effort + more, decimals or type(value) is Decimal
        if decimals:
            # Arithmetic on them sets flags in the thread's context, which the user's code can read.
            with localcontext():
                self._record(self._goals_reached(values, plain), effort)
        else:
            self._record(self._goals_reached(values, plain), effort)
        return values

    def _goals_reached(self, values: Values, plain: list[bool]) -> list[int]:
        """The pending goals that these values reach. `plain` says which values are safe to compute with."""
        raise NotImplementedError

    def _record(self, goals: list[int], effort: int) -> None:
        self._meter.spent.add(self)
        self._effort_left -= effort
        if goals:
            self._meter.hits.update(goals)
            self._wait_for([check for check in self._pending_checks if check[0] not in goals])
        elif self._effort_left < 0:
            self._wait_for([])


class OutputSensor(Sensor):
    """Sees what a function returns, and hits the goals of its kinds."""

    __slots__ = ()

    def _see(self, values: Values) -> Values:
        kinds = kinds_of(values[0])
        self._record([goal for goal, kind in self._pending_checks if kind in kinds], _EFFORT_PER_LOOK)
        return values


class ParameterSensor(Sensor):
    """Sees a parameter where it is used, and hits the mutants that would give another value there."""

    __slots__ = ()

    def _goals_reached(self, values: Values, plain: list[bool]) -> list[int]:
        return [
            goal
            for goal, change in self._pending_checks
            if plain[0] and alters_parameter(change, values, plain)
        ]


class OperatorSensor(Sensor):
    """Sees both operands of an operator, and hits the mutants whose operator would give another result."""

    __slots__ = ("_left_operands", "_ordering")

    def __init__(self, number: int, site: Site, meter: Meter) -> None:
        self._left_operands: dict[int, Any] = {}
        self._ordering = OPERATIONS[site.kind] if site.kind in alternatives.ORDERINGS else None
        super().__init__(number, site, meter)

    def _check_for(self, choice: str) -> Any:
        return OPERATIONS[choice]

    def arm(self) -> None:
        self._left_operands.clear()
        super().arm()

    def listen(self, listener: Listener | None) -> None:
        self._listener = listener
        self._wait_for(self._pending_checks)

    def keep_left(self, left: Any) -> Any:
        """Holds the left operand, for this frame, while the right one is evaluated."""
        if self.armed:
            # To hold an object of the user's own would put off its finaliser if the right operand raised.
            is_plain = (
                type(kind := type(left)) is type and kind in alternatives.PLAIN_TYPES or kind is Fraction
            )
            held = is_plain or self._listener or self.kind in alternatives.OPPOSITES
            self._left_operands[hash(_frame(1))] = left if held else _OPAQUE
        return left

    def see_right(self, right: Any) -> Any:
        if self._left_operands and (left := self._left_operands.pop(hash(_frame(1)), self)) is not self:
            self._see((left, right))
        return right

    def _see(self, values: Values) -> Values:
        left, right = values
        if self._listener:
            self._listener(self.number, self.kind, left, right)
        if not self._pending_checks:
            return values
        kind = type(left)
        if not (self._ordering and kind is type(right) and (kind is int or kind is str or kind is float)):
            return super()._see(values)
        # A fast path for comparisons, which often stay armed: while n is positive, `n > 0` equals `n != 0`.
        real = self._ordering(left, right)
        for goal, other in self._pending_checks:
            if other(left, right) is not real:
                self._record([goal], 0)
        # Only the first look, and the one that uses up the effort, need recording.
        if not 0 <= self._effort_left < MAX_EFFORT:
            self._record([], 0)
        self._effort_left -= 1
        return values

    def _goals_reached(self, values: Values, plain: list[bool]) -> list[int]:
        left, right = values
        if not all(plain):
            # The opposite of a test of identity or membership is its negation, whatever the operands.
            return [goal for goal, _ in self._pending_checks] if self.kind in alternatives.OPPOSITES else []
        real = result_of(OPERATIONS[self.kind], left, right)
        return [goal for goal, other in self._pending_checks if differ(real, result_of(other, left, right))]


class CallSensor:
    """Wraps the body of a public function, to see whether a test called it directly and how that ended."""

    def __init__(self, function: FunctionGoals, meter: Meter) -> None:
        self._function, self._meter = function, meter
        self._branches = frozenset(function.direct)
        # A decorator's wrapper or a dataclass's `__init__` may call it on a test's behalf.
        self._is_bare = not function.decorated and not function.name.endswith("__post_init__")
        self._direct_frames: set[int] = set()
        self._earlier_branches: set[int] = set()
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
                # Branches that were hit before are set aside, to show which ones this call takes.
                self._earlier_branches = meter.hits & self._branches
                meter.hits -= self._earlier_branches
                meter.open_calls.add(self)
            self._direct_frames.add(hash(frame))
        elif meter.open_calls:
            meter.inner_calls += 1
            if meter.inner_calls > _MAX_INNER_CALLS:
                self.context = _Unwatched()
                meter.paused_calls.append(self)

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
        """Ends a direct call: each branch that it took also hits its goal as a direct branch."""
        meter, hits = self._meter, self._meter.hits
        hits.update(map(self._function.direct.__getitem__, hits & self._branches), self._earlier_branches)
        self._direct_frames.clear()
        meter.open_calls.discard(self)
        meter.inner_calls = 0
        while meter.paused_calls:
            call = meter.paused_calls.pop()
            call.context = call

    def _is_direct(self, frame: FrameType) -> bool:
        """Whether only libraries, or a decorator's wrapper, stand between the test and this frame."""
        caller = frame.f_back
        while caller and (code := caller.f_code).co_filename != self._meter.tests_path:
            if code.co_filename in self._meter.sources and not (
                self._function.decorated and "<locals>" in code.co_qualname
            ):
                return False
            caller = caller.f_back
        return True
