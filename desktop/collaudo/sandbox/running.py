"""The parent's hold on one running job: messages, deadlines and the end."""

import math
import signal
import sys
import threading
import time
from collections.abc import Iterator
from contextlib import suppress
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import Any, NoReturn, Self, TypeVar, overload

import msgspec

from collaudo.base.causes import Cause
from collaudo.base.errors import CollaudoError, Stopped
from collaudo.base.language import tr
from collaudo.sandbox.breach import Breach
from collaudo.sandbox.launching import Process
from collaudo.sandbox.messages import Frame, Limits, decoder, encode, read_frame, write_frame

T = TypeVar("T")

_TICK_SECONDS = 0.02
_SEND_SECONDS = 30
_WINDOWS_FAULTS = 0xC0000000


class Child:
    """For use by one thread. Reads and writes simply block: a watcher ends them by killing the process."""

    def __init__(
        self,
        process: Process,
        scratch: "TemporaryDirectory[str]",
        limits: Limits,
        stop: threading.Event | None,
    ) -> None:
        self.folder = Path(scratch.name)
        self._process = process
        self._scratch = scratch
        self._limits = limits
        self._stop = stop or threading.Event()
        self._allowed = limits.seconds
        self._deadline = math.inf
        self._overdue = False
        self._status: int | None = None
        self._ending = threading.Lock()
        self._ended = threading.Event()
        threading.Thread(target=self._watch, name="sandbox watcher", daemon=True).start()

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *_: object) -> None:
        self.close()

    def send(self, message: object) -> None:
        """Never fails: if the child is gone, the next `receive` says why."""
        self._allow(_SEND_SECONDS)
        with suppress(OSError, ValueError):
            write_frame(self._process.outgoing, Frame.MESSAGE, encode(message))
        self._deadline = math.inf

    @overload
    def receive(self, kind: type[T], seconds: float | None = None) -> T: ...
    @overload
    def receive(self, kind: object, seconds: float | None = None) -> Any: ...
    def receive(self, kind: object, seconds: float | None = None) -> Any:
        """The next message. Raises Breach, Stopped, or a CollaudoError that the job raised."""
        frame, payload = self.next_frame(seconds)
        if frame is not Frame.MESSAGE:
            self._breach(Cause.EXIT, "0")
        return self._decode(kind, payload)

    @overload
    def stream(self, kind: type[T], seconds: float | None = None) -> Iterator[T]: ...
    @overload
    def stream(self, kind: object, seconds: float | None = None) -> Iterator[Any]: ...
    def stream(self, kind: object, seconds: float | None = None) -> Iterator[Any]:
        """Like `receive`, until the job returns. The time limit is for each message."""
        while (received := self.next_frame(seconds))[0] is not Frame.DONE:
            yield self._decode(kind, received[1])

    def close(self) -> None:
        """Ends the process and removes its folder."""
        self._end()
        for pipe in self._process.incoming, self._process.outgoing:
            with suppress(OSError):
                pipe.close()
        with suppress(RecursionError):
            self._scratch.cleanup()

    def next_frame(self, seconds: float | None) -> tuple[Frame, bytes]:
        """The next frame that is more than a heartbeat. Each heartbeat gives the child `seconds` again."""
        while (received := self._read_frame(seconds))[0] is Frame.ALIVE:
            pass
        return received

    def _read_frame(self, seconds: float | None) -> tuple[Frame, bytes]:
        if self._stop.is_set():
            raise Stopped
        self._allow(self._limits.seconds if seconds is None else seconds)
        try:
            frame, payload = read_frame(self._process.incoming)
        except (EOFError, OSError):
            self._explain_death()
        except ValueError as error:
            self._breach(Cause.CRASH, str(error))
        finally:
            self._deadline = math.inf
        if frame is Frame.ERROR:
            raise CollaudoError(tr(self._decode(str, payload)))
        if frame is Frame.BREACH:
            self._breach(*self._decode(tuple[Cause, str], payload))
        return frame, payload

    def _allow(self, seconds: float) -> None:
        self._allowed = seconds
        self._deadline = time.monotonic() + seconds

    def _decode(self, kind: object, payload: bytes) -> Any:
        try:
            return decoder(kind).decode(payload)
        except (msgspec.DecodeError, UnicodeError, RecursionError) as error:
            self._breach(Cause.CRASH, str(error))

    def _explain_death(self) -> NoReturn:
        status = self._end()
        if self._stop.is_set():
            raise Stopped
        if self._overdue or (sys.platform != "win32" and status == -signal.SIGPROF):  # see `Watchdog`
            self._breach(Cause.TIME)
        if status < 0:
            self._breach(Cause.CRASH, signal.strsignal(-status) or str(status))
        if status >= _WINDOWS_FAULTS:
            self._breach(Cause.CRASH, hex(status))
        self._breach(Cause.EXIT, str(status))

    def _breach(self, cause: Cause, detail: str = "") -> NoReturn:
        self._end()
        raise Breach(cause, msgspec.structs.replace(self._limits, seconds=self._allowed), detail) from None

    def _end(self) -> int:
        with self._ending:
            if self._status is None:
                self._ended.set()
                self._process.kill()
                self._status = self._process.wait()
            return self._status

    def _watch(self) -> None:
        while not self._ended.wait(_TICK_SECONDS):
            self._overdue = time.monotonic() > self._deadline
            if self._overdue or self._stop.is_set():
                self._end()
