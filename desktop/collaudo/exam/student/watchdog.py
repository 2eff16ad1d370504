"""The time limit, kept inside the answer's process so that waiting for a busy processor is not counted."""

import signal
import sys
import threading
from collections.abc import Callable
from time import monotonic, process_time, sleep, thread_time
from typing import NamedTuple, NoReturn

_TICK = 0.01
_LEAST_SLEEP = 0.1
_GRACE = 0.5


class Step(NamedTuple):
    seconds: float
    began: float

    @property
    def ms(self) -> int:
        return round((monotonic() - self.began) * 1000)


class Watchdog:
    """While a step runs, calls `slow` ever more seldom, `asleep` once, and `overdue` when time is up.

    `slow` is told how slow, and answers with the seconds that it will cost the step, which are made good.
    """

    def __init__(
        self, slow: Callable[[int], float], asleep: Callable[[], None], overdue: Callable[[Step], NoReturn]
    ) -> None:
        self.step: Step | None = None
        self._slow = slow
        self._asleep: Callable[[], None] | None = asleep
        self._overdue = overdue
        self._ending = threading.Lock()
        threading.Thread(target=self._watch, daemon=True).start()

    def begin(self, seconds: float) -> None:
        _kill_after(seconds * 1.1 + _GRACE)
        self.step = Step(seconds, monotonic())

    def end(self) -> int:
        """Milliseconds since `begin`. Never returns if the step has been found overdue."""
        with self._ending:
            step, self.step = self.step, None
        return step.ms if step else 0

    def _watch(self) -> None:
        watched, used = None, 0.0
        busy = asleep = 0.0
        ticks = 0
        while True:
            sleep(_TICK)
            step, before, used = self.step, used, process_time() - thread_time()
            if not step or step is not watched:
                watched, busy, asleep, ticks = step, 0.0, 0.0, 0
                continue
            if used - before > _TICK / 50:
                busy += used - before
            else:
                asleep += _TICK
            if asleep >= _LEAST_SLEEP and self._asleep:
                self._asleep()
                self._asleep = None
            ticks += 1
            if ticks.bit_count() == 1:
                busy -= self._slow(ticks)
            is_spent = busy >= step.seconds or (asleep >= _LEAST_SLEEP and busy + asleep >= step.seconds)
            with self._ending:
                if is_spent and self.step is step and step.ms >= step.seconds * 1000:
                    self._overdue(step)


def _kill_after(seconds: float) -> None:
    """One long operation, such as 9**9**9, never lets the watchdog's thread run. The kernel ends that."""
    if sys.platform != "win32":
        signal.setitimer(signal.ITIMER_PROF, seconds)
