"""The stand-in for pytest's `tmp_path`, in which cases run when they are to become tests."""

import os
import stat
import sys
from collections.abc import Callable
from pathlib import Path
from typing import Any

from collaudo.hosting.file_use import FileUse
from collaudo.hosting.host import Host
from collaudo.sandbox import Forbidden
from collaudo.sandbox.access import is_within

HOME_VARIABLES = ("HOME", "USERPROFILE")
MAX_DATA_FILES = 50
MAX_DESCRIPTOR = 64


class TmpFolder:
    """Notes what a written test's fixture has to prepare, and refuses what no fixture could make safe.

    Make it before the module is imported, and call `enter` afterwards.
    """

    def __init__(self, host: Host, module: Path) -> None:
        self.is_used = False
        """Whether any case has used a file in it."""
        self.data_files: set[str] = set()
        """The files beside the module that cases have opened by a relative name."""
        self._host = host
        self._mount = host.copy.mount(module.parent, levels_above=0)
        self.path = self._mount.copy
        self._home_at_import = host.copy.new_folder()
        os.environ.update(dict.fromkeys(HOME_VARIABLES, self._home_at_import))

    def enter(self) -> None:
        os.environ.update(dict.fromkeys(HOME_VARIABLES, self.path))
        self._host.copy.enter(self.path)
        self._host.copy.listeners.append(self._notice)

    def _notice(self, use: FileUse, path: str) -> None:
        if not self._host.is_calling:
            return
        link = self._host.link
        if is_within(path, self.path):
            self.is_used = True
            original = self._mount.original_of(path)
            is_data = use is not FileUse.LIST and os.path.isfile(original) and link.access.may_read(original)
            if is_data and len(self.data_files) < MAX_DATA_FILES:
                self.data_files.add(Path(path).relative_to(self.path).as_posix())
        # No fixture can redirect a path that was worked out at import, so a test would use the real file.
        elif is_within(path, self._home_at_import) and use is not FileUse.LOOK:
            link.refuse(Forbidden.REAL_FILE, "~" + path.removeprefix(self._home_at_import))
        elif use in (FileUse.WRITE, FileUse.MOVE) and (mount := self._host.copy.mount_holding(path)):
            link.refuse(Forbidden.REAL_FILE, mount.original_of(path))


def protect_descriptors(host: Host) -> None:
    """A number that was only a guess at a file's name would open, and close, one of the worker's pipes."""
    ours = {descriptor for descriptor in range(3, MAX_DESCRIPTOR) if _is_pipe(descriptor)}

    def check(event: str, arguments: tuple[Any, ...]) -> None:
        if host.is_calling and isinstance(arguments[0], int):
            # Between this function and whoever called `open` stands the sandbox's hook.
            caller = sys._getframe(2).f_globals.get("__name__", "")
            if arguments[0] in ours or caller.partition(".")[0] not in ("tempfile", "os"):
                raise TypeError("a file descriptor")

    def guarded(function: Callable[..., Any]) -> Callable[..., Any]:
        def call(*arguments: Any, **keywords: Any) -> Any:
            if host.is_calling and arguments and type(arguments[0]) is int and arguments[0] in ours:
                raise TypeError("a file descriptor")
            return function(*arguments, **keywords)

        return staticmethod(call)  # like a built-in, it may be kept in a class

    # These raise no audit event.
    for name in "close", "read", "write":
        setattr(os, name, guarded(getattr(os, name)))
    host.link.observe(["open"], check)


def _is_pipe(descriptor: int) -> bool:
    try:
        mode = os.fstat(descriptor).st_mode
    except OSError:
        return False
    return stat.S_ISFIFO(mode) or stat.S_ISSOCK(mode)
