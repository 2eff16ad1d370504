"""Inside the child: reports where a test is, and what it has printed, when it runs away.

The clock needs a turn of the interpreter, which one long operation such as `9**9**9` never gives it. The
parent's own deadline, a little later, ends that.
"""

import _thread
import traceback
from functools import partial
from itertools import takewhile
from sys import _current_frames
from time import monotonic, sleep

from collaudo.measure.messages import RanAway
from collaudo.measure.results import Outcome
from collaudo.measure.running.failures import shortened, traced
from collaudo.sandbox import Cause, Link

_TICK_SECONDS = 0.05


class Alarm:
    def __init__(self, link: Link, tests_path: str, seconds: float) -> None:
        self._link, self._tests_path = link, tests_path
        self._deadline = monotonic() + seconds
        self._ringing = _thread.allocate_lock()
        self._thread = _thread.get_ident()
        link.on_flood = partial(self._report, Cause.OUTPUT)
        # Not through `threading`, where a test could find it and wait for it to end.
        _thread.start_new_thread(self._watch, ())

    def set(self, seconds: float) -> None:
        """Never returns if the alarm has rung, so that no other message follows its report."""
        with self._ringing:
            self._deadline = monotonic() + seconds

    def _watch(self) -> None:
        self._ringing.acquire()
        while monotonic() < self._deadline:
            self._ringing.release()
            sleep(_TICK_SECONDS)
            self._ringing.acquire()
        self._report(Cause.TIME)

    def _report(self, cause: Cause) -> None:
        stack = traceback.walk_stack(_current_frames()[self._thread])
        inner = takewhile(
            lambda call: call[0].f_globals.get("__name__") != "collaudo.measure.running.worker", stack
        )
        place = traced(Outcome.ERROR, "", reversed(list(inner)), self._tests_path)
        self._link.send(RanAway(cause, place, shortened(self._link.take_output())))
