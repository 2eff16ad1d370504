"""What laws are about: a function or a class, with the inputs on which they are tried."""

import copy
import pickle
from abc import ABC, abstractmethod
from collections import Counter
from collections.abc import Callable, Hashable, Iterable
from typing import Any, NamedTuple

from collaudo.properties.laws.shrinking import Values
from collaudo.properties.laws.strategies import Given
from collaudo.properties.laws.study import Study
from collaudo.properties.results import Words

LONGEST_WRITTEN = 120
"""An input with a longer source is not written into a test."""


class InputRow(NamedTuple):
    values: Values
    result: Any = None
    steps: int = 0
    path: frozenset[int] = frozenset()
    """The pieces of code that ran."""


class OutsideDomain(Exception):
    """A law calls the function with an input that it is not meant for."""


class Subject(ABC):
    def __init__(self, name: str, given: Given, rows: list[InputRow], study: Study) -> None:
        self.name, self.given, self.rows, self.study = name, given, rows, study
        self.names = given.names
        self.domain: list[Words] = []
        self.tried: list[Words] = []
        self.stand_ins: dict[str, Any] = {}
        """What laws call while they are tried, in place of what the written file calls by these names."""
        self.spellings: dict[str, str] = {}
        """How a formula spells those of the written file's names that a reader need not know."""
        self.result_source = ""
        """The call that gives `result`, if the laws speak of one."""

    @abstractmethod
    def row_for(self, values: Values) -> InputRow | None:
        """None for an input outside the domain."""

    @abstractmethod
    def is_ordinary(self, values: Values) -> bool:
        """Whether the input is so plain that any reading of the code's name allows it."""

    @abstractmethod
    def is_telling(self, row: InputRow) -> bool:
        """Whether the input is too large for a law to be true of it by chance."""

    def is_unforeseen(self, values: Values) -> bool:
        """Whether even a plain statement in the docstring may not be meant for the input."""
        return False

    def conditions(self) -> list[tuple[str, bool]]:
        """Expressions that may set a law's exceptions apart, each with whether they are edge cases."""
        return []

    def forget_results(self) -> None:
        """The code has changed."""
        self.study.caller.restore_module()


def one_of_each(
    rows: Iterable[InputRow], kind: Callable[[InputRow], Hashable] = lambda row: repr(row.result)
) -> list[InputRow]:
    """The short inputs: one of each kind, then a second, and so on."""
    counts: Counter[Hashable] = Counter()
    ranked = []
    for row in rows:
        if len(repr(row.values)) < LONGEST_WRITTEN:
            counts[key := kind(row)] += 1
            ranked.append((counts[key], row))
    return [row for _, row in sorted(ranked, key=lambda one: one[0])]


def copied(values: Values) -> Values:
    """The code may change what it is given."""
    try:
        fresh: Values = pickle.loads(pickle.dumps(values))
    except (pickle.PicklingError, AttributeError, TypeError):
        fresh = copy.deepcopy(values)
    return fresh
