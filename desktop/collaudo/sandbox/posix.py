"""What the kernel enforces outside Windows: resource limits and, on Linux, Landlock."""

import sys

assert sys.platform != "win32"

import ctypes
import os
import resource
import signal
import threading
from collections.abc import Iterator
from contextlib import suppress
from functools import cache
from time import sleep
from typing import Any

from collaudo.adapters.landlock_internals import close_ruleset
from collaudo.adapters.python_internals import allow_another_start
from collaudo.sandbox.access import Access, is_within
from collaudo.sandbox.messages import Limits

_PR_SET_PDEATHSIG, _PR_SET_CHILD_SUBREAPER = 1, 36
_MB = 2**20
_THREAD_TRIES, _THREAD_WAIT_SECONDS = 100, 0.005
_SEMAPHORES = "/dev/shm"
_TERMINALS = "/dev/pts"


def prepare() -> None:
    """Does in the warm worker what each job would otherwise repeat."""
    # A thread's stack counts as memory, and the usual 8 MB would leave room for few threads.
    threading.stack_size(2 * _MB)
    _wait_for_room_to_start_threads()
    resource.setrlimit(resource.RLIMIT_CORE, (0, 0))
    if sys.version_info >= (3, 14):
        import multiprocessing  # noqa: F401 (most jobs change its start method)
    if sys.platform == "linux":
        ctypes.pythonapi.prctl  # noqa: B018 (looks it up)
    if _has_landlock():
        # The library binds its C functions, and makes each combination of flags, on first use.
        close_ruleset(_ruleset(Access(os.getcwd(), (), ())))


def _wait_for_room_to_start_threads() -> None:
    """A thread's stack is given back a moment after `join` returns, and later still on a busy machine.

    With stacks so large that the limit on memory has room for only one, the next would start by chance.
    """
    start = threading.Thread.start

    def start_when_possible(thread: threading.Thread) -> None:
        for _ in range(_THREAD_TRIES):
            try:
                return start(thread)
            except RuntimeError as error:
                if error.args != ("can't start new thread",):
                    raise
            allow_another_start(thread)
            sleep(_THREAD_WAIT_SECONDS)
        return start(thread)

    threading.Thread.start = start_when_possible  # type: ignore[method-assign,assignment]


def die_with_parent() -> None:
    if sys.platform == "linux":
        ctypes.pythonapi.prctl(_PR_SET_PDEATHSIG, signal.SIGKILL)


def adopt_orphans() -> None:
    """From now on, a descendant whose parent ends becomes a child of this process, so it cannot get lost."""
    if sys.platform == "linux":
        ctypes.pythonapi.prctl(_PR_SET_CHILD_SUBREAPER, 1)


def confines_children() -> bool:
    """Whether any program that a job starts is kept from writing outside, as the job is."""
    return _has_landlock()


def confine(limits: Limits, access: Access) -> None:
    if access.own_project or access.starts_python:
        adopt_orphans()
    _lower(resource.RLIMIT_FSIZE, limits.file_mb * _MB)
    if sys.platform == "linux":
        with open("/proc/self/statm", "rb") as sizes:
            held = int(sizes.read().split()[5]) * resource.getpagesize()
        _lower(resource.RLIMIT_DATA, held + limits.memory_mb * _MB)
    if _has_landlock():
        ruleset = _ruleset(access)
        ctypes.set_errno(0)
        ruleset.apply()


def _lower(kind: int, limit: int) -> None:
    current, _ = resource.getrlimit(kind)
    if current == resource.RLIM_INFINITY or limit < current:
        resource.setrlimit(kind, (limit, limit))


@cache
def _has_landlock() -> bool:
    if sys.platform != "linux":
        return False
    import landlock

    try:
        # Version 1 cannot allow a file to be moved between two folders of the job's own.
        return bool(landlock.landlock_abi_version() >= 2)
    except (OSError, ValueError):
        return False


def _ruleset(access: Access) -> Any:
    from landlock import FSAccess, Ruleset

    handled = FSAccess.all()
    if access.reads_everything:
        handled &= ~(FSAccess.READ_FILE | FSAccess.READ_DIR)
    if access.own_project:
        handled &= ~FSAccess.EXECUTE
    ruleset = Ruleset(handled)
    on_files = FSAccess.all_file()

    def allow(path: str, rights: FSAccess) -> None:
        with suppress(OSError):
            # The library takes any errno left over from an earlier call for a failure.
            ctypes.set_errno(0)
            ruleset.allow(path, rules=rights if os.path.isdir(path) else rights & on_files)

    for path in access.writable:
        allow(path, handled & ~FSAccess.EXECUTE)
    # The C library keeps a `multiprocessing.Lock` here. The audit hook still refuses to `open` a file in it.
    allow(_SEMAPHORES, handled & (on_files | FSAccess.MAKE_REG | FSAccess.REMOVE_FILE) & ~FSAccess.EXECUTE)
    if access.own_project:
        allow(_TERMINALS, handled & on_files)  # for `os.openpty`
    for program in _python_and_its_loader() if access.starts_python else ():
        allow(program, FSAccess.EXECUTE)
    if not access.reads_everything:
        whole = FSAccess.READ_FILE | FSAccess.READ_DIR
        for root in access.readable | ({"/"} if access.reads_by_default else set()):
            for path, is_whole in _around(root, access.hidden):
                allow(path, whole if is_whole else FSAccess.READ_DIR)
    return ruleset


def _python_and_its_loader() -> set[str]:
    """The kernel runs a program through the dynamic loader, such as /lib64/ld-linux-x86-64.so.2."""
    with open("/proc/self/maps") as maps:
        mapped = {line.rstrip("\n").split(maxsplit=5)[-1] for line in maps}
    return {sys.executable, *(path for path in mapped if os.path.basename(path).startswith("ld-"))}


def _around(path: str, hidden: set[str]) -> Iterator[tuple[str, bool]]:
    """Landlock can only allow, so a folder that holds something hidden is allowed entry by entry."""
    inside = {other for other in hidden if other != path and is_within(other, path)}
    yield path, not inside
    if inside:
        with suppress(OSError), os.scandir(path) as entries:
            for entry in entries:
                if entry.path not in inside and not entry.is_symlink():
                    yield from _around(entry.path, inside)
