"""The standard streams of a program that runs in the console, where somebody reads and types."""

import io
import threading
from collections.abc import Callable
from itertools import groupby
from typing import Any

_MOST_WAITING = 20_000
"""Characters. Of output that comes faster than it is sent, only the end is kept."""


class PendingOutput:
    """What has been printed, and not yet taken. Any thread may use it."""

    def __init__(self) -> None:
        self._lock = threading.RLock()
        self._pieces: list[tuple[str, bool]] = []
        self._size = 0

    def add(self, text: str, is_error: bool = False) -> None:
        with self._lock:
            self._pieces.append((text, is_error))
            self._size += len(text)
            if self._size > 2 * _MOST_WAITING:
                end = "".join(text for text, _ in self._pieces)[-_MOST_WAITING:]
                self._pieces, self._size = [(f"\n…\n{end}", is_error)], _MOST_WAITING

    def take(self) -> list[tuple[str, bool]]:
        with self._lock:
            pieces, self._pieces, self._size = self._pieces, [], 0
        alike = groupby(pieces, key=lambda piece: piece[1])
        return [("".join(text for text, _ in group), is_error) for is_error, group in alike]

    def take_text(self) -> str:
        return "".join(text for text, _ in self.take())


class _Screen(io.BytesIO):
    def __init__(self, show: Callable[[str], None]) -> None:
        self._show = show

    def write(self, data: Any) -> int:
        self._show(bytes(data).decode(errors="replace"))
        return len(data)


class _Keyboard(io.RawIOBase):
    def __init__(self, ask: Callable[[], str]) -> None:
        self._ask = ask
        self._typed = b""

    def readable(self) -> bool:
        return True

    def readinto(self, buffer: Any) -> int:
        typed = self._typed or self._ask().encode(errors="replace")
        size = min(len(buffer), len(typed))
        buffer[:size], self._typed = typed[:size], typed[size:]
        return size


def output_stream(show: Callable[[str], None]) -> io.TextIOWrapper:
    return io.TextIOWrapper(_Screen(show), "utf-8", "backslashreplace", newline="\n", write_through=True)


def input_stream(ask: Callable[[], str]) -> io.TextIOWrapper:
    """`ask` waits for a line, and gives it with its line end. Nothing at all is the end of the input."""
    return io.TextIOWrapper(io.BufferedReader(_Keyboard(ask)), "utf-8")
