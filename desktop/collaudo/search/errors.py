"""Classifies how a call ended: it returned, rejected its input on purpose, crashed or did not end."""

import dis
import enum
import re
import sys
from types import ModuleType, TracebackType

from collaudo.hosting.interrupts import Overdue
from collaudo.measure.probes import OutOfSteps

_LOOKING_UP = re.compile(r"__(get|set|del)item__|pop|remove|delete|index|peek|dequeue")
_OVERSIGHT = re.compile(r"unpack|empty|not in|not found|integer string conversion")
_DECLINED = re.compile("unsupported operand|not supported between")
_RAISE = dis.opmap["RAISE_VARARGS"]


class Ending(enum.Enum):
    RETURNED = enum.auto()
    REJECTED = enum.auto()  # the code raised on purpose
    CRASHED = enum.auto()  # the code raised by accident
    WRONG_TYPE = enum.auto()  # an operation met a value of the wrong type
    RAN_AWAY = enum.auto()  # it ran out of steps, time, stack or memory
    INVALID = enum.auto()  # no test could do this


def module_line(error: BaseException, path: str) -> int | None:
    """The last line of the file at `path` in the error's traceback, or None if it has none."""
    line, trace = None, error.__traceback__
    while trace:
        if trace.tb_frame.f_code.co_filename == path:
            line = trace.tb_lineno
        trace = trace.tb_next
    return line


def is_deliberate(error: BaseException, path: str) -> bool:
    """Whether a `raise` or an `assert` threw it, outside the standard library."""
    trace = origin(error)
    if not trace or (code := trace.tb_frame.f_code).co_code[trace.tb_lasti] != _RAISE:
        return False
    home = trace.tb_frame.f_globals.get("__name__", "").partition(".")[0]
    return code.co_filename == path or (home not in sys.stdlib_module_names and home != "collaudo")


def ending_of(error: BaseException, path: str, documented: str = "") -> Ending:
    """An exception is a rejection if it is deliberate, or if the docstring names it."""
    if isinstance(error, OutOfSteps | Overdue | RecursionError | MemoryError):
        return Ending.RAN_AWAY
    if isinstance(error, ImportError):
        return Ending.INVALID  # it says something about this computer, not about the code
    out_of_input = type(error) is EOFError and not is_deliberate(error, path)
    if out_of_input or not isinstance(error, Exception | SystemExit):
        return Ending.INVALID
    if (trace := origin(error)) and trace.tb_frame.f_code.co_filename == "<input>":
        return Ending.INVALID  # a lambda of ours did not suit
    if isinstance(error, SystemExit | FileNotFoundError) or is_deliberate(error, path):
        return Ending.REJECTED
    if isinstance(error, AttributeError) and type(error.obj) is ModuleType:
        return Ending.CRASHED  # such as a call of something that Python has dropped
    if isinstance(error, TypeError | AttributeError):
        return Ending.WRONG_TYPE
    # `int("x")` turns its input down as well as a `raise` would; `max([])` shows an overlooked case.
    if isinstance(error, ValueError) and not _OVERSIGHT.search(str(error.args[:1])):
        return Ending.REJECTED
    return Ending.REJECTED if type(error).__name__ in documented else Ending.CRASHED


def is_contract(error: BaseException, method: str) -> bool:
    """Whether a method fails as Python's own containers do, such as `pop` with an `IndexError`."""
    if method == "__next__":
        return isinstance(error, StopIteration)
    return isinstance(error, LookupError | ValueError) and bool(_LOOKING_UP.match(method))


def is_declined_operand(error: BaseException) -> bool:
    """Whether it is what Python raises for `a + b` or `a < b` when the method gives `NotImplemented`."""
    return type(error) is TypeError and bool(_DECLINED.search(str(error.args[:1])))


def comes_from(error: BaseException) -> str:
    """The package whose code raised the error."""
    trace = origin(error)
    return str(trace.tb_frame.f_globals.get("__name__", "")).partition(".")[0] if trace else ""


def origin(error: BaseException) -> TracebackType | None:
    """The place in which the error was raised."""
    trace = error.__traceback__
    while trace and trace.tb_next:
        trace = trace.tb_next
    return trace
