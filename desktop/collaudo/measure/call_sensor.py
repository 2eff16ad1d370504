"""Sees which calls of a public function a test makes itself, and how they end.

This code runs at every call of the user's functions. To look at a frame or at its `f_code` also calls the
sandbox's audit hook, so that is done as seldom as can be.
"""

import itertools
import sys
from collections.abc import Callable
from types import FrameType

from collaudo.measure.plan import FunctionGoals
from collaudo.measure.sensors import Meter, OutOfSteps

_MAX_INNER_CALLS = 10_000
"""When one call by a test has led to so many calls of public functions, the rest are taken to be indirect."""

_frame = sys._getframe


class _Unwatched:
    """A context manager that does nothing. `"".format` is written in C, and takes any arguments."""

    __enter__ = __exit__ = "".format


_UNWATCHED = _Unwatched()
_give_unwatched = itertools.repeat(_UNWATCHED).__next__


class CallSensor:
    """The body of the function stands in `with sensor.enter():`."""

    def __init__(self, function: FunctionGoals, meter: Meter) -> None:
        self._function, self._meter = function, meter
        # A decorator's wrapper or a dataclass's `__init__` may call it on a test's behalf.
        self._is_bare = not function.decorated and not function.name.endswith("__post_init__")
        self.enter: Callable[[], object] = self._enter
        self._calls: CallsFromTest | None = None
        self._inner_globals: object = None
        """Those of another measured module that has called it."""

    def arm(self) -> None:
        """Starts afresh, for a new test."""
        if self._calls:
            self._calls.close()
        self._calls = self._inner_globals = None

    def resume(self) -> None:
        self.enter = self._enter

    def _enter(self) -> object:
        meter = self._meter
        if meter.tests_path is None:
            self.enter = _give_unwatched
            return _UNWATCHED
        frame = _frame(1)
        caller = frame.f_back
        is_inner = self._is_bare and caller and (
            (names := caller.f_globals) is frame.f_globals or names is self._inner_globals
        )  # fmt: skip
        if (not is_inner or meter.is_inlined) and self._is_direct(caller):
            if not self._calls:
                self._calls = CallsFromTest(self._function, meter)
                meter.spent.add(self)
            return self._calls.begin()
        if (outer := meter.outer_calls).count:
            outer.inner_calls += 1
            if outer.inner_calls > _MAX_INNER_CALLS:
                self.enter = _give_unwatched
                outer.resumers.append(self.resume)
        return _UNWATCHED

    def _is_direct(self, first_caller: FrameType | None) -> bool:
        """Whether only libraries, or a decorator's wrapper, stand between the test and the call."""
        meter, caller = self._meter, first_caller
        while caller:
            path = (code := caller.f_code).co_filename
            if path == meter.tests_path or path == meter.base_tests_path:
                break
            if path in meter.sources:
                if not (self._function.decorated and "<locals>" in code.co_qualname):
                    if self._is_bare and caller is first_caller:
                        self._inner_globals = caller.f_globals
                        meter.spent.add(self)
                    return False
            elif caller.f_globals.get("__package__") == "_pytest":
                break
            caller = caller.f_back
        return True


class CallsFromTest:
    """The calls of one function that one test makes itself. It is the context of each."""

    __enter__ = "".format

    def __init__(self, function: FunctionGoals, meter: Meter) -> None:
        self._function, self._meter = function, meter
        self._open = 0
        self._lacking = set(function.direct)
        """The branches that no such call has taken yet."""
        self._earlier: set[int] = set()

    def begin(self) -> "CallsFromTest":
        if not self._open:
            meter = self._meter
            meter.outer_calls.count += 1
            if not self._lacking.isdisjoint(meter.hits):
                # Branches that were hit before are set aside, to show which ones this call takes.
                self._earlier = meter.hits & self._lacking
                meter.hits -= self._earlier
        self._open += 1
        return self

    def __exit__(self, kind: type[BaseException] | None, error: object, traceback: object) -> None:
        if not self._open:
            return  # its test is over
        if kind is None or kind is GeneratorExit:
            self._meter.hits.add(self._function.returned or 0)
        elif kind is not OutOfSteps:
            self._meter.raised.add(f"{self._function.name} {kind.__qualname__}")
        if self._open > 1:
            self._open -= 1
        else:
            self.close()

    def close(self) -> None:
        """Ends the calls under way: each branch that they took also hits its goal as a direct branch."""
        if not self._open:
            return
        self._open, hits, outer = 0, self._meter.hits, self._meter.outer_calls
        if self._earlier or not self._lacking.isdisjoint(hits):
            taken = hits & self._lacking
            hits.update(map(self._function.direct.__getitem__, taken), self._earlier)
            self._lacking, self._earlier = self._lacking - taken, set()
        outer.count -= 1
        outer.inner_calls = 0
        while outer.resumers:
            outer.resumers.pop()()
