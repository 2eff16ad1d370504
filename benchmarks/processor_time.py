"""Times work by the clock, and by the processor time of all the processes that it starts. Only for Linux."""

import ctypes
import time
from contextlib import suppress
from typing import NamedTuple

import psutil

PR_SET_CHILD_SUBREAPER = 36


def adopt_orphans():
    """Otherwise the time of a process would be lost if its parent ended first."""
    ctypes.CDLL(None).prctl(PR_SET_CHILD_SUBREAPER, 1, 0, 0, 0)


class Cost(NamedTuple):
    seconds: float
    processor: float

    @classmethod
    def so_far(cls, with_this_process=False):
        own = psutil.Process()
        used = sum(own.cpu_times()[0 if with_this_process else 2 : 4])
        for process in own.children(recursive=True):
            with suppress(psutil.Error):
                used += sum(process.cpu_times()[:4])
        return cls(time.perf_counter(), used)

    def since(self, start):
        return Cost(self.seconds - start.seconds, self.processor - start.processor)

    def each(self, count):
        return Cost(self.seconds / count, self.processor / count)

    def times(self, other):
        by_clock, by_processor = self.seconds / other.seconds, self.processor / other.processor
        return f"{by_clock:.1f}x, or {by_processor:.1f}x in processor time"
