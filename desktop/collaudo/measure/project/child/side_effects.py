"""Notices which files the tests read, and whether they write any, start programs or talk to servers."""

import socket
import sys
import sysconfig
from os import fsdecode, sep
from os.path import abspath
from traceback import walk_stack
from types import FrameType
from typing import Any

from collaudo.sandbox import Link
from collaudo.sandbox.guard import CHANGING_EVENTS, WRITING_FLAGS

_WRITING = *CHANGING_EVENTS, "os.mkdir", "os.remove", "os.rmdir", "os.symlink", "sqlite3.connect"
_STARTING = "os.fork", "os.forkpty", "os.posix_spawn", "os.spawn", "os.system", "subprocess.Popen"
_CONNECTING = "socket.connect", "socket.sendto"
_SOCKET_PAIR = socket.socketpair.__code__
_QUOTING = (
    "importlib._bootstrap", "_frozen_importlib", "_pytest", "warnings", "traceback", "doctest", "hypothesis",
)  # fmt: skip
_BUNDLED = [sys.prefix + sep] if getattr(sys, "frozen", False) else []
_LIBRARIES = sysconfig.get_path("stdlib") + sep, "/proc/", "/sys/", "/dev/", *_BUNDLED


def is_library(path: str) -> bool:
    return path.startswith(_LIBRARIES) or f"-packages{sep}" in path


class SideEffects:
    """Whoever reads one of the fields also resets it."""

    def __init__(self, link: Link, copy_top: str, scratch: str) -> None:
        self.read: set[str] = set()
        self.may_have_written = False
        self.used_scratch = False
        """Whether something was made in `scratch`, the folder of pytest's `tmp_path`."""
        self.used_server = False
        self.is_opaque = False
        self.is_loading = False
        """While it is, a program that a library starts for itself, such as `git`, is overlooked."""
        self._job_folder, self._top, self._scratch = link.folder, copy_top, scratch
        link.observe(["open"], self._open)
        link.observe(_WRITING, self._write)
        link.observe(_STARTING, self._start)
        link.observe(_CONNECTING, self._connect)

    def _open(self, event: str, arguments: tuple[Any, ...]) -> None:
        if arguments[2] & WRITING_FLAGS:
            self._write(event, arguments)
            return
        path = _path(arguments[0])
        is_temporary = path.startswith(self._job_folder) and not path.startswith(self._top)
        if path and not is_temporary and not is_library(path) and not path.endswith(".pyc"):
            self.read.add(path)
            if path.endswith(".py") and path.startswith(self._top) and _is_done_by_project(self._top):
                self.is_opaque = True

    def _write(self, event: str, arguments: tuple[Any, ...]) -> None:
        if _path(arguments[0]).startswith(self._scratch):
            self.used_scratch = True
        elif not isinstance(arguments[0], int):
            self.may_have_written = True
        if event == "sqlite3.connect":
            self._open(event, (arguments[0], "r", 0))

    def _start(self, event: str, arguments: tuple[Any, ...]) -> None:
        self.may_have_written = self.used_scratch = True
        self.is_opaque |= not self.is_loading or _is_done_by_project(self._top)

    def _connect(self, event: str, arguments: tuple[Any, ...]) -> None:
        # asyncio wakes itself through a socket pair, which Windows builds from ordinary sockets.
        self.used_server |= all(frame.f_code is not _SOCKET_PAIR for frame, _ in walk_stack(sys._getframe()))


def _path(name: Any) -> str:
    try:
        return abspath(fsdecode(name))
    except (TypeError, OSError):
        return ""


def _is_done_by_project(top: str) -> bool:
    """Python and pytest open source too: to import it, or to place a warning, a traceback or a doctest.

    Hypothesis does so for the text of the test that it is given.
    """
    frame: FrameType | None = sys._getframe(1)
    while frame and not str(frame.f_globals.get("__name__")).startswith(_QUOTING):
        if frame.f_code.co_filename.startswith(top):
            return True
        frame = frame.f_back
    return False
