"""Which files a job may read and write. The audit hook and Landlock both enforce this one policy."""

import os
import sys
from collections.abc import Iterable
from functools import cache

from collaudo.base import unmocked
from collaudo.sandbox.lending import borrowed_paths

_SYSTEM = (
    "/usr", "/lib", "/lib64", "/etc", "/dev/urandom", "/dev/zero", "/sys/devices/system/cpu",
    "/sys/fs/cgroup", "/proc/cpuinfo", "/proc/meminfo",
)  # fmt: skip
_TERMINALS_AND_SINKS = "/dev/ptmx", "/dev/tty", "/dev/full", "/dev/zero"


def real(path: str | bytes) -> str:
    return str(unmocked.path.normcase(unmocked.path.realpath(os.fsdecode(path))))


def is_within(path: str, folder: str) -> bool:
    return path == folder or path.startswith(folder.rstrip(os.sep) + os.sep)


@cache
def installation() -> frozenset[str]:
    """The folders and files that Python itself needs to read."""
    system = [os.environ["SYSTEMROOT"]] if sys.platform == "win32" else _SYSTEM
    # A frozen program keeps its modules inside its executable.
    prefixes = {real(sys.prefix), real(sys.base_prefix)}
    others = {real(path) for path in (*sys.path, *borrowed_paths(), sys.executable, *system) if path}
    return frozenset(prefixes | {path for path in others if not any(is_within(path, p) for p in prefixes)})


class Access:
    """Of the readable and hidden paths that hold a file, the innermost decides."""

    def __init__(
        self,
        folder: str,
        readable: Iterable[bytes] | None,
        hidden: Iterable[bytes],
        *,
        own_project: bool = False,
        starts_python: bool = False,
    ) -> None:
        self.own_project = own_project
        self.starts_python = starts_python
        # Under Wine, the null device's short name and its full one lead to different paths.
        null_device = real(os.devnull), real(os.path.abspath(os.devnull))
        self.writable = {real(folder), *null_device, *(_TERMINALS_AND_SINKS if own_project else ())}
        self.reads_by_default = readable is None
        self.hidden = {real(path) for path in hidden}
        self.links: set[str] = set()
        """Where a symbolic link to a file outside may be made. Nothing can be written through one."""
        self.readable = (
            ({real(path) for path in readable or ()} - self.hidden) | installation() | self.writable
        )

    @property
    def reads_everything(self) -> bool:
        return self.reads_by_default and not self.hidden

    def may_write(self, path: str) -> bool:
        path = real(path)
        return any(is_within(path, folder) for folder in self.writable)

    def may_read(self, path: str) -> bool:
        path = real(path)
        while path not in self.readable:
            if path in self.hidden:
                return False
            path, name = unmocked.path.split(path)
            if not name:
                return self.reads_by_default
        return True
