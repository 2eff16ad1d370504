"""Types a case's input for the code, and notes each `input()`, so that prompts can be told from output."""

import builtins
import io
import os
import sys
import tempfile
from collections.abc import Iterator
from contextlib import contextmanager
from functools import cached_property

from collaudo.exam.messages import Turn
from collaudo.hosting.host import MAX_QUESTIONS, Host

_MOST_PLAIN_TURNS = 200  # After these, an `input()` without a prompt is not noted.


class Keyboard:
    def __init__(self, host: Host) -> None:
        self._host = host
        self.turns: list[Turn] = []
        self._printed: list[str] = []
        self._size = self._unanswered = 0

    @contextmanager
    def typing(self, text: str) -> Iterator[None]:
        """For a call through the host, which puts `sys.stdin` back afterwards."""
        self.turns, self._printed, self._size, self._unanswered = [], [], 0, 0
        data = text.encode(errors="replace")
        self._fill_descriptor(data)
        sys.stdin = io.TextIOWrapper(io.BytesIO(data), encoding="utf-8")
        usual, builtins.input = builtins.input, self._input
        try:
            yield
        finally:
            builtins.input = usual

    def take_printed(self) -> str:
        """What was printed before the last `input()`. The host has the rest."""
        printed, self._printed = "".join(self._printed), []
        return printed

    def _input(self, prompt: object = "", /) -> str:
        line = sys.stdin.readline()
        typed = line.removesuffix("\n") if line else None
        if str(prompt) or len(self.turns) < _MOST_PLAIN_TURNS:
            self._printed.append(self._host.take_printed())
            self._size += len(self._printed[-1])
            self._host.link.check_output(self._size)
            self.turns.append((self._size, str(prompt), typed))
        if typed is not None:
            return typed
        self._unanswered += 1
        if self._unanswered > MAX_QUESTIONS:
            self._host.on_endless_questions()
        raise EOFError("EOF when reading a line")

    def _fill_descriptor(self, data: bytes) -> None:
        """For code that reads with `open(0)`."""
        os.ftruncate(self._file, 0)
        os.lseek(self._file, 0, os.SEEK_SET)
        os.write(self._file, data)
        os.lseek(self._file, 0, os.SEEK_SET)
        os.dup2(self._file, 0)

    @cached_property
    def _file(self) -> int:
        if hasattr(os, "memfd_create"):  # far quicker than a file on disk
            return os.memfd_create("typed")
        with self._host.copy.unwatched(), tempfile.TemporaryFile() as file:
            return os.dup(file.fileno())
