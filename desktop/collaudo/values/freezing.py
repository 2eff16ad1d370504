"""From a live object to a Value, without asking its `__eq__`, `__repr__` or `__hash__`."""

import enum
import inspect
import io
import types
from collections import OrderedDict
from collections.abc import Callable, Iterable, Iterator
from contextlib import suppress
from functools import lru_cache
from itertools import islice, takewhile
from typing import Any

from msgspec.structs import replace

from collaudo.values.library import ARGUMENTS, public_module
from collaudo.values.model import Kind, RecordFields, Value

MAX_DEPTH = 200
MAX_PARTS = 1_000_000
MAX_YIELDED = 100_000

_CUT = Value(Kind.CUT)
_WRITTEN_IN_C = 1 << 8  # Py_TPFLAGS_IMMUTABLETYPE
_DECIMAL_BITS = 14_000  # Python refuses to write a longer int in decimal
_ABSENT = object()

_ATOMS: dict[type, Callable[[Any], Value]] = {
    type(None): lambda _: Value(Kind.NONE, "None"),
    bool: lambda truth: Value(Kind.BOOL, repr(truth)),
    int: lambda n: Value(Kind.INT, int.__repr__(n) if int.bit_length(n) < _DECIMAL_BITS else hex(n)),
    float: lambda number: Value(Kind.FLOAT, float.__repr__(number)),
    str: lambda text: Value(Kind.STR, str.__repr__(text)),
    bytes: lambda data: Value(Kind.BYTES, bytes.__repr__(data)),
}
_COLLECTIONS: dict[Any, Kind] = {list: Kind.LIST, tuple: Kind.TUPLE, set: Kind.SET, frozenset: Kind.FROZENSET}
_KNOWN = {*_ATOMS, *_COLLECTIONS, *ARGUMENTS, OrderedDict, dict}
_VIEWS: tuple[type, ...] = (type({}.keys()), type({}.values()), type({}.items()))

# A value without its items, and the live objects that are to become them.
Shell = tuple[Value, Iterable[object]]
# Takes one object apart, or returns None to leave it to the usual rules.
Opener = Callable[[Any], Shell | None]


def freeze(
    live: object,
    *,
    max_parts: int = MAX_PARTS,
    max_depth: int = MAX_DEPTH,
    read_iterators: bool = True,
    public_fields: bool = False,
    opener: Opener | None = None,
) -> Value:
    """A plain copy of a live value. What lies past `max_parts` or `max_depth` is replaced by a CUT.

    Reading a generator runs its code, so whatever that raises is raised here.
    A value that is deeper than the default crosses a pipe only by way of `flatten`. With `public_fields`,
    an object also shows the public attributes that its constructor does not name.
    """
    if atom := _ATOMS.get(type(live)):
        return atom(live)
    levels: dict[int, int] = {}
    # What is being taken apart, outermost first: the object, its shell, parts to come and items so far.
    opened: list[tuple[object, Value, Iterator[object], list[Value]]] = [(None, _CUT, iter([live]), [])]
    while True:
        _, shell, parts, items = opened[-1]
        for part in parts:
            max_parts -= 1
            if max_parts < 0 or part is _CUT:
                items.append(_CUT)
                break
            if atom := _ATOMS.get(type(part)):
                items.append(atom(part))
            elif (identity := id(part)) in levels:
                items.append(Value(Kind.CYCLE, str(len(levels) - levels[identity])))
            elif len(levels) >= max_depth:
                items.append(_CUT)
            else:
                special = opener(part) if opener else None
                inner, contents = special or _opener(type(part), public_fields)(part)  # type: ignore[arg-type]
                if inner.kind is Kind.ITERATOR and not read_iterators:
                    inner, contents = Value(Kind.OPAQUE, inner.text), ()
                levels[identity] = len(levels)
                opened.append((part, inner, iter(contents), list(inner.items)))
                break
        if opened[-1][3] is items:
            if len(opened) == 1:
                return items[0]
            if shell.kind in (Kind.SET, Kind.FROZENSET):
                items.sort(key=_order)
            opened.pop()
            levels.popitem()
            opened[-1][3].append(replace(shell, items=tuple(items)))


def _order(value: Value) -> list[tuple[Kind, float, str]]:
    """An order for a set's elements that depends on neither hash seed nor addresses."""
    return [
        (Kind.INT, float(part.text), part.text)
        if part.kind in (Kind.INT, Kind.FLOAT) and part.text != "nan" and "x" not in part.text
        else (part.kind, 0, part.text)
        for part in value.walk()
    ]


