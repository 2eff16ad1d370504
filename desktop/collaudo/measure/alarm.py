"""Inside the child: reports where a test is, and what it has printed, once its time is up.

It needs a turn of the interpreter, which one long operation such as `9**9**9` never gives it. The parent's
own deadline, a little later, ends that.
"""

import _thread
import traceback
from itertools import takewhile
from sys import _current_frames
from time import monotonic, sleep

from collaudo.measure.failures import shortened, traced
from collaudo.measure.messages import Overdue
from collaudo.measure.results import Outcome
from collaudo.sandbox import Link

_TICK_SECONDS = 0.05


class Alarm:
    def __init__(self, link: Link, tests_path: str, seconds: float) -> None:
        self._link, self._tests_path = link, tests_path
        self._deadline = monotonic() + seconds
        self._ringing = _thread.allocate_lock()
        # Not through `threading`, where a test could find it and wait for it to end.
        _thread.start_new_thread(self._watch, (_thread.get_ident(),))

    def set(self, seconds: float) -> None:
        """Never returns if the alarm has rung, so that no other message follows its report."""
        with self._ringing:
            self._deadline = monotonic() + seconds

    def _watch(self, thread: int) -> None:
        self._ringing.acquire()
        while monotonic() < self._deadline:
            self._ringing.release()
            sleep(_TICK_SECONDS)
            self._ringing.acquire()
        stack = traceback.walk_stack(_current_frames()[thread])
        inner = takewhile(lambda call: call[0].f_globals.get("__name__") != "collaudo.measure.worker", stack)
        failure = traced(Outcome.TIMEOUT, "", reversed(list(inner)), self._tests_path)
        self._link.send(Overdue(failure, shortened(self._link.take_output())))
