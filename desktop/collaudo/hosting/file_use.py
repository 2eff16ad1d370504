"""Notices each file that code is about to use, and how."""

import enum
import functools
import os
from collections.abc import Callable
from os import fsdecode, getcwd
from os.path import isabs, join
from types import BuiltinFunctionType
from typing import Any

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

# Python's audit events, each with its use and the positions of the arguments that are paths.
_EVENTS = {
    **{event: (FileUse.WRITE, positions) for event, positions in CHANGING_EVENTS.items()},
    "os.chdir": (FileUse.LOOK, (0,)),
    "os.listdir": (FileUse.LIST, (0,)),
    "os.scandir": (FileUse.LIST, (0,)),
    "os.mkdir": (FileUse.WRITE, (0,)),
    "os.remove": (FileUse.WRITE, (0,)),
    "os.symlink": (FileUse.WRITE, (1,)),
    "os.rename": (FileUse.MOVE, (0, 1)),
    "os.rmdir": (FileUse.MOVE, (0,)),
    "shutil.rmtree": (FileUse.MOVE, (0,)),
    "shutil.copyfile": (FileUse.READ, (0,)),
    "shutil.copymode": (FileUse.READ, (0,)),
}
# These raise no audit event. Those of `os.path` call `os.stat`, except where they are written in C.
_LOOKING = {os: ("stat", "lstat", "access"), os.path: ("exists", "lexists", "isfile", "isdir")}


def watch_files(link: Link, listener: FileListener) -> None:
    """From now on, `listener` is called before each use of a file through Python."""

    def tell(use: FileUse, path: Any) -> None:
        __tracebackhide__ = True
        try:
            name = "." if path is None else fsdecode(path)
            name = name if isabs(name) else join(getcwd(), name)
        except (TypeError, OSError):
            return  # a file descriptor, or something that the real function will refuse
        listener(use, name)

    def observe(event: str, arguments: tuple[Any, ...]) -> None:
        __tracebackhide__ = True
        if event == "open":
            tell(FileUse.WRITE if arguments[2] & WRITING_FLAGS else FileUse.READ, arguments[0])
        elif event == "sqlite3.connect":
            name, is_read_only = database_file(arguments[0])
            if name:
                tell(FileUse.READ if is_read_only else FileUse.WRITE, name)
        else:
            use, positions = _EVENTS[event]
            for position in positions:
                tell(use, arguments[position])

    link.observe(["open", "sqlite3.connect", *_EVENTS], observe)
    for module, names in _LOOKING.items():
        for name in names:
            if isinstance(function := getattr(module, name), BuiltinFunctionType):
                setattr(module, name, _telling(function, tell))
    use_current_lstat()


def _telling(function: Callable[..., Any], tell: Callable[[FileUse, Any], None]) -> Callable[..., Any]:
    """A stand-in for a function such as `os.stat`, which first tells of the path that it is given."""

    @functools.wraps(function)
    def look(path: Any, *more: Any, **options: Any) -> Any:
        __tracebackhide__ = True
        tell(FileUse.LOOK, path)
        return function(path, *more, **options)

    # `shutil` asks these sets what `os.stat` can do.
    for able in os.supports_fd, os.supports_dir_fd, os.supports_follow_symlinks, os.supports_effective_ids:
        if function in able:
            able.add(look)
    return look
