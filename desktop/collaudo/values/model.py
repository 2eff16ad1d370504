"""The frozen form of a Python value."""

import ast
import enum
from collections.abc import Callable, Iterable, Iterator
from typing import Any, TypeVar

import msgspec
from msgspec.structs import replace

T = TypeVar("T")
# The name of the first field of an object whose class extends a built-in one: see `contents_of`.
CONTENTS = ""


class Kind(enum.IntEnum):
    # `text` is the literal.
    NONE = 0
    BOOL = 1
    INT = 2
    FLOAT = 3
    STR = 4
    BYTES = 5
    # `items` are the elements. A dict's are its key and value pairs, each a TUPLE.
    LIST = 6
    TUPLE = 7
    SET = 8
    FROZENSET = 9
    DICT = 10
    ITERATOR = 11
    # `text` is the class's name, `items` the fields and `names` their names.
    CALL = 12  # its fields are its constructor's arguments: also Decimal, dates, deque, range, exceptions
    NAMED_TUPLE = 13
    OBJECT = 14  # its fields are its attributes, and it cannot be built from them
    # `text` is a dotted name.
    ENUM = 15  # `items` holds the member's value
    PLAIN_ENUM = 16  # the same for a member that is also a number or a string
    NAME = 17  # a class or a function
    # What stands in for a part that is not there.
    CYCLE = 18  # `text` is how many levels up the value itself is
    OPAQUE = 19  # `text` is the type, such as a socket's
    CUT = 20  # past the limit of size or depth


class Value(msgspec.Struct, frozen=True, array_like=True, omit_defaults=True, gc=False):
    kind: Kind
    text: str = ""
    items: "tuple[Value, ...]" = ()
    names: tuple[str, ...] = ()
    module: str = ""  # where the class or function is defined
    keywords: int = 0  # how many of the last fields the constructor takes by name only
    # How many of the last fields may be left out: they hold their parameter's default or a class's constant.
    defaults: int = 0
    is_public: bool = False  # the fields are what a caller can see of the object: see `visible.py`

    def walk(self) -> "Iterator[Value]":
        """Itself and all its parts, in the order in which they are written."""
        pending = [self]
        while pending:
            yield (value := pending.pop())
            pending += reversed(value.items)

    def fold(self, combine: "Callable[[Value, list[T]], T]") -> T:
        """Works out a result for each part from the results of its items, at any depth."""
        return _fold(((part, len(part.items)) for part in reversed(list(self.walk()))), combine)


Flat = list[tuple[Value, int]]


def flatten(value: Value) -> Flat:
    """The value as a list, which crosses a pipe however deep the value is."""
    return [(replace(part, items=()) if part.items else part, len(part.items)) for part in value.walk()]


def unflatten(flat: Flat) -> Value:
    return _fold(reversed(flat), lambda part, items: replace(part, items=tuple(items)) if items else part)


def _fold(backwards: Iterable[tuple[Value, int]], combine: Callable[[Value, list[T]], T]) -> T:
    results: list[T] = []
    for part, count in backwards:
        results.append(combine(part, [results.pop() for _ in range(count)] if count else []))
    return results[0]


_LITERALS: dict[Kind, Callable[[str], object]] = {
    Kind.NONE: lambda _: None,
    Kind.BOOL: lambda text: text == "True",
    Kind.INT: lambda text: int(text, 0),
    Kind.FLOAT: float,
    Kind.STR: lambda text: ast.literal_eval(text) if "\\" in text else text[1:-1],
    Kind.BYTES: ast.literal_eval,
}


def literal_of(value: Value) -> Any:
    """The None, truth value, number, string or bytes that a value of those kinds stands for."""
    return _LITERALS[value.kind](value.text)


def contents_of(value: Value) -> Value:
    """The list, dict or other built-in part of an object that also has attributes. Otherwise the value."""
    return value.items[0] if value.is_public and value.names[:1] == (CONTENTS,) else value


def is_whole(value: Value) -> bool:
    """False if a part was too large, too deep or not plain data. Such a value equals nothing."""
    return all(part.kind < Kind.OPAQUE for part in value.walk())


class RecordFields:
    """The data of a `Record`, which is all that freezing needs to know of one."""

    def __init__(self, name: str, /, *fields: object, **named: object) -> None:
        self._name = name
        self._fields = (*fields, *named.values())
        self._names = ("",) * len(fields) + tuple(named)
        self._frozen: Value | None = None  # what it was thawed from
        vars(self).update(named)

    def __getitem__(self, position: int) -> Any:
        return self._fields[position]
