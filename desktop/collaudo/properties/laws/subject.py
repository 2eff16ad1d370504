"""What laws are about: a function or a class, with the inputs on which they are tried."""

import copy
import pickle
from abc import ABC, abstractmethod
from typing import Any, NamedTuple

from collaudo.properties.laws.shrinking import Values
from collaudo.properties.laws.strategies import Given
from collaudo.properties.laws.study import Study
from collaudo.properties.results import Words


class InputRow(NamedTuple):
    values: Values
    result: Any = None
    steps: int = 0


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

    def conditions(self) -> list[tuple[str, bool]]:
        """Expressions that may set a law's exceptions apart, each with whether they are edge cases."""
        return []

    def forget_results(self) -> None:
        """The code has changed."""
        self.study.caller.restore_module()


def copied(values: Values) -> Values:
    """The code may change what it is given."""
    try:
        fresh: Values = pickle.loads(pickle.dumps(values))
    except (pickle.PicklingError, AttributeError, TypeError):
        fresh = copy.deepcopy(values)
    return fresh
