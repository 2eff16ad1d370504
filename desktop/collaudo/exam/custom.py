"""Helpers with which a set's `extra.py` writes predicates of its own.

A predicate is a function that takes a case's input, and returns a test and a list of what was expected.
"""

from collections.abc import Callable, Sequence
from typing import Any, NamedTuple

__all__ = [
    "Beskrivelse", "Description", "Vaerdi", "Value", "aekvivalens", "equivalence", "praedikat", "predicate",
]  # fmt: skip


class Value(NamedTuple):
    """The expected value, which is shown in place of each `_` in the text."""

    value: object
    text: str = "_"


class Description(NamedTuple):
    """What was expected, in words. The input is shown in place of each `_`."""

    text: str


class Lazy:
    """The outcome of a call. Forcing it gives the result, or raises what the call raised."""

    def __init__(self, result: object, error: BaseException | None) -> None:
        self._result = result
        self._error = error

    def force(self) -> Any:
        if self._error:
            raise self._error
        return self._result

    __call__ = force


Predicate = Callable[[Any], tuple[Callable[[Lazy], object], Sequence[Value | Description]]]


def predicate(text: str, test: Callable[[Any], object]) -> Predicate:
    """Holds when `test(result)` does."""
    return lambda _: (lambda outcome: test(outcome.force()), [Description(text)])


def equivalence(text: str, compare: Callable[[Any, Any], object], value: object) -> Predicate:
    """Holds when `compare(result, value)` does."""
    return lambda _: (lambda outcome: compare(outcome.force(), value), [Value(value, text)])


Vaerdi, Beskrivelse, praedikat, aekvivalens = Value, Description, predicate, equivalence
