"""A job's standard streams: output is collected in memory, and there is no input."""

import io
from collections.abc import Callable
from typing import Any, NoReturn


class _LastingBytes(io.BytesIO):
    """One test cannot close it for the next."""

    def close(self) -> None:
        pass


class _LastingText(io.TextIOWrapper):
    """Still works after `sys.stdout = codecs.getwriter("utf-8")(sys.stdout.detach())`, a common recipe."""

    mode = "w"
    descriptor = 1

    @property
    def name(self) -> str:
        return "<stdout>" if self.descriptor == 1 else "<stderr>"

    def detach(self) -> Any:
        return self.buffer

    def fileno(self) -> int:
        """What is written there is collected too."""
        return self.descriptor


class Collector(_LastingBytes):
    """Keeps what is printed until it is taken. `grown` is told its size after each write."""

    def __init__(self, grown: Callable[[int], None] = lambda size: None) -> None:
        self._grown = grown

    def as_text(self, descriptor: int = 1) -> io.TextIOWrapper:
        """The stream to put in `sys.stdout` or `sys.stderr`."""
        text = _LastingText(self, "utf-8", "backslashreplace", newline="\n", write_through=True)
        text.descriptor = descriptor
        return text

    def write(self, data: Any) -> int:
        written = super().write(data)
        self._grown(self.tell())
        return written

    def take(self) -> bytes:
        if (data := self.getvalue()) or self.tell():
            self.seek(0)
            self.truncate()
        return data


class NoInput(_LastingBytes):
    def __init__(self, refuse: Callable[[], NoReturn]) -> None:
        self._refuse = refuse

    def read(self, size: int | None = -1, /) -> bytes:
        __tracebackhide__ = True
        self._refuse()

    read1 = readline = read