@lru_cache(maxsize=512)
def _opener(cls: Any, public_fields: bool) -> Callable[[Any], Shell]:
    """How to take apart the objects of one class."""
    name, module = cls.__name__, public_module(cls)
    if issubclass(cls, RecordFields):
        return _open_record
    if issubclass(cls, enum.Enum):
        return _open_member
    if issubclass(cls, tuple) and isinstance(fields := getattr(cls, "_fields", None), tuple):
        named = Value(Kind.NAMED_TUPLE, name, names=tuple(map(str, fields)), module=module)
        return lambda live: (named, tuple.__iter__(live))
    base = next((base for base in cls.__mro__ if base in _KNOWN), cls)
    if base in _ATOMS:
        return lambda live: (_ATOMS[base](live), ())
    if base in _COLLECTIONS:
        return lambda live: (Value(_COLLECTIONS[base]), base.__iter__(live))
    if base in (OrderedDict, dict):
        return lambda live: (Value(Kind.DICT), list(base.items(live)))
    if base in ARGUMENTS:
        return lambda live: _call(base, *ARGUMENTS[base](live))
    if issubclass(cls, BaseException):
        return lambda live: _call(cls, live.args, {})
    if issubclass(cls, type | types.FunctionType | types.BuiltinFunctionType):
        return _open_name
    if issubclass(cls, _VIEWS):
        return lambda live: (Value(Kind.OBJECT, name, names=("",), module=module), [list(live)])
    if cls.__flags__ & _WRITTEN_IN_C and issubclass(cls, Iterator) and not issubclass(cls, io.IOBase):
        return lambda live: (Value(Kind.ITERATOR, name), _yielded(live))
    if cls is object or any(base.__flags__ & _WRITTEN_IN_C for base in cls.__mro__[:-1]):
        return lambda live: (Value(Kind.OPAQUE, name), ())
    return Fields(cls, public_fields)


def fields_of(cls: Any) -> "Fields | None":
    """How to read the objects of an ordinary class. None for lists, enums, dates and other special ones."""
    opener = _opener(cls, False)
    return opener if isinstance(opener, Fields) else None


def open_plainly(live: object) -> Shell:
    """Takes one object apart by the usual rules."""
    return _opener(type(live), False)(live)  # type: ignore[arg-type]


@lru_cache(maxsize=512)
def extends_built_in(cls: Any) -> bool:
    """Whether it is a subclass of a list, a dict, an exception or the like. Enums are known by name."""
    return cls not in _KNOWN and issubclass(cls, (*_KNOWN, BaseException)) and not issubclass(cls, enum.Enum)


def _call(cls: type, positional: tuple[object, ...], named: dict[str, object]) -> Shell:
    names = ("",) * len(positional) + tuple(named)
    shell = Value(Kind.CALL, cls.__name__, (), names, public_module(cls), len(named))
    return shell, (*positional, *named.values())


def _open_record(record: RecordFields) -> Shell:
    if record._frozen:
        return record._frozen, ()
    keywords = sum(map(bool, record._names))
    return Value(Kind.CALL, record._name, names=record._names, keywords=keywords), record._fields


def _open_member(member: enum.Enum) -> Shell:
    cls = type(member)
    if member._name_ not in cls.__members__:
        return _call(cls, (member._value_,), {})  # a combination of flags
    kind = Kind.PLAIN_ENUM if issubclass(cls, int | float | str) else Kind.ENUM
    return Value(kind, f"{cls.__name__}.{member._name_}", module=cls.__module__), [member._value_]


def _open_name(live: Any) -> Shell:
    if "<" in live.__qualname__ or not live.__module__:
        return Value(Kind.OPAQUE, type(live).__name__), ()
    return Value(Kind.NAME, live.__qualname__, module=live.__module__), ()


def _yielded(iterator: Iterator[object]) -> Iterator[object]:
    yield from islice(iterator, MAX_YIELDED)
    if next(iterator, _ABSENT) is not _ABSENT:
        yield _CUT


class Fields:
    """An object's fields: the attributes that its constructor's parameters name or, failing that, all."""

    def __init__(self, cls: type, public_fields: bool) -> None:
        self.cls, self.public_fields = cls, public_fields
        self.parameters: list[inspect.Parameter] = []
        with suppress(ValueError, TypeError):
            self.parameters = list(inspect.signature(cls).parameters.values())
        self.slots = [
            name
            for base in reversed(cls.__mro__)
            for name, member in vars(base).items()
            if isinstance(member, types.MemberDescriptorType)
        ]

    def attributes(self, live: object) -> dict[str, object]:
        """All that the object stores, in its slots and its `__dict__`."""
        attributes = {name: getattr(live, name) for name in self.slots if hasattr(live, name)}
        if self.cls.__dictoffset__:
            attributes |= object.__getattribute__(live, "__dict__")
        attributes.pop("__orig_class__", None)
        return attributes

    def __call__(self, live: object) -> Shell:
        attributes = self.attributes(live)
        fields = {p.name: self._named(live, attributes, p.name) for p in self.parameters}
        name, module = self.cls.__name__, str(self.cls.__module__)
        if any(field is _ABSENT for field in fields.values()) or (attributes and not fields):
            return Value(Kind.OBJECT, name, (), tuple(map(str, attributes)), module), attributes.values()
        public = {key: one for key, one in attributes.items() if not str(key).startswith("_")}
        if self.public_fields and public.keys() - fields.keys():
            fields |= public
            return Value(Kind.OBJECT, name, (), tuple(map(str, fields)), module), fields.values()
        spread = any(p.kind in (p.VAR_POSITIONAL, p.VAR_KEYWORD) for p in self.parameters)
        keywords = sum(p.kind is p.KEYWORD_ONLY for p in self.parameters)
        kind = Kind.OBJECT if spread else Kind.CALL
        at_default = takewhile(lambda p: fields[p.name] is p.default, reversed(self.parameters))
        return Value(kind, name, (), tuple(fields), module, keywords, len(list(at_default))), fields.values()

    def _named(self, live: object, attributes: dict[str, object], name: str) -> object:
        for spelling in name, f"_{name}", f"_{self.cls.__name__}__{name}":
            if spelling in attributes:
                return attributes[spelling]
        if isinstance(getattr(self.cls, name, None), property):
            with suppress(Exception):
                return getattr(live, name)
        return _ABSENT
