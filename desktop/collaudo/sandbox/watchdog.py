"""The time limit, kept inside the child, so that waiting for a busy processor is not counted."""

import _thread
import signal
import sys
from collections.abc import Callable
from sys import _current_frames
from time import monotonic, process_time, sleep, thread_time
from types import FrameType
from typing import NamedTuple

_TICK = 0.01
_LEAST_STANDSTILL = 1  # a shorter one may be no more than the wait for a processor
_GRACE = 0.5


def patience(seconds: float) -> float:
    """How long a parent waits for a step of `seconds`. On Windows, only that ends one long operation."""
    return (6 if sys.platform == "win32" else 40) * seconds + 5


class Step(NamedTuple):
    seconds: float
    began: float

    @property
    def ms(self) -> int:
        return round((monotonic() - self.began) * 1000)


class Watchdog:
    """While a step runs, calls `slow` ever more seldom, and `overdue` when time is up.

    Both are called on a thread of its own. `overdue` has the last word, and ends the process.
    `slow` is told how slow, and answers with the seconds that it will cost the step, which are made good.
    """

    def __init__(
        self, overdue: Callable[[Step], object], *, slow: Callable[[int], float] = lambda ticks: 0
    ) -> None:
        self.step: Step | None = None
        self._overdue, self._slow = overdue, slow
        self._wakes_at = 0.0
        self._ending = _thread.allocate_lock()
        self._watched_thread = _thread.get_ident()
        # Not through `threading`, where the watched code could find it and wait for it to end.
        _thread.start_new_thread(self._watch, ())

    def begin(self, seconds: float) -> None:
        """Never returns if the step before has been found overdue."""
        with self._ending:
            _kill_after(seconds * 1.1 + _GRACE)
            self.step = Step(seconds, monotonic())

    def end(self) -> int:
        """Milliseconds since `begin`. Never returns if the step has been found overdue."""
        with self._ending:
            _kill_after(0)
            step, self.step = self.step, None
        return step.ms if step else 0

    def sleep(self, seconds: float) -> None:
        """`time.sleep` for the watched code, which counts against the step however short it is."""
        self._wakes_at = monotonic() + seconds
        sleep(seconds)

    def frame(self) -> FrameType:
        """Where the watched code is."""
        return _current_frames()[self._watched_thread]

    def _watch(self) -> None:
        watched, used = None, 0.0
        spent = still = 0.0
        ticks = 0
        while True:
            sleep(_TICK)
            step, before, used = self.step, used, process_time() - thread_time()
            if not step or step is not watched:
                watched, spent, still, ticks = step, 0.0, 0.0, 0
                continue
            spent += used - before
            is_sleeping = monotonic() < self._wakes_at
            still = 0 if is_sleeping or used - before > _TICK / 50 else still + _TICK
            if is_sleeping:
                spent += _TICK
            elif still >= _LEAST_STANDSTILL:
                spent, still = spent + still, 0
            ticks += 1
            if ticks.bit_count() == 1:
                spent -= self._slow(ticks)
            with self._ending:
                if spent >= step.seconds and self.step is step and step.ms >= step.seconds * 1000:
                    self._overdue(step)


def _kill_after(seconds: float) -> None:
    """One long operation, such as 9**9**9, never lets the watchdog's thread run. The kernel ends that.

    Zero calls it off.
    """
    if sys.platform != "win32":
        signal.setitimer(signal.ITIMER_PROF, seconds)
