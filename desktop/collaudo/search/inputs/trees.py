"""An input is a recipe, not a value: each execution builds it afresh, and a test spells it out.

Immutable scalars stand for themselves, a `Name` for what it names, and the rest is one of these nodes.
"""

import enum
from collections.abc import Callable, Iterator
from typing import Any

from msgspec import Struct

from collaudo.search.shapes import Guess, Name, Operation, Parameter

Input = Any


class Absent(enum.Enum):
    OMITTED = enum.auto()


OMITTED = Absent.OMITTED


class Box(Struct, frozen=True):
    """A container, of one of the kinds of `Shape`. The items of a dict are tuples of key and value."""

    kind: str
    items: tuple[Input, ...]
    keys: tuple[str, ...] = ()


class Code(Struct, frozen=True):
    """A fixed expression, and the one import that it may need."""

    source: str
    uses: Name | None = None


class Earlier(Struct, frozen=True):
    """One of the objects of a class that the case has made so far, counted round and round."""

    cls: Name
    index: int = 0


class Call(Struct, frozen=True):
    """One input, and the guess that it follows, for each parameter."""

    operation: Operation
    items: tuple[Input, ...]
    guesses: tuple[Guess, ...]


Case = tuple[Call, ...]


def walk(inputs: tuple[Input, ...]) -> list[Input]:
    """Every node, the outer ones first."""
    nodes = list(inputs)
    for node in nodes:
        if type(node) is Box or type(node) is Call:
            nodes += node.items
    return nodes


def with_items(node: Box | Call, items: tuple[Input, ...]) -> Input:
    if isinstance(node, Box):
        return Box(node.kind, items, node.keys)
    return Call(node.operation, items, node.guesses)


def put(items: tuple[Input, ...], position: int, item: Input) -> tuple[Input, ...]:
    return (*items[:position], item, *items[position + 1 :])


def replaced(case: Case, old: Input, new: Input, chosen: Callable[[], bool] = lambda: True) -> Case:
    """With a new scalar in the place of an old one, at any depth."""

    def swapped(node: Input) -> Input:
        if type(node) is Box or type(node) is Call:
            return with_items(node, tuple(map(swapped, node.items)))
        return new if type(node) is type(old) and node == old and chosen() else node

    return tuple(map(swapped, case))


def guesses_in(case: Case) -> Iterator[tuple[Guess, Parameter]]:
    for node in walk(case):
        if type(node) is Call:
            for guess, parameter, item in zip(
                node.guesses, node.operation.parameters, node.items, strict=True
            ):
                if item is not OMITTED:
                    yield guess, parameter


def is_well_typed(case: Case) -> bool:
    return all(guess.accepted for guess, _ in guesses_in(case))


def size(case: Case) -> int:
    """The one measure of simplicity: roughly the characters that a reader has to take in."""
    total = 0
    for node in walk(case):
        if type(node) is Call:
            total += 12
        elif type(node) in (Box, Earlier, Name, Code):
            total += 3
        elif type(node) is int:
            total += 2 + node.bit_length() // 3
        elif node is not OMITTED:
            total += 1 + len(repr(node))
    return total


def from_value(value: Any) -> Input:
    """The input for a value of built-in types."""
    if isinstance(value, dict):
        return Box("dict", tuple(Box("tuple", (from_value(key), from_value(value[key]))) for key in value))
    if isinstance(value, set | frozenset):
        return Box(type(value).__name__, tuple(map(from_value, sorted(value, key=repr))))
    if isinstance(value, list | tuple):
        return Box(type(value).__name__, tuple(map(from_value, value)))
    return value
