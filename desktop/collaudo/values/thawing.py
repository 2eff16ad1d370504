"""From a Value back to live data, using only the classes that the caller offers."""

from collections.abc import Callable, Mapping
from contextlib import suppress
from functools import partial
from typing import Any

from collaudo.values.library import CONSTRUCTORS
from collaudo.values.model import Kind, Value, contents_of, literal_of
from collaudo.values.record import Record

_COLLECTIONS: dict[Kind, Callable[[Any], object]] = {
    Kind.LIST: list,
    Kind.ITERATOR: list,
    Kind.TUPLE: tuple,
    Kind.SET: set,
    Kind.FROZENSET: frozenset,
    Kind.DICT: dict,
}


def thaw(value: Value, classes: Mapping[str, object] | None = None) -> Any:
    """Built-in and standard types come back as themselves, as do objects whose class is named in `classes`.

    Every other object comes back as a Record.
    """
    if value.kind <= Kind.BYTES:
        return literal_of(value)
    return value.fold(partial(_build, classes or {}))


def _build(classes: Mapping[str, object], value: Value, items: list[Any]) -> Any:
    if value.kind <= Kind.BYTES:
        return literal_of(value)
    if contents_of(value) is not value:
        return items[0]
    # What cannot be built, such as a set of a hashable kind of list, becomes a Record too.
    with suppress(Exception):
        if collection := _COLLECTIONS.get(value.kind):
            return collection(items)
        name, _, member = value.text.partition(".")
        if isinstance(cls := CONSTRUCTORS.get((value.module, name)) or classes.get(name), type):
            return _instance(cls, member, value, items)
    record = Record(value.text, *items)
    if value.kind in (Kind.ENUM, Kind.PLAIN_ENUM):
        vars(record).update(name=value.text.rpartition(".")[2], value=items[0])
    vars(record).update(dict(zip(value.names, items, strict=False)), _name=value.text, _frozen=value)
    return record


def _instance(cls: type[Any], member: str, value: Value, items: list[Any]) -> Any:
    if member or value.kind is Kind.NAME:
        return getattr(cls, member) if member else cls
    if value.kind is Kind.OBJECT:
        live = object.__new__(cls)
        for name, item in zip(value.names, items, strict=True):
            object.__setattr__(live, name, item)
        return live
    split = len(items) - value.keywords
    return cls(*items[:split], **dict(zip(value.names[split:], items[split:], strict=True)))
