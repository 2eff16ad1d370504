"""From a Value back to live data, without running any code that the value names."""

import ast
from collections.abc import Callable
from contextlib import suppress
from typing import Any

from collaudo.values.library import CONSTRUCTORS
from collaudo.values.model import Kind, Record, Value

_ATOMS: dict[Kind, Callable[[str], object]] = {
    Kind.NONE: lambda _: None,
    Kind.BOOL: lambda text: text == "True",
    Kind.INT: lambda text: int(text, 0),
    Kind.FLOAT: float,
    Kind.STR: lambda text: ast.literal_eval(text) if "\\" in text else text[1:-1],
    Kind.BYTES: ast.literal_eval,
}
_COLLECTIONS: dict[Kind, Callable[[Any], object]] = {
    Kind.LIST: list,
    Kind.ITERATOR: list,
    Kind.TUPLE: tuple,
    Kind.SET: set,
    Kind.FROZENSET: frozenset,
    Kind.DICT: dict,
}


def thaw(value: Value) -> Any:
    """Built-in and standard types come back as themselves, and every other object as a Record."""
    if atom := _ATOMS.get(value.kind):
        return atom(value.text)
    items = list(map(thaw, value.items))
    # What cannot be built, such as a set of a hashable kind of list, becomes a Record too.
    with suppress(TypeError, ValueError, ArithmeticError):
        if collection := _COLLECTIONS.get(value.kind):
            return collection(items)
        if value.kind is Kind.CALL and (cls := CONSTRUCTORS.get((value.module, value.text))):
            split = len(items) - value.keywords
            return cls(*items[:split], **dict(zip(value.names[split:], items[split:], strict=True)))
    record = Record(value.text, *items)
    if value.kind in (Kind.ENUM, Kind.PLAIN_ENUM):
        vars(record).update(name=value.text.rpartition(".")[2], value=items[0])
    vars(record).update(dict(zip(value.names, items, strict=False)), _name=value.text, _frozen=value)
    return record
