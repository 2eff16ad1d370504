"""The tree that describes one test case: calls, and the inputs that they are given.

An input describes a value without being it, so each run builds it afresh and a test can write it as source.
An immutable scalar stands for itself, a `Name` for what it names, and anything else is one of the nodes here.
A `Case` is a tuple of calls: the last is under test, and the others prepare it.
"""

import enum
from collections.abc import Callable, Iterator
from typing import Any

from msgspec import Struct

from collaudo.search.shapes import COLLECTIONS, Guess, Name, Operation, Parameter, Shape

Input = Any


class Absent(enum.Enum):
    OMITTED = enum.auto()


OMITTED = Absent.OMITTED


class Container(Struct, frozen=True):
    """A container, of one of the kinds of `Shape`. The items of a dict are tuples of key and value."""

    kind: str
    items: tuple[Input, ...]
    keys: tuple[str, ...] = ()


class Snippet(Struct, frozen=True):
    """A fixed expression, such as `lambda x: x > 2`, and the one import that it may need."""

    source: str
    uses: Name | None = None


class Reference(Struct, frozen=True):
    """An object that the case made earlier: number `index` of its class, modulo how many there are."""

    cls: Name
    index: int = 0


class Call(Struct, frozen=True):
    """A call of an operation. For each parameter it has an input, and the guess that it was drawn from."""

    operation: Operation
    items: tuple[Input, ...]
    guesses: tuple[Guess, ...]


Case = tuple[Call, ...]


def walk(inputs: tuple[Input, ...]) -> list[Input]:
    """Every node, the outer ones first."""
    nodes = list(inputs)
    for node in nodes:
        if type(node) is Container or type(node) is Call:
            nodes += node.items
    return nodes


def with_items(node: Container | Call, items: tuple[Input, ...]) -> Input:
    if isinstance(node, Container):
        return Container(node.kind, items, node.keys)
    return Call(node.operation, items, node.guesses)


def put(items: tuple[Input, ...], position: int, item: Input) -> tuple[Input, ...]:
    """A copy of `items` with `item` at `position`."""
    return (*items[:position], item, *items[position + 1 :])


def replaced(case: Case, old: Input, new: Input, chosen: Callable[[], bool] = lambda: True) -> Case:
    """The case with scalar `new` in place of `old`, at any depth, each time that `chosen()` is true."""

    def swapped(node: Input) -> Input:
        if type(node) is Container or type(node) is Call:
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
    """Whether every argument was drawn from a guess that is accepted at present."""
    return all(guess.accepted for guess, _ in guesses_in(case))


def size(case: Case) -> int:
    """The one measure of simplicity: roughly the characters that a reader has to take in."""
    total = 0
    for node in walk(case):
        if type(node) is Call:
            total += 12
        elif type(node) is Container and node.kind in ("standin", "function"):
            total += 15 + sum(map(len, node.keys))  # `SimpleNamespace(…)`, `lambda *args, **kwargs: …`
        elif type(node) is Container and node.kind in ("file", "path") and node.keys:
            total += 30  # the lines that make the folder
        elif type(node) in (Container, Reference, Name, Snippet):
            total += 3
        elif type(node) is int:
            total += 2 + node.bit_length() // 3
        elif node is not OMITTED:
            total += 1 + len(repr(node))
    return total


def from_value(value: Any) -> Input:
    """The input for a value of built-in types."""
    if isinstance(value, dict):
        return Container(
            "dict", tuple(Container("tuple", (from_value(key), from_value(value[key]))) for key in value)
        )
    if isinstance(value, set | frozenset):
        return Container(type(value).__name__, tuple(map(from_value, sorted(value, key=repr))))
    if isinstance(value, list | tuple):
        return Container(type(value).__name__, tuple(map(from_value, value)))
    return value


class CannotDraw(Exception):
    """Nothing builds the class that is named."""


def in_order(items: tuple[Input, ...]) -> tuple[Input, ...]:
    """The items sorted, or as they are if they cannot be compared."""
    try:
        return tuple(sorted(items))
    except (TypeError, ArithmeticError):
        return items


_ALSO = {"tuple": "sequence", "node": "standin"}


def fits(node: Input, shape: Shape) -> bool:
    """Whether the outermost layer of an input is of this shape."""
    if shape.kind == "union":
        return any(fits(node, member) for member in shape.items)
    if shape.kind == "choice":
        return node in shape.hints
    if isinstance(node, Container):
        if shape.kind == "tuple":
            return node.kind == "tuple" and len(node.items) == len(shape.items)
        return shape.kind in (node.kind, _ALSO.get(node.kind)) and node.keys == shape.keys
    if isinstance(node, Call | Reference):
        return shape.linked or shape.name is not None or shape.kind == "result"
    return shape.kind.replace("any", "int") == type(node).__name__.lower().removesuffix("type")


def shapes_inside(node: Container | Call, shape: Shape) -> list[Shape]:
    """The shape of each of a node's items, given the shape that the node fits."""
    if isinstance(node, Call):
        return [guess.shape for guess in node.guesses]
    if shape.kind == "dict":
        return [Shape("tuple", shape.items)] * len(node.items)
    return [shape.items[0]] * len(node.items) if shape.kind in COLLECTIONS else list(shape.items)


def narrowed(node: Input, shape: Shape) -> Shape | None:
    """The member of a union that an input fits, or None: 3 and `int | str` give `int`."""
    return next((member for member in shape.members if fits(node, member)), None)
