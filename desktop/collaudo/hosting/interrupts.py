"""A timer that interrupts a call which hangs where no step budget can see it, as in C or in a wait."""

import _thread
import signal
import sys
import threading
import time
from time import sleep

TICK_SECONDS = 0.25
PATIENCE = 6  # ticks, for a call that waits or a machine that is busy


class Overdue(BaseException):
    """Raised inside a call that has gone on for too long."""


class Interrupter:
    """A timer that raises `Overdue` in the main thread while it is armed. A process can have only one."""

    def __init__(self) -> None:
        self.armed = False
        self.ticks = 0
        self._cpu = 0.0
        if sys.platform == "win32":
            signal.signal(signal.SIGINT, self._tick)
            threading.Thread(target=self._nudge, daemon=True).start()
        else:
            signal.signal(signal.SIGALRM, self._tick)
            signal.setitimer(signal.ITIMER_REAL, TICK_SECONDS, TICK_SECONDS)

    def arm(self) -> None:
        self.ticks, self.armed = 0, True

    def _tick(self, *_: object) -> None:
        if self.armed:
            self.ticks += 1
            if self.ticks == 1:
                self._cpu = time.process_time()
            elif self.ticks >= PATIENCE or time.process_time() - self._cpu > TICK_SECONDS * 0.8:
                raise Overdue

    def _nudge(self) -> None:
        while True:
            sleep(TICK_SECONDS)
            _thread.interrupt_main()
