"""What Windows enforces, through Job Objects: memory, no further processes, and death with the parent."""

import sys

assert sys.platform == "win32"

import ctypes
from ctypes import wintypes
from functools import cache

from collaudo.sandbox.access import Access
from collaudo.sandbox.messages import Limits

_EXTENDED_LIMIT_INFORMATION = 9
_ACTIVE_PROCESS = 0x8
_PROCESS_MEMORY = 0x100
_DIE_ON_UNHANDLED_EXCEPTION = 0x400
_KILL_ON_JOB_CLOSE = 0x2000
_SET_QUOTA_AND_TERMINATE = 0x101

_kernel = ctypes.WinDLL("kernel32", use_last_error=True)
_kernel.CreateJobObjectW.restype = _kernel.OpenProcess.restype = wintypes.HANDLE
_kernel.GetCurrentProcess.restype = wintypes.HANDLE


class _JobLimits(ctypes.Structure):
    """JOBOBJECT_EXTENDED_LIMIT_INFORMATION."""

    _fields_ = [
        ("user_time_limits", ctypes.c_int64 * 2),
        ("flags", wintypes.DWORD),
        ("working_set_sizes", ctypes.c_size_t * 2),
        ("active_processes", wintypes.DWORD),
        ("affinity", ctypes.c_size_t),
        ("priority_and_scheduling", wintypes.DWORD * 2),
        ("io_counters", ctypes.c_uint64 * 6),
        ("process_memory", ctypes.c_size_t),
        ("job_memory_and_peaks", ctypes.c_size_t * 3),
    ]


class _Memory(ctypes.Structure):
    """PROCESS_MEMORY_COUNTERS."""

    _fields_ = [
        ("size_and_faults", wintypes.DWORD * 2),
        ("working_set_and_pools", ctypes.c_size_t * 6),
        ("committed", ctypes.c_size_t),
        ("peak_committed", ctypes.c_size_t),
    ]


def prepare() -> None:
    """Does in the spare what would otherwise delay its job."""
    _own_job()


def confines_children() -> bool:
    return False


def confine(limits: Limits, access: Access) -> None:
    # Only this process holds the Job Object, so it is closed when this process ends.
    children = _KILL_ON_JOB_CLOSE if access.own_project or access.starts_python else _ACTIVE_PROCESS
    process = wintypes.HANDLE(_kernel.GetCurrentProcess())
    memory = _Memory()
    _check(_kernel.K32GetProcessMemoryInfo(process, ctypes.byref(memory), ctypes.sizeof(memory)))
    _limit(
        _own_job(),
        _JobLimits(
            flags=children | _PROCESS_MEMORY | _DIE_ON_UNHANDLED_EXCEPTION,
            active_processes=1,
            process_memory=memory.committed + limits.memory_mb * 2**20,
        ),
    )
    _check(_kernel.AssignProcessToJobObject(_own_job(), process))


def tie_to_this_process(pid: int) -> None:
    process = wintypes.HANDLE(_check(_kernel.OpenProcess(_SET_QUOTA_AND_TERMINATE, False, pid)))
    try:
        _check(_kernel.AssignProcessToJobObject(_job_of_children(), process))
    finally:
        _kernel.CloseHandle(process)


@cache
def _own_job() -> wintypes.HANDLE:
    return _new_job()


@cache
def _job_of_children() -> wintypes.HANDLE:
    """Its handle is never closed: Windows does that, and so ends the children, however this process ends."""
    job = _new_job()
    _limit(job, _JobLimits(flags=_KILL_ON_JOB_CLOSE))
    return job


def _new_job() -> wintypes.HANDLE:
    return wintypes.HANDLE(_check(_kernel.CreateJobObjectW(None, None)))


def _limit(job: wintypes.HANDLE, limits: _JobLimits) -> None:
    size = ctypes.sizeof(limits)
    _check(_kernel.SetInformationJobObject(job, _EXTENDED_LIMIT_INFORMATION, ctypes.byref(limits), size))


def _check(result: int | None) -> int:
    if not result:
        raise ctypes.WinError(ctypes.get_last_error())
    return result
