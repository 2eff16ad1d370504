"""The child's end of the pipe, and its standard streams."""

import io
import os
import sys
import tempfile
import threading
from collections.abc import Callable
from typing import Any, BinaryIO, NoReturn, TypeVar, overload

from collaudo.sandbox.breach import Cause
from collaudo.sandbox.messages import Forbidden, Frame, Refusal, decoder, encode, read_frame, write_frame

T = TypeVar("T")

MAX_REFUSALS = 20

# Bound now, because a test may be mocking `os` at the moment when they are needed.
_exit, _lseek, _read, _ftruncate = os._exit, os.lseek, os.read, os.ftruncate


class Link:
    def __init__(self, incoming: BinaryIO, outgoing: BinaryIO, output_kb: int) -> None:
        self._incoming = incoming
        self._outgoing = outgoing
        self._sending = threading.RLock()
        self._refusals: list[Refusal] = []
        self._output_limit = output_kb * 1024
        self._stdout, self._stderr = _Collector(self), _Collector(self)
        self.on_flood: Callable[[], None] | None = None
        """Called before the process ends for printing too much."""

    def send(self, message: object) -> None:
        with self._sending:
            write_frame(self._outgoing, Frame.MESSAGE, encode(message))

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
        refusals, self._refusals = self._refusals, []
        return refusals

    def take_offence(self) -> Refusal | None:
        """The first of those refusals that fails a test. A read does not: libraries probe folders."""
        return next((one for one in self.take_refusals() if one.kind is not Forbidden.READ), None)

    def refuse(self, kind: Forbidden, target: str = "") -> NoReturn:
        __tracebackhide__ = True
        refusal = Refusal(kind, target)
        if len(self._refusals) < MAX_REFUSALS and refusal not in self._refusals:
            self._refusals.append(refusal)
        raise (EOFError if kind is Forbidden.INPUT else PermissionError)(str(refusal))

    def check_output(self, size: int) -> None:
        if size > self._output_limit:
            last_words, self.on_flood = self.on_flood, None
            if last_words:
                last_words()
            self.end(Frame.BREACH, (Cause.OUTPUT, ""))

    def end(self, frame: Frame, content: object = None) -> NoReturn:
        """The last word. No exception is raised, so no `except` or `finally` can keep the process going."""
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
        sys.stdin = io.TextIOWrapper(_NoInput(self), encoding="utf-8")
        sys.stdout, sys.stderr = (
            io.TextIOWrapper(stream, "utf-8", "backslashreplace", newline="\n", write_through=True)
            for stream in (self._stdout, self._stderr)
        )


class _Stream(io.BytesIO):
    """A standard stream, which one test cannot close for the next."""

    def __init__(self, link: Link) -> None:
        self._link = link

    def close(self) -> None:
        pass


class _Collector(_Stream):
    def write(self, data: Any) -> int:
        written = super().write(data)
        self._link.check_output(self.tell())
        return written

    def take(self) -> bytes:
        if data := self.getvalue():
            self.seek(0)
            self.truncate()
        return data


class _NoInput(_Stream):
    def read(self, size: int | None = -1, /) -> bytes:
        __tracebackhide__ = True
        self._link.refuse(Forbidden.INPUT)

    read1 = readline = read
