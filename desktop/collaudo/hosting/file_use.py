"""Notices each file that code is about to use, and how."""

import enum
import functools
import os
from collections.abc import Callable
from os import fsdecode, getcwd, readlink
from os.path import isabs, join
from types import BuiltinFunctionType
from typing import Any, NamedTuple

from collaudo.adapters.glob_internals import use_current_lstat
from collaudo.sandbox import Link
from collaudo.sandbox.guard import CHANGING_EVENTS, WRITING_FLAGS, database_file


class FileUse(enum.Enum):
    LOOK = enum.auto()  # asks whether it exists, or for its size or date
    READ = enum.auto()
    LIST = enum.auto()  # asks for the names in a folder
    WRITE = enum.auto()  # makes, changes or removes one file, or makes a folder
    MOVE = enum.auto()  # moves or removes a file, or a folder with all that it holds


FileListener = Callable[[FileUse, str], None]
"""Is given an absolute path, which may still hold `..`."""


class _Event(NamedTuple):
    use: FileUse
    paths: tuple[int, ...]
    """The positions of the arguments that are paths."""
    folders: tuple[int, ...] = ()
    """For each path, the position of the `dir_fd` that it is relative to."""


# Python's audit events.
_EVENTS = {
    **{event: _Event(FileUse.WRITE, positions) for event, positions in CHANGING_EVENTS.items()},
    "os.chdir": _Event(FileUse.LOOK, (0,)),
    "os.listdir": _Event(FileUse.LIST, (0,)),
    "os.scandir": _Event(FileUse.LIST, (0,)),
    "os.mkdir": _Event(FileUse.WRITE, (0,), (2,)),
    "os.remove": _Event(FileUse.WRITE, (0,), (1,)),
    "os.symlink": _Event(FileUse.WRITE, (1,), (2,)),
    "os.rename": _Event(FileUse.MOVE, (0, 1), (2, 3)),
    "os.rmdir": _Event(FileUse.MOVE, (0,), (1,)),
    "shutil.rmtree": _Event(FileUse.MOVE, (0,)),
    "shutil.copyfile": _Event(FileUse.READ, (0,)),
    "shutil.copymode": _Event(FileUse.READ, (0,)),
}
# These raise no audit event. Those of `os.path` call `os.stat`, except where they are written in C.
_LOOKING = {os: ("stat", "lstat", "access", "readlink"), os.path: ("exists", "lexists", "isfile", "isdir")}


def watch_files(link: Link, listener: FileListener) -> None:
    """From now on, `listener` is called before each use of a file through Python."""

    def tell(use: FileUse, path: Any, dir_fd: int | None = None) -> None:
        __tracebackhide__ = True
        try:
            name = _absolute(path, dir_fd) if use is FileUse.LIST or not isinstance(path, int) else ""
        except (TypeError, OSError):
            return  # the real function will refuse it too
        if name:
            listener(use, name)

    def observe(event: str, arguments: tuple[Any, ...]) -> None:
        __tracebackhide__ = True
        if event == "open":
            tell(FileUse.WRITE if arguments[2] & WRITING_FLAGS else FileUse.READ, arguments[0])
        elif event == "sqlite3.connect":
            name, is_read_only = database_file(arguments[0])
            if name:
                # What was committed last may still lie in a journal beside the database.
                for ending in "-wal", "-journal":
                    tell(FileUse.LOOK, name + ending)
                tell(FileUse.READ if is_read_only else FileUse.WRITE, name)
        else:
            use, paths, folders = _EVENTS[event]
            for number, position in enumerate(paths):
                tell(use, arguments[position], arguments[folders[number]] if folders else None)

    link.observe(["open", "sqlite3.connect", *_EVENTS], observe)
    for module, names in _LOOKING.items():
        for name in names:
            if isinstance(function := getattr(module, name), BuiltinFunctionType):
                replace_in_os(module, name, _telling(function, tell))
    use_current_lstat()


def replace_in_os(module: Any, name: str, replacement: Callable[..., Any]) -> None:
    # `shutil` and `os.fwalk` ask these sets what a function can do.
    for able in os.supports_fd, os.supports_dir_fd, os.supports_follow_symlinks, os.supports_effective_ids:
        if getattr(module, name) in able:
            able.add(replacement)
    setattr(module, name, replacement)


def _absolute(path: Any, dir_fd: int | None) -> str:
    if isinstance(path, int):
        return readlink(f"/proc/self/fd/{path}")
    name = "." if path is None else fsdecode(path)
    if isabs(name):
        return name
    return join(getcwd() if dir_fd is None or dir_fd < 0 else _absolute(dir_fd, None), name)


def _telling(function: Callable[..., Any], tell: Callable[..., None]) -> Callable[..., Any]:
    """A stand-in for a function such as `os.stat`, which first tells of the path that it is given."""

    @functools.wraps(function)
    def look(path: Any, *more: Any, **options: Any) -> Any:
        __tracebackhide__ = True
        tell(FileUse.LOOK, path, options.get("dir_fd"))
        return function(path, *more, **options)

    return look
