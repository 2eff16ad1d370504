"""The processes that a job has started, as Linux tells of them, and the end of those that outlive it."""

import os
import signal
import sys
from collections.abc import Container
from contextlib import suppress
from io import FileIO


def is_descendant(pid: int, ancestor: int) -> bool:
    """Also true of the ancestor itself. Where there is no /proc, it is true of nothing else."""
    while pid and pid != ancestor:
        pid, _ = _parent_and_group(pid)
    return pid == ancestor


def has_ended(pid: int) -> bool:
    """False where the system does not say."""
    return sys.platform == "linux" and not os.path.exists(f"/proc/{pid}")


def group_members(group: int) -> list[int]:
    if sys.platform != "linux":
        return [group]
    everyone = [int(name) for name in os.listdir("/proc") if name.isdigit()]
    return [pid for pid in everyone if _parent_and_group(pid)[1] == group]


def end_orphans(jobs: Container[int]) -> None:
    """Kills each child of this process that is not one of `jobs`, and then the children that those leave."""
    if sys.platform == "linux":
        while orphans := [pid for pid in _children() if pid not in jobs]:
            for pid in orphans:
                with suppress(OSError):
                    os.kill(pid, signal.SIGKILL)
                with suppress(ChildProcessError):  # a signal may call this function again meanwhile
                    os.waitpid(pid, 0)


def _children() -> list[int]:
    try:
        with FileIO(f"/proc/self/task/{os.getpid()}/children") as children:
            return list(map(int, children.readall().split()))
    except OSError:
        return []


def _parent_and_group(pid: int) -> tuple[int, int]:
    try:
        with FileIO(f"/proc/{pid}/stat") as status:
            # The line reads "pid (name) state parent group …", and the name may hold anything.
            _, parent, group, *_ = status.readall().rpartition(b")")[2].split()
    except (OSError, ValueError):
        return 0, 0
    return int(parent), int(group)
