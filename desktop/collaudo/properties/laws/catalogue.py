"""What a law is. The laws themselves are the entries of `LAWS` in function_laws.py and class_laws.py."""

from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass, field
from typing import Generic, TypeVar

from collaudo.properties.laws.internals import Row
from collaudo.properties.laws.promises import Promise
from collaudo.properties.laws.scope import snake

Subject = TypeVar("Subject")


@dataclass
class Statement:
    """A law as it applies to one function or class, before it is tried."""

    check: str
    """What is asserted. In a law of functions, `result` is the function's result."""
    promise: Promise = Promise.NONE
    fields: dict[str, str] = field(default_factory=dict)
    """For the law's name and sentence."""
    extra: dict[str, str] = field(default_factory=dict)
    """Variables besides the subject's own, with their strategies."""
    body: Sequence[str] = ()
    """The whole test, where it is more than the assertion; `check` then sums it up."""
    partners: Sequence[str] = ()
    """The other functions that it is about, or the methods."""
    assumed: str = ""
    given: dict[str, str] | None = None
    rows: list[Row] | None = None
    """Another domain than the subject's own, and inputs in it."""


Statements = Iterator[Statement]


@dataclass(frozen=True)
class Law(Generic[Subject]):
    statements: Callable[[Subject], Statements]
    name: str
    sentence: str
    implied_by: Sequence[str]
    """It says nothing new if one of these holds: the key of a law, or several joined by +."""
    slight: bool
    """It is true of most code, and so worth stating only where it kills a mutant."""
    of_pair: bool

    @property
    def key(self) -> str:
        return self.statements.__name__

    def is_implied_by(self, holding: set[str]) -> bool:
        return any(set(keys.split("+")) <= holding for keys in self.implied_by)

    def test_name(self, fields: dict[str, str]) -> str:
        return "test_" + self.name.format(**{key: snake(text) for key, text in fields.items()})


class Catalogue(list[Law[Subject]]):
    """Laws, in the order in which they are tried."""

    def add(
        self, name: str, sentence: str, *implied_by: str, slight: bool = False, of_pair: bool = False
    ) -> Callable[[Callable[[Subject], Statements]], None]:
        """A decorator for the function that says where the law applies, and whether it is promised there."""
        return lambda statements: self.append(Law(statements, name, sentence, implied_by, slight, of_pair))
