"""Treats a program that a test starts as the answer is treated in the test's own process."""

import sys
from contextlib import suppress
from pathlib import Path
from types import TracebackType

import msgspec

from collaudo.hosting.seeding import seed_random


def begin(notes: str) -> None:
    """Runs first in the program's process. `notes` is the file in which to leave word of an obstacle."""

    def note_obstacle(kind: type[BaseException], error: BaseException, trace: TracebackType | None) -> None:
        sys.__excepthook__(kind, error, trace)
        with suppress(Exception):
            from collaudo.exam.student.obstacles import obstacle_behind

            if obstacle := obstacle_behind(error):
                Path(notes).write_bytes(msgspec.msgpack.encode(obstacle))

    seed_random()
    sys.excepthook = note_obstacle
