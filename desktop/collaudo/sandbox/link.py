"""A job's connection to its parent, which also keeps the job's output and the actions refused to it."""

import io
import os
import sys
import tempfile
import threading
import traceback
from collections.abc import Callable, Iterable
from typing import Any, BinaryIO, NoReturn, TypeVar, overload

from collaudo.base.causes import Cause
from collaudo.sandbox.access import Access
from collaudo.sandbox.messages import (
    Forbidden,
    Frame,
    Refusal,
    Start,
    decoder,
    encode,
    read_frame,
    write_frame,
)
from collaudo.sandbox.streams import Collector, NoInput

T = TypeVar("T")

Observer = Callable[[str, tuple[Any, ...]], None]
"""Is given the name and the arguments of an audit event."""

MAX_REFUSALS = 20

# Bound now, because a test may be mocking `os` at the moment when they are needed.
_exit, _lseek, _read, _ftruncate = os._exit, os.lseek, os.read, os.ftruncate


class Link:
    def __init__(self, incoming: BinaryIO, outgoing: BinaryIO, start: Start) -> None:
        self.folder = os.fsdecode(start.folder)
        """The only one in which the job may write."""
        self.limits = start.limits
        self.access = Access(
            self.folder,
            start.readable,
            start.hidden,
            own_project=start.own_project,
            starts_python=start.starts_python,
        )
        self.run_in_children: Callable[[str, str], None] = lambda function, argument: None
        """Given "module:function" and a text, makes each Python that the job starts begin with that call."""
        self.observers: dict[str, list[Observer]] = {}
        self._incoming = incoming
        self._outgoing = outgoing
        self._sending = threading.RLock()
        self._refusals: list[tuple[Refusal, Exception]] = []
        self._output_limit = start.limits.output_kb * 1024
        self._stdout, self._stderr = Collector(self.check_output), Collector(self.check_output)
        self.on_flood: Callable[[], None] | None = None
        """Called before the process ends for printing too much."""

    def send(self, message: object) -> None:
        with self._sending:
            write_frame(self._outgoing, Frame.MESSAGE, encode(message))

    def send_heartbeat(self) -> None:
        with self._sending:
            write_frame(self._outgoing, Frame.ALIVE)

    @overload
    def receive(self, kind: type[T]) -> T: ...
    @overload
    def receive(self, kind: object) -> Any: ...
    def receive(self, kind: object) -> Any:
        """Waits for the parent's next message. The process ends if the parent has nothing more to say."""
        try:
            _, payload = read_frame(self._incoming)
        except EOFError:
            _exit(0)
        return decoder(kind).decode(payload)

    def observe(self, events: Iterable[str], observer: Observer) -> None:
        """Calls `observer` before each of these audit events that the guard allows."""
        for event in events:
            self.observers.setdefault(event, []).append(observer)

    def take_output(self, *, stderr: bool = True) -> str:
        """What was printed since the last call, which also starts the limit on output afresh."""
        printed = self._stdout.take()
        if size := _lseek(self._below_python, 0, os.SEEK_END):
            self.check_output(size)
            _lseek(self._below_python, 0, os.SEEK_SET)
            printed += _read(self._below_python, size)
            _ftruncate(self._below_python, 0)
            _lseek(self._below_python, 0, os.SEEK_SET)
        errors = self._stderr.take()
        return (printed + errors if stderr else printed).decode(errors="replace")

    def take_refusals(self) -> list[Refusal]:
        """What the guard refused since the last call."""
        if not self._refusals:
            return []
        refusals, self._refusals = self._refusals, []
        return list(dict.fromkeys(refusal for refusal, error in refusals if not self._went_unnoticed(error)))

    def _went_unnoticed(self, error: Exception) -> bool:
        """Whether the standard library caught the error itself, before it reached anybody's own code.

        `platform.platform()`, for one, tries to start `uname`, and does without it.
        """
        for frame, _ in traceback.walk_tb(error.__traceback__):
            name = str(frame.f_globals.get("__name__"))
            is_standard = name.partition(".")[0] in sys.stdlib_module_names
            is_under_test = str(frame.f_globals.get("__file__")).startswith(self.folder)
            if not name.startswith("collaudo.sandbox.") and (is_under_test or not is_standard):
                return False
        return True

    def take_offence(self) -> Refusal | None:
        """The first of those refusals that fails a test. A read does not: libraries probe folders.

        In one's own project none does. The test gets an `OSError`, which it may expect.
        """
        if self.access.own_project:
            self._refusals.clear()
        return next((one for one in self.take_refusals() if one.kind is not Forbidden.READ), None)

    def refuse(self, kind: Forbidden, target: str = "") -> NoReturn:
        __tracebackhide__ = True
        refusal = Refusal(kind, target)
        error: Exception
        if kind is Forbidden.INPUT:
            error = (OSError if self.access.own_project else EOFError)(str(refusal))  # the first is pytest's
        else:
            error = refusal.as_system_error() if self.access.own_project else PermissionError(str(refusal))
        # Reads are counted apart, so that a library's many harmless ones cannot crowd out a write.
        if sum(earlier.kind is kind for earlier, _ in self._refusals) < MAX_REFUSALS:
            self._refusals.append((refusal, error))
        raise error

    def check_output(self, size: int) -> None:
        if size > self._output_limit:
            last_words, self.on_flood = self.on_flood, None
            if last_words:
                last_words()
            self.end(Frame.BREACH, (Cause.OUTPUT, ""))

    def end(self, frame: Frame, content: object = None) -> NoReturn:
        """Sends a last frame and ends the process.

        No exception is raised, so no `except` or `finally` can keep the process going.
        """
        try:
            with self._sending:
                write_frame(self._outgoing, frame, encode(content))
        finally:
            _exit(0)

    def take_over_streams(self) -> None:
        with tempfile.TemporaryFile() as file:
            self._below_python = os.dup(file.fileno())
        for descriptor in 1, 2:
            os.dup2(self._below_python, descriptor)
        sys.stdin = io.TextIOWrapper(NoInput(lambda: self.refuse(Forbidden.INPUT)), encoding="utf-8")
        sys.stdout, sys.stderr = self._stdout.as_text(), self._stderr.as_text(2)
