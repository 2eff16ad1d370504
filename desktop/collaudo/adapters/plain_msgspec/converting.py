"""Between typed objects and the plain data that MessagePack holds, by msgspec's rules."""

import dataclasses
import enum
from collections import abc
from collections.abc import Callable
from functools import cache
from types import NoneType, UnionType
from typing import Annotated, Any, Literal, Union, get_args, get_origin, get_type_hints

from .structs import Struct, asdict, astuple

Converter = Callable[[Any], Any]

_TAG_FIELD = "type"
_COLLECTIONS: dict[Any, type] = {
    **{kind: kind for kind in (list, set, frozenset)},
    abc.Sequence: list,
    abc.Collection: list,
    abc.Set: set,
}
_MAPPINGS = dict, abc.Mapping


class Pairs(list[tuple[Any, Any]]):
    """A map as it was read. It cannot be a dict yet, since its keys may be lists that will become tuples."""


@dataclasses.dataclass(frozen=True)
class Raw:
    """A part of a message whose type is not known yet."""

    data: Any


class Meta:
    """Constraints on a type, which only the real msgspec checks."""

    def __init__(self, **constraints: object) -> None:
        pass


def simplified(value: Any) -> Any:
    """What a struct, a dataclass or an enum is sent as. Its parts stay as they are."""
    if isinstance(value, Struct):
        tag = value.__struct_tag__
        if value.__struct_options__.get("array_like"):
            return astuple(value) if tag is None else (tag, *astuple(value))
        return asdict(value) if tag is None else {_TAG_FIELD: tag, **asdict(value)}
    if isinstance(value, enum.Enum):
        return value.value
    if isinstance(value, Raw):
        return _untyped(value.data)
    if dataclasses.is_dataclass(value):
        return {field.name: getattr(value, field.name) for field in dataclasses.fields(value)}
    if isinstance(value, list | tuple | set | frozenset):
        return tuple(value)
    if isinstance(value, dict):
        return dict(value)
    raise TypeError(f"Encoding objects of type {type(value).__name__} is unsupported")


def to_builtins(value: Any, *, builtin_types: object = ()) -> Any:
    """Bytes stay bytes, as with `builtin_types=[bytes]`."""
    if type(value) in (NoneType, bool, int, float, str, bytes):
        return value
    if type(value) is dict:
        return {to_builtins(key): to_builtins(item) for key, item in value.items()}
    if type(value) in (list, tuple):
        return type(value)(map(to_builtins, value))
    return to_builtins(simplified(value))


def converter(kind: Any) -> Converter:
    """A function that makes a value of this type from plain data."""
    origin, arguments = get_origin(kind) or kind, get_args(kind)
    if origin is Annotated:
        return converter(arguments[0])
    if origin in (Union, UnionType):
        return _union(arguments)
    if origin is tuple and arguments and arguments[-1] is not ...:
        parts = list(map(converter, arguments))
        return lambda data: tuple([part(item) for part, item in zip(parts, data, strict=True)])
    if origin is tuple or origin in _COLLECTIONS:
        make, part = _COLLECTIONS.get(origin, tuple), converter(arguments[0] if arguments else Any)
        return make if part is _same else lambda data: make(map(part, data))
    if origin in _MAPPINGS:
        key, part = map(converter, arguments or (Any, Any))
        return lambda data: {key(name): part(item) for name, item in data}
    if origin in (None, NoneType, bool, int, str, bytes, Literal):
        return _same
    if origin in (float, Raw) or isinstance(origin, enum.EnumType):
        return origin  # type: ignore[no-any-return]
    if dataclasses.is_dataclass(origin) or hasattr(origin, "_fields"):
        return lambda data: _record(origin, data)
    return _untyped


def _same(data: Any) -> Any:
    return data


def _untyped(data: Any) -> Any:
    if type(data) is Pairs:
        return {tuple(key) if type(key) is list else key: _untyped(item) for key, item in data}
    return list(map(_untyped, data)) if type(data) is list else data


@cache
def _fields_of(kind: Any) -> dict[str, Converter]:
    """Worked out on first use, since a type may hold itself."""
    names = getattr(kind, "__struct_fields__", None) or getattr(kind, "_fields", None)
    hints = get_type_hints(kind)
    return {name: converter(hints[name]) for name in names or (one.name for one in dataclasses.fields(kind))}


def _record(kind: Any, data: Any) -> Any:
    """A struct, a dataclass or a named tuple."""
    fields = _fields_of(kind)
    if type(data) is not Pairs:
        data = zip(fields, data if _tag_of(kind) is None else data[1:], strict=False)
    return kind(**{name: fields[name](item) for name, item in data if name in fields})


def _tag_of(kind: Any) -> object:
    return getattr(kind, "__struct_tag__", None)


def _union(members: tuple[Any, ...]) -> Converter:
    """msgspec allows only unions whose members differ in their plain type, or in their tag."""
    tagged = {_tag_of(member): member for member in members if _tag_of(member) is not None}
    by_type = {plain: converter(member) for member in members for plain in _plain_types(member)}
    tagged_types = {plain for member in tagged.values() for plain in _plain_types(member)}

    def convert(data: Any) -> Any:
        if type(data) in tagged_types:
            return _record(tagged[dict(data)[_TAG_FIELD] if type(data) is Pairs else data[0]], data)
        if type(data) is int and int not in by_type and float in by_type:
            return float(data)
        return by_type.get(type(data), _untyped)(data)

    return convert


def _plain_types(kind: Any) -> list[type]:
    """What a value of this type can be before it is converted."""
    origin, arguments = get_origin(kind) or kind, get_args(kind)
    if origin is Annotated:
        return _plain_types(arguments[0])
    if origin is Literal:
        return list(map(type, arguments))
    if isinstance(origin, enum.EnumType):
        return [type(member.value) for member in origin.__members__.values()]  # type: ignore[var-annotated]
    is_array_like = getattr(origin, "__struct_options__", {}).get("array_like")
    if origin is tuple or origin in _COLLECTIONS or is_array_like or hasattr(origin, "_fields"):
        return [list]
    return [Pairs if origin in _MAPPINGS or dataclasses.is_dataclass(origin) else origin]
