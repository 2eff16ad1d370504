"""The frozen form of a Python value."""

import enum
from collections.abc import Callable, Iterable, Iterator
from typing import Any, TypeVar

import msgspec
from msgspec.structs import replace

T = TypeVar("T")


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
    defaults: int = 0  # how many of the last fields still hold their parameter's default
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


def is_whole(value: Value) -> bool:
    """False if a part was too large, too deep or not plain data. Such a value equals nothing."""
    return all(part.kind < Kind.OPAQUE for part in value.walk())


class Record:
    """An object whose class is not at hand: `Record("Node", 1, right=None)` is a name and its fields.

    Fields can be read by name or by position, and freezing it gives a value that equals the real object's.
    """

    def __init__(self, name: str, /, *fields: object, **named: object) -> None:
        self._name = name
        self._fields = (*fields, *named.values())
        self._names = ("",) * len(fields) + tuple(named)
        self._frozen: Value | None = None  # what it was thawed from
        vars(self).update(named)

    def __getitem__(self, position: int) -> Any:
        return self._fields[position]

    def __eq__(self, other: object) -> bool:
        from collaudo.values import equal, freeze

        return equal(freeze(self), freeze(other))

    def __hash__(self) -> int:
        return hash(self._name.rpartition(".")[2])

    def __repr__(self) -> str:
        from collaudo.values import freeze, show

        return show(freeze(self))
