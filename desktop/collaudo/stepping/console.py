"""The window's end of a console: a sandboxed process that runs a file, and then what is typed."""

import math
import threading
from collections.abc import Callable, Sequence
from pathlib import Path

from collaudo.sandbox import Child, workers
from collaudo.stepping.console_messages import CONSOLE_WORKER, Awaited, ConsoleNews, ProgramFile


def warm_up_console() -> None:
    workers(CONSOLE_WORKER).warm()


class _Ending(threading.Event):
    """Is set for good by `close`, and also counts as set while the running turn is asked to stop."""

    def __init__(self) -> None:
        super().__init__()
        self.turn = threading.Event()

    def is_set(self) -> bool:
        return super().is_set() or self.turn.is_set()


class ConsoleProcess:
    """It has no time limit, since somebody is watching who can stop it."""

    def __init__(self, program: ProgramFile, hidden: Sequence[Path] = ()) -> None:
        self._program, self._hidden = program, hidden
        self._ending = _Ending()
        self._child: Child | None = None
        self._in_turn = threading.Lock()

    def take_turn(
        self, typed: str, stop: threading.Event, tell: Callable[[ConsoleNews], None]
    ) -> ConsoleNews:
        """Runs until the process waits for the user. After Breach or Stopped, the process is gone.

        The first turn starts the program. Each later one gives it a line with its line end, or "" for the
        end of the input.
        """
        with self._in_turn:
            self._ending.turn = stop
            try:
                if self._child:
                    self._child.send(typed)
                else:
                    self._child = workers(CONSOLE_WORKER).start(
                        "run_console", self._program, stop=self._ending, hidden=self._hidden
                    )
                while (news := self._child.receive(ConsoleNews, math.inf)).awaited is Awaited.NOTHING:
                    tell(news)
            except BaseException:
                self._close_child()
                raise
            return news

    def close(self) -> None:
        """Returns at once. A turn that is running ends with Stopped."""
        self._ending.set()
        if self._in_turn.acquire(blocking=False):
            self._close_child()
            self._in_turn.release()

    def _close_child(self) -> None:
        if self._child:
            self._child.close()
