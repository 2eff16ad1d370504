"""What the window and the console's process say to each other."""

import enum

from msgspec import Struct

from collaudo.stepping.recording import RecordedRun

CONSOLE_WORKER = "collaudo.stepping.console_worker"


class ProgramFile(Struct, frozen=True):
    """A Python file to run."""

    name: str
    text: str
    folder: bytes = b""
    """Where it is saved. Empty for a draft."""
    beside: dict[str, str] = {}
    """For a draft, the files to put beside it, by name."""


class Awaited(enum.Enum):
    """What the console's process needs next."""

    NOTHING = enum.auto()  # it is still running
    INPUT = enum.auto()
    STATEMENT = enum.auto()
    MORE_LINES = enum.auto()  # of a statement that is not complete


class ConsoleNews(Struct, frozen=True):
    printed: list[tuple[str, bool]]
    """Each text, with whether it went to the standard error."""
    awaited: Awaited = Awaited.NOTHING
    recording: RecordedRun | None = None
    """Of the program, or of the last statement that called it."""
    breakpoint: int | None = None
    """The step of a `breakpoint()` that has just been passed."""
