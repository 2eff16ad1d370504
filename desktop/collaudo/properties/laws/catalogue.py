"""What a law is. The laws themselves are the entries of `LAWS` in function_laws.py and class_laws.py."""

import enum
from collections.abc import Callable, Iterable, Sequence
from dataclasses import dataclass, field
from typing import Generic, TypeVar

from collaudo.properties.results import Words

About = TypeVar("About")


class Promise(enum.IntEnum):
    NONE = 0
    NAMED = 1
    """A name promises the law, but not its domain. So it fails only if an ordinary input breaks it."""
    STATED = 2
    """The docstring states it, or the user has confirmed it."""


@dataclass
class Statement:
    """A law as it applies to one function or class, before it is tried."""

    check: str
    """What is asserted. In a law of functions, `result` is the function's result."""
    guard: str = ""
    """The law says nothing unless this is true."""
    fields: dict[str, str] = field(default_factory=dict)
    """For the law's sentence."""
    words: Sequence[Words] = ()
    """A sentence of its own, in place of the law's."""
    partners: Sequence[str] = ()
    """The other functions that it is about, or the methods."""
    body: Sequence[str] = ()
    """The whole test, where it is more than the assertion. `check` then sums it up."""
    promise: Promise = Promise.NONE
    excuse: str = ""
    """Where this is true of a counterexample, the author may have meant it, whatever the name promises."""
    group: str = ""
    """Of the statements in one group, only the first that holds is kept."""


@dataclass(frozen=True)
class Law(Generic[About]):
    key: str
    """The end of its test's name."""
    sentence: str
    statements: Callable[[About], Iterable[Statement]]
    asks: float | None = None
    """If it is true of this share of the inputs but not of all, the user is asked about the exception.

    With 0, the user always is, whatever other questions there are.
    """
    is_basic: bool = False
    """It is easy to read, and so is kept even if a cleverer law says the same and more."""
    is_exact: bool = False
    """It says what the result is. Where one such law holds, others that nearly do are no news."""
    is_last_resort: bool = False
    """It is costly to look for, and is not tried if an exact law holds."""


def equation(left: str, right: str) -> str:
    return f"{left} is {right}" if right in ("True", "False", "None") else f"{left} == {right}"
