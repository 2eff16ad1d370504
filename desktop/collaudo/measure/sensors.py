"""The objects that probes call while the module runs: they detect weak mutants and outputs.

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
from typing import Any, NoReturn, Protocol

from collaudo.measure import alternatives
from collaudo.measure.alternatives import OPERATIONS, alters_parameter, differ, examine, result_of
from collaudo.measure.outputs import kinds_of
from collaudo.measure.plan import Site

Listener = Callable[[int, str, Any, Any], None]
Values = tuple[Any, ...]

MAX_EFFORT = 200_000
"""A sensor that has spent this much in one test stops looking, so a long loop stays fast. See `examine`."""

_EFFORT_PER_LOOK = 6
_frame = sys._getframe
_OPAQUE = object()
"""Stands for an operand that is an object of the user's own."""


class OutOfSteps(BaseException):
    """The module's loops and calls went past their budget. It is raised again at every further step."""


class Armable(Protocol):
    def arm(self) -> None: ...


class OuterCalls:
    """The calls by a test that are under way: see `call_sensor.py`. All files of a project share one."""

    def __init__(self) -> None:
        self.count = 0
        self.inner_calls = 0
        """How many calls of public functions they have led to."""
        self.resumers: list[Callable[[], None]] = []
        """To be called when one ends, for the sensors that have paused."""


class Meter:
    """What all probes of a module share: the goals hit so far, and the budget of steps."""

    def __init__(self, path: str) -> None:
        self.sources: Set[str] = {path}
        """The files of the code under test. A call that comes from them is not a test's own."""
        self.hits: set[int] = set()
        self.raised: set[str] = set()
        self.spent: set[Armable] = set()
        """The sensors that have been used, and must be armed again for the next test."""
        self.outer_calls = OuterCalls()
        self.tests_path: str | None = None
        self.base_tests_path = ""
        """The file of the running test's function, which its class may have inherited from elsewhere."""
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

    def record_box(self, box: list[Any], if_full: int, if_empty: int) -> list[Any]:
        """Hits the first goal if the box holds an operand of `and` or `or`, and the second if it is empty."""
        self.hits.add(if_full if box else if_empty)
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

    __slots__ = ("_last_kinds",)

    def arm(self) -> None:
        self._last_kinds: list[str] = []
        super().arm()

    def _see(self, values: Values) -> Values:
        kinds = kinds_of(values[0])
        if kinds != self._last_kinds or self._effort_left < _EFFORT_PER_LOOK:
            self._last_kinds = kinds
            self._record([goal for goal, kind in self._pending_checks if kind in kinds], _EFFORT_PER_LOOK)
        else:
            self._effort_left -= _EFFORT_PER_LOOK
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
