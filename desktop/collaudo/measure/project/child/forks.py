"""Runs some work in a fork of this process, so that nothing that the work changes in memory stays."""

import os
import random
import signal
import sys
import threading
import warnings
from collections.abc import Callable
from os import _exit
from typing import NoReturn

from collaudo.sandbox import Cause, Link
from collaudo.sandbox.messages import Frame

if sys.platform != "win32":
    import posix


def can_fork() -> bool:
    """A thread that the project started as it was imported would be missing in the fork."""
    return sys.platform != "win32" and threading.active_count() == 1


def _fork_quietly() -> int:
    """Python warns of a fork among threads. The watchdog's is ours, and no reason for that."""
    assert sys.platform != "win32"
    if threading.active_count() > 1:
        return posix.fork()
    with warnings.catch_warnings(action="ignore"):
        return posix.fork()


def hide_watchdog_from_fork() -> None:
    if sys.platform != "win32":
        os.fork = _fork_quietly


def run_in_fork(link: Link, work: Callable[[], None]) -> None:
    if is_new_fork():
        try:
            work()
        except MemoryError:
            link.end(Frame.BREACH, (Cause.MEMORY, ""))
        except BaseException as error:
            link.end(Frame.BREACH, (Cause.CRASH, f"{error!r:.500}"))
        end_fork()


def is_new_fork() -> bool:
    """Returns twice: True in a new fork, and False in this process once that has called `end_fork`.

    If the fork dies, this process dies the same way, so the parent has only one child to think of.
    """
    if pid := fork():
        wait_for(pid)
    return not pid


def fork() -> int:
    state = random.getstate()
    if not (pid := _fork_quietly()):
        random.setstate(state)  # Python seeds it anew in a fork
    return pid


def wait_for(pid: int) -> None:
    """Returns if that fork calls `end_fork`. If it dies, this process dies the same way."""
    assert sys.platform != "win32"
    status = os.waitstatus_to_exitcode(os.waitpid(pid, 0)[1])
    if status < 0:
        if -status != signal.SIGKILL:
            signal.signal(-status, signal.SIG_DFL)
        signal.raise_signal(-status)
    if status != _ENDED_WELL:
        _exit(status)


_ENDED_WELL = 213
"""Not 0, with which a test may end its process."""


def end_fork() -> NoReturn:
    _exit(_ENDED_WELL)
