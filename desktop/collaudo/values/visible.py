"""Freezing what a caller can see: the public attributes of objects, and numpy's data as plain data.

An expected value is frozen first, by `Discovering`. The `views_in` it then say which attributes `Viewing`
reads of a result. So a result's other attributes, such as a cache or a link to a parent, are never touched.
"""

from collections.abc import Collection, Iterable, Iterator, Mapping
from functools import cached_property, lru_cache
from inspect import Parameter
from typing import Any

from msgspec import Struct

from collaudo.values.freezing import Fields, Shell, fields_of, freeze
from collaudo.values.model import Kind, Value

# The methods through which an object can show its private state, and how each is read.
_SHOWING: dict[str, Any] = {"__iter__": lambda live: (item for item in live), "__str__": str}
_ABSENT = object()
_ORDINARY = Parameter.POSITIONAL_OR_KEYWORD


class View(Struct, frozen=True, array_like=True):
    """The attributes to read of one class's objects."""

    names: tuple[str, ...]
    parameters: tuple[str, ...] = ()  # of the expected class's constructor


class Discovering:
    """An opener for `freeze` that finds every public attribute and property."""

    def __init__(self, also: Mapping[str, Collection[str]]) -> None:
        """`also` names, for each class, the class attributes and the methods of `_SHOWING` that count."""
        self._also = also
        self.parameters: dict[str, tuple[str, ...]] = {}  # of the constructors of the classes that were met
        self.unseen: set[str] = set()  # the classes whose objects had state, but showed none of it

    def __call__(self, live: object) -> Shell | None:
        fields = fields_of(type(live))
        if not fields:
            return _open_numpy(live)
        stored = [str(name) for name in fields.attributes(live)]
        also = sorted(self._also.get(fields.cls.__name__, ()))
        names = [name for name in (*stored, *_properties(fields.cls), *also) if not name.startswith("_")]
        if any(name.startswith("_") for name in stored):
            names += [name for name in also if name in _SHOWING]
        parameters = self.parameters[fields.cls.__name__] = tuple(p.name for p in fields.parameters)
        in_order = dict.fromkeys([*(name for name in parameters if name in names), *names])
        shell, parts = _shell(fields, {name: _read(live, name) for name in in_order})
        if stored and not shell.names:
            self.unseen.add(shell.text)
        return shell, parts


class Viewing(Struct, frozen=True):
    """An opener for `freeze` that reads given attributes. A class without a view is frozen as usual."""

    views: Mapping[str, View]

    def __call__(self, live: object) -> Shell | None:
        view = self.views.get(type(live).__name__)
        fields = fields_of(type(live)) if view else None
        if not view or not fields:
            return _open_numpy(live)
        found = {name: _read(live, name) for name in view.names}
        # `Point(a, b)` may stand for `Point(x, y)`: the same parameters under other names.
        for expected, own in zip(view.parameters, fields.parameters, strict=False):
            if found.get(expected) is _ABSENT and own.name not in found and not own.name.startswith("_"):
                found[expected] = _read(live, own.name)
        return _shell(fields, found)


def views_in(values: Iterable[Value], parameters: Mapping[str, tuple[str, ...]]) -> dict[str, View]:
    """For each class, the attributes that its objects have in these values."""
    names: dict[str, dict[str, None]] = {}
    for part in (part for value in values for part in value.walk() if part.is_public):
        names.setdefault(part.text, {}).update(dict.fromkeys(part.names))
    return {cls: View(tuple(found), parameters.get(cls, ())) for cls, found in names.items()}


def _shell(fields: Fields, found: dict[str, object]) -> Shell:
    found = {name: value for name, value in found.items() if value is not _ABSENT}
    is_call = [(p.name, p.kind) for p in fields.parameters] == [(n, _ORDINARY) for n in found]
    kind, cls = Kind.CALL if is_call else Kind.OBJECT, fields.cls
    return Value(kind, cls.__name__, (), tuple(found), str(cls.__module__), is_public=True), found.values()


@lru_cache(maxsize=512)
def _properties(cls: Any) -> list[str]:
    members = (member for base in reversed(cls.__mro__) for member in vars(base).items())
    return [name for name, member in members if isinstance(member, property | cached_property)]


def _read(live: object, name: str) -> object:
    """The attribute, or `_ABSENT` if there is none that can be compared."""
    member = getattr(type(live), name, None)
    try:
        if name in _SHOWING:
            is_defined = member is not getattr(object, name, None)
            return _SHOWING[name](live) if is_defined else _ABSENT
        if isinstance(member, property | cached_property):
            return _read_property(live, member)
        value = getattr(live, name)
    except Exception:
        return _ABSENT
    return _ABSENT if callable(value) else value


def _read_property(live: object, member: "property | cached_property[Any]") -> object:
    """One that makes new objects of its own class, such as a matrix's transpose, would never end."""
    getter: Any = member.fget if isinstance(member, property) else member.func
    value = getter(live)
    relatives = list(_of_class(type(live), value))
    if relatives and relatives[0] is not next(_of_class(type(live), getter(live)), None):
        return _ABSENT
    return value


def _of_class(cls: type, value: object) -> Iterator[object]:
    items = value if isinstance(value, list | tuple | set | frozenset) else [value]
    return (item for item in items if isinstance(item, cls))


def _open_numpy(live: Any) -> Shell | None:
    if not _is_numpy(type(live)):  # type: ignore[arg-type]
        return None
    plain = live.tolist()
    return (Value(Kind.LIST), plain) if isinstance(plain, list) else (freeze(plain), ())


@lru_cache(maxsize=512)
def _is_numpy(cls: Any) -> bool:
    """By name, so that numpy is never imported."""
    return any(base.__module__ == "numpy" and base.__name__ in ("generic", "ndarray") for base in cls.__mro__)
