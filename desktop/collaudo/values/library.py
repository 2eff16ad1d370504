"""The standard library's value types, each with the arguments that build it again."""

import datetime
from collections import deque
from collections.abc import Callable
from decimal import Decimal
from fractions import Fraction
from pathlib import Path, PurePosixPath, PureWindowsPath
from types import SimpleNamespace
from typing import Any

Arguments = tuple[tuple[object, ...], dict[str, object]]


def _clock(time: Any) -> tuple[int, ...]:
    return time.hour, time.minute, *((time.second, time.microsecond) if time.microsecond else (time.second,))


def _bounds(span: range) -> tuple[int, ...]:
    if span.step != 1:
        return span.start, span.stop, span.step
    return (span.start, span.stop) if span.start else (span.stop,)


def _given(**keywords: object) -> dict[str, object]:
    return {name: value for name, value in keywords.items() if value}


ARGUMENTS: dict[type, Callable[[Any], Arguments]] = {
    complex: lambda z: ((z.real, z.imag), {}),
    Decimal: lambda number: ((Decimal.__str__(number),), {}),
    Fraction: lambda number: ((number.numerator, number.denominator), {}),
    bytearray: lambda data: ((bytes(data),), {}),
    range: lambda span: (_bounds(span), {}),
    slice: lambda span: ((span.start, span.stop, span.step), {}),
    deque: lambda queue: ((list(deque.__iter__(queue)),), {}),
    datetime.datetime: lambda at: ((at.year, at.month, at.day, *_clock(at)), _given(tzinfo=at.tzinfo)),
    datetime.date: lambda day: ((day.year, day.month, day.day), {}),
    datetime.time: lambda at: (_clock(at), _given(tzinfo=at.tzinfo)),
    datetime.timedelta: lambda t: ((), _given(days=t.days, seconds=t.seconds, microseconds=t.microseconds)),
    datetime.timezone: lambda zone: ((zone.utcoffset(None),), {}),
    Path: lambda path: ((path.as_posix(),), {}),
    PurePosixPath: lambda path: ((path.as_posix(),), {}),
    PureWindowsPath: lambda path: ((path.as_posix(),), {}),
    SimpleNamespace: lambda names: ((), dict(vars(names))),
}


def public_module(cls: type) -> str:
    return cls.__module__.partition("._")[0] if cls in ARGUMENTS else str(cls.__module__)


CONSTRUCTORS = {(public_module(cls), cls.__name__): cls for cls in ARGUMENTS}
