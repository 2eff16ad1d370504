"""Freezing what a caller can see: the public attributes of objects, and numpy's data as plain data.

An expected value is frozen first, by `Discovering`. The `views_in` it then say which attributes `Viewing`
reads of a result. So a result's other attributes, such as a cache or a link to a parent, are never touched.
"""

import sys
from collections.abc import Collection, Iterable, Iterator, Mapping
from functools import cached_property, lru_cache
from inspect import Parameter
from itertools import takewhile
from typing import Any

from msgspec import Struct
from msgspec.structs import replace

from collaudo.values.freezing import Fields, Shell, extends_built_in, fields_of, freeze, open_plainly
from collaudo.values.model import CONTENTS, Kind, RecordFields, Value

# The methods through which an object can show its private state, and how each is read.
_SHOWING: dict[str, Any] = {"__iter__": lambda live: (item for item in live), "__str__": str}
_ABSENT = object()
_ORDINARY = Parameter.POSITIONAL_OR_KEYWORD


class View(Struct, frozen=True, array_like=True):
    """The attributes to read of one class's objects."""

    names: tuple[str, ...]
    parameters: tuple[str, ...] = ()  # of the expected class's constructor
    is_written: bool = False  # only the answer has the class, and the case gives its constructor's arguments


class _Contents:
    """Stands for the built-in part of an object, such as the elements of a subclass of `list`."""

    def __init__(self, live: object) -> None:
        self.live = live


class Discovering:
    """An opener for `freeze` that finds every public attribute and property."""

    def __init__(self, also: Mapping[str, Collection[str]], constants: Collection[str] = ()) -> None:
        """`also` names, for each class, the class attributes and the methods of `_SHOWING` that count.

        `constants` are class attributes that count only if the result has them too.
        """
        self._constants = sorted(constants)
        self._also = also
        self.parameters: dict[str, tuple[str, ...]] = {}  # of the constructors of the classes that were met
        self.unseen: set[str] = set()  # the classes whose objects had state, but showed none of it

    def __call__(self, live: object) -> Shell | None:
        if isinstance(live, RecordFields):
            self.parameters.setdefault(live._name, ())
        cls: Any = type(live)
        fields = fields_of(cls) or _added_fields(cls)
        if not fields or cls is _Contents:
            return _open_special(live)
        stored = [str(name) for name in fields.attributes(live) if not _is_built_in_slot(fields.cls, name)]
        also = sorted(self._also.get(fields.cls.__name__, ()))
        names = [name for name in (*stored, *_properties(fields.cls), *also) if not name.startswith("_")]
        if any(name.startswith("_") for name in stored):
            names += [name for name in also if name in _SHOWING]
        parameters = self.parameters[fields.cls.__name__] = tuple(p.name for p in fields.parameters)
        in_order = dict.fromkeys([*(name for name in parameters if name in names), *names])
        found = _present(live, in_order)
        constants = _present(live, (name for name in self._constants if name not in found))
        if extends_built_in(fields.cls):
            if not found and not constants:
                return None
            found = {CONTENTS: _Contents(live), **found}
        if stored and not found:
            self.unseen.add(fields.cls.__name__)
        shell, parts = _shell(fields, found | constants)
        return replace(shell, defaults=len(constants)), parts


class Viewing(Struct, frozen=True):
    """An opener for `freeze` that reads given attributes. A class without a view is frozen as usual."""

    views: Mapping[str, View]

    def __call__(self, live: object) -> Shell | None:
        cls: Any = type(live)
        view = self.views.get(cls.__name__)
        if view and CONTENTS in view.names and (added := _added_fields(cls)):
            return _shell(added, {CONTENTS: _Contents(live), **_present(live, view.names)})
        fields = fields_of(cls) if view else None
        if not view or not fields:
            return _open_special(live)
        if view.is_written:
            return _open_as_call(live, fields)
        found = {name: _read(live, name) for name in view.names}
        # `Point(a, b)` may stand for `Point(x, y)`: the same parameters under other names.
        for expected, own in zip(view.parameters, fields.parameters, strict=False):
            if found.get(expected) is _ABSENT and own.name not in found and not own.name.startswith("_"):
                found[expected] = _read(live, own.name)
        return _shell(fields, found)


