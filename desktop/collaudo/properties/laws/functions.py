"""A function as the laws see it: its domain, what it did there, and how the written file calls it."""

import math
from collections.abc import Iterator
from dataclasses import dataclass, field
from decimal import Decimal
from fractions import Fraction
from functools import cached_property
from typing import Any

from collaudo.properties.engine import Specimen
from collaudo.properties.laws.promises import Wording
from collaudo.properties.laws.strategies import Bounds
from collaudo.properties.live import same

Row = tuple[Specimen, ...]

NUMBER = "number"


@dataclass
class Sample:
    arguments: list[Any]
    result: Any
    left_as: Any
    """The main argument after the call."""


@dataclass
class Function:
    name: str
    wording: Wording
    code: str
    """Its source, and that of the module's functions that it calls."""
    callee: str
    """How the file spells it."""
    given: dict[str, str]
    """The strategy of each required parameter."""
    bounds: list[Bounds]
    annotated: bool
    main: int
    """The position of the argument that it works on: the first that is not `self`."""
    rows: list[Row] = field(default_factory=list)
    samples: list[Sample] = field(default_factory=list)
    runner: str = ""
    """The callee, or a helper that makes it return its result, spare its arguments and reject by `reject`."""
    in_place: bool = False
    lazy: bool = False
    hangs: bool = False
    by_example: bool = False
    """Whether its domain is only a list of texts that it was seen to accept."""
    limits: tuple[str, str] | None = None
    """The two arguments that are a lower and an upper limit."""
    changes_arguments: bool = False
    comparable: bool = True
    """Whether two calls with the same arguments give equal results."""
    refusals: list[str] = field(default_factory=list)
    """The exceptions that it raises on purpose."""
    crashes: list[str] = field(default_factory=list)
    """The other exceptions that it raises in its domain."""
    documented: list[str] = field(default_factory=list)
    """The exceptions that its docstring names."""
    suspect: tuple[dict[str, str], Row] | None = None
    """A wider domain, and an input in it, on which it crashed."""

    @property
    def names(self) -> list[str]:
        return list(self.given)

    @property
    def x(self) -> str:
        return self.names[self.main]

    def call(self, *arguments: str) -> str:
        """The given arguments in place of the main one and those after it."""
        names = self.names
        names[self.main : self.main + len(arguments)] = arguments
        return f"{self.runner}({', '.join(names)})"

    def equal(self, left: str, right: str) -> str:
        return f"{left} == close_to({right})" if self.inexact else f"{left} == {right}"

    @cached_property
    def inexact(self) -> bool:
        return any(is_inexact(sample.result) for sample in self.samples)

    @cached_property
    def kinds(self) -> list[str]:
        return [common_kind(sample.arguments[at] for sample in self.samples) for at in range(len(self.given))]

    @property
    def takes(self) -> str:
        return self.kinds[self.main]

    @cached_property
    def gives(self) -> str:
        return common_kind(sample.result for sample in self.samples)

    @cached_property
    def is_trivial(self) -> bool:
        """Whether it always gives the same, or what it was given. Most laws are true of such a function."""
        results = [sample.result for sample in self.samples]
        return all(same(one, results[0]) for one in results) or any(
            all(same(sample.result, sample.arguments[at]) for sample in self.samples)
            for at in range(len(self.given))
        )

    def often(self, test: Any) -> bool:
        """Whether enough calls, each given as main argument and result, could have told against a law."""
        return sum(bool(test(sample.arguments[self.main], sample.result)) for sample in self.samples) >= 10


def is_inexact(value: Any) -> bool:
    """Whether it holds floats, and is flat enough for `pytest.approx`."""
    items = (
        list(value.values())
        if isinstance(value, dict)
        else value
        if isinstance(value, list | tuple)
        else [value]
    )
    return any(isinstance(item, float) for item in items) and not any(
        isinstance(i, list | tuple | dict) for i in items
    )


def is_bulky(value: Any) -> bool:
    if isinstance(value, int):
        return value.bit_length() > 2000
    if isinstance(value, float):
        return not math.isfinite(value)
    return isinstance(value, str | bytes | list | tuple | set | dict) and len(value) > 2000


def common_kind(values: Iterator[Any], depth: int = 0) -> str:
    """A type with its elements', such as `list[number]`; or `mixed`. It is empty if there are no values."""
    found = list(values)
    names = {NUMBER if type(one) in (int, float, Decimal, Fraction) else type(one).__name__ for one in found}
    if len(names) != 1:
        return "mixed" if names else ""
    name = names.pop()
    if depth < 3 and isinstance(found[0], list | tuple | set | frozenset | dict):
        return f"{name}[{common_kind((item for one in found[:60] for item in one), depth + 1)}]"
    return name


def is_sequence(kind: str) -> bool:
    return kind.startswith(("list[", "tuple[", "deque"))


def is_sized(kind: str) -> bool:
    return "[" in kind or kind in ("str", "bytes", "deque")
