"""Puts any input anywhere in a case, whatever type was guessed for what stood there."""

from collections.abc import Iterator
from typing import NamedTuple

from collaudo.search.cases import OMITTED, Call, Case, Container, Input, Reference, Snippet, put, with_items
from collaudo.search.shapes import ANY, Guess, Name, Parameter, Passing, Shape, union

_HOLDING_TEXT = ("file", "path", "stream", "typed", "variable", "command")


class Slot(NamedTuple):
    path: tuple[int, ...]
    """The number of the step, and then that of each item on the way down."""
    node: Input


def slots(case: Case) -> list[Slot]:
    """The arguments, and all that is inside them, wherever a value of another type could be written."""
    return [slot for at, call in enumerate(case) for slot in _inside(call, (at,))]


def _inside(node: Input, path: tuple[int, ...], keys_too: bool = True) -> Iterator[Slot]:
    if type(node) is Call:
        for at, (parameter, item) in enumerate(zip(node.operation.parameters, node.items, strict=True)):
            is_spread = parameter.passing in (Passing.STAR, Passing.DOUBLE_STAR)
            if not (parameter.fixed or is_spread or item is OMITTED):
                yield Slot((*path, at), item)
            yield from _inside(item, (*path, at), keys_too=not is_spread)
    elif type(node) is Container and node.kind not in _HOLDING_TEXT:
        for at, item in enumerate(node.items):
            if node.kind != "dict":
                parts = [Slot((*path, at), item)]
            else:
                parts = [Slot((*path, at, side), item.items[side]) for side in ((0, 1) if keys_too else (1,))]
            for part in parts:
                yield part
                yield from _inside(part.node, part.path)


def arguments(
    inputs: tuple[Input, ...], path: tuple[int, ...] = ()
) -> Iterator[tuple[tuple[int, ...], Parameter]]:
    """The path to each argument, also one that is left out, and to those of the calls that make one."""
    for step, node in enumerate(inputs):
        if type(node) is Call:
            yield from (((*path, step, at), one) for at, one in enumerate(node.operation.parameters))
            yield from arguments(node.items, (*path, step))


def edited(case: Case, path: tuple[int, ...], new: Input, guess: Guess | None = None) -> Case:
    """The case with `new` at that slot. Without a `guess`, its argument no longer counts as well typed."""

    def changed(node: Input, rest: tuple[int, ...]) -> tuple[Input, bool]:
        """Also gives whether a call has taken note of the change."""
        if not rest:
            return new, False
        item, is_noted = changed(node.items[rest[0]], rest[1:])
        items = put(node.items, rest[0], item)
        if type(node) is Call and not is_noted:
            guesses = put(node.guesses, rest[0], guess or Guess(shape_of(item)))
            return Call(node.operation, items, guesses), True
        return with_items(node, items), is_noted

    return put(case, path[0], changed(case[path[0]], path[1:])[0])


def with_key(mapping: Container, key: Input, value: Input) -> Container:
    """A dict or a record with one more entry."""
    return Container("dict", (*entries(mapping), Container("tuple", (key, value))))


def entries(mapping: Container) -> tuple[Container, ...]:
    """The pairs of key and value of a dict or a record."""
    if mapping.kind == "dict":
        return mapping.items
    return tuple(Container("tuple", pair) for pair in zip(mapping.keys, mapping.items, strict=True))


def shape_of(item: Input) -> Shape:
    """The narrowest shape that an input fits, by which it can be mutated and shrunk."""
    if type(item) is Container:
        if item.kind == "dict":
            sides = zip(*(pair.items for pair in item.items), strict=True)
            return Shape("dict", tuple(union(*map(shape_of, side)) for side in sides) or (ANY, ANY))
        if item.kind in ("record", "standin", "node"):
            kind = "record" if item.kind == "record" else "standin"
            return Shape(kind, tuple(map(shape_of, item.items)), item.keys, linked=item.kind == "node")
        element = union(*map(shape_of, item.items)) if item.items else ANY
        return Shape("sequence" if item.kind == "tuple" else item.kind, (element,), item.keys)
    if type(item) is Reference:
        return Shape("object", name=item.cls)
    if type(item) is Call:
        made = item.operation.owner if item.operation.constructs else None
        return Shape("object", name=made) if made else Shape("result", hints=(item.operation,))
    if type(item) in (Name, Snippet):
        return Shape("choice", hints=(item,))
    return Shape("none" if item is None else type(item).__name__.lower())