def views_in(values: Iterable[Value], parameters: Mapping[str, tuple[str, ...]]) -> dict[str, View]:
    """For each class, the attributes that its objects have in these values."""
    names: dict[str, dict[str, None]] = {}
    written = {}
    for part in (part for value in values for part in value.walk()):
        if part.is_public:
            names.setdefault(part.text, {}).update(dict.fromkeys(part.names))
        elif part.kind is Kind.CALL and not part.module and part.items:
            written[part.text] = View((), is_written=True)
    return written | {cls: View(tuple(found), parameters.get(cls, ())) for cls, found in names.items()}


@lru_cache(maxsize=512)
def _added_fields(cls: Any) -> Fields | None:
    """How to read the attributes that a program's own class adds to a list, an exception or the like."""
    is_own = extends_built_in(cls) and not _is_standard(cls) and not _is_numpy(cls)
    return Fields(cls, public_fields=False) if is_own else None


def _is_standard(cls: type) -> bool:
    module = str(cls.__module__)
    is_in_library = module.partition(".")[0] in sys.stdlib_module_names
    return is_in_library and getattr(sys.modules.get(module), cls.__name__, None) is cls


def _is_built_in_slot(cls: type, name: str) -> bool:
    """Such as a defaultdict's `default_factory`, which is no data of the object."""
    return extends_built_in(cls) and any(name in vars(base) for base in cls.__mro__ if _is_standard(base))


def _present(live: object, names: Iterable[str]) -> dict[str, object]:
    return {name: value for name in names if (value := _read(live, name)) is not _ABSENT}


def _open_as_call(live: object, fields: Fields) -> Shell | None:
    """The public attributes that the constructor's parameters name. None if one of them is not there."""
    parameters = [p for p in fields.parameters if not p.name.startswith("_") or p.default is p.empty]
    found = _present(live, (p.name for p in parameters))
    if not found or len(found) < len(parameters):
        return None
    if any(p.kind in (p.VAR_POSITIONAL, p.VAR_KEYWORD) for p in parameters):
        return None
    keywords = sum(p.kind is p.KEYWORD_ONLY for p in parameters)
    defaults = len(list(takewhile(lambda p: found[p.name] is p.default, reversed(parameters))))
    name, module = fields.cls.__name__, str(fields.cls.__module__)
    return Value(Kind.CALL, name, (), tuple(found), module, keywords, defaults), found.values()


def _shell(fields: Fields, found: dict[str, object]) -> Shell:
    found = {name: value for name, value in found.items() if value is not _ABSENT}
    is_call = [(p.name, p.kind) for p in fields.parameters] == [(n, _ORDINARY) for n in found]
    kind, cls = Kind.CALL if is_call else Kind.OBJECT, fields.cls
    return Value(kind, cls.__name__, (), tuple(found), str(cls.__module__), is_public=True), found.values()


@lru_cache(maxsize=512)
def _properties(cls: Any) -> list[str]:
    bases = [base for base in cls.__mro__ if not (extends_built_in(cls) and _is_standard(base))]
    members = (member for base in reversed(bases) for member in vars(base).items())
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


def _open_special(live: Any) -> Shell | None:
    """Opens numpy's data and `_Contents`."""
    if type(live) is _Contents:
        return open_plainly(live.live)
    if not _is_numpy(type(live)):  # type: ignore[arg-type]
        return None
    plain = live.tolist()
    return (Value(Kind.LIST), plain) if isinstance(plain, list) else (freeze(plain), ())


@lru_cache(maxsize=512)
def _is_numpy(cls: Any) -> bool:
    """By name, so that numpy is never imported."""
    return any(base.__module__ == "numpy" and base.__name__ in ("generic", "ndarray") for base in cls.__mro__)
