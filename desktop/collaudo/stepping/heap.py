"""Reads the objects that a run's variables lead to, and keeps each state that they pass through.

Each object is read one level deep and refers to others by number. So two names for one list are seen to be
the same list, a cycle is no trouble, and an object that has not changed takes no room.
"""

import types
from collections import OrderedDict, deque
from collections.abc import Iterable, Mapping
from itertools import chain, islice
from operator import is_
from typing import Any, NamedTuple

from collaudo.stepping.own_code import is_library_class
from collaudo.stepping.recording import ObjectState, Shown
from collaudo.stepping.texts import array_text, is_from, writer_for

MOST_ITEMS = 100
MOST_OBJECTS = 150
"""At each step. Those nearest to the running function come first."""

_BRACKETS: dict[Any, str] = {
    list: "[]",
    tuple: "()",
    set: "{}",
    frozenset: "{}",
    deque: "[]",
    bytearray: "[]",
    OrderedDict: "{}",
    dict: "{}",
}
_DEFINITIONS = types.FunctionType, types.BuiltinFunctionType, types.ModuleType, type
_TOOLS = "typing", "__future__", "functools", "_pytest", "hypothesis"


class VariableScope(NamedTuple):
    """The variables of a call or of a module."""

    number: int
    """Below zero, where no object's number is."""
    variables: Mapping[str, Any]
    is_module: bool


class _Reading(NamedTuple):
    """The live parts of an object, in a form that is quick to compare."""

    names: list[str]
    parts: list[Any]
    """The fields' values, then a dict's keys, then the items."""
    size: int = 0
    text: str = ""

    def is_same(self, other: "_Reading") -> bool:
        return (
            self.size == other.size
            and self.names == other.names
            and self.text == other.text
            and all(map(is_, self.parts, other.parts))
        )


class _Reader:
    """Knows how to read the objects of one class."""

    def __init__(self, cls: Any) -> None:
        self.cls = cls  # While it is held here, no other class can get its id.
        self.write = writer_for(cls)
        self._base = next((base for base in _BRACKETS if issubclass(cls, base)), None)
        self._is_dict = issubclass(cls, dict)
        self._is_array = is_from(cls, "numpy") and cls.__name__ == "ndarray"
        self._tuple_fields: tuple[str, ...] = getattr(cls, "_fields", ()) if self._base is tuple else ()
        self._slots = {
            name: member
            for base in reversed(cls.__mro__)
            if not is_library_class(base)
            for name, member in vars(base).items()
            if type(member) is types.MemberDescriptorType
        }
        is_test_case = any(is_from(base, "unittest") for base in cls.__mro__)
        self._hides_private = is_library_class(cls) or is_test_case
        is_special = self._base or self._slots or self._hides_private or issubclass(cls, BaseException)
        self._is_ordinary = bool(cls.__dictoffset__) and not is_special

    def is_clearly_unchanged(self, live: Any, last: _Reading) -> bool:
        """A quick look that serves the commonest classes. False only means that it must be read again."""
        if self.cls is tuple:
            return True
        if self.cls is list:
            return len(live) == last.size and all(map(is_, live, last.parts))
        if self.cls is dict and last.size <= MOST_ITEMS:
            return len(live) == last.size and all(map(is_, chain(live, live.values()), last.parts))
        if self._is_ordinary:
            fields = object.__getattribute__(live, "__dict__")
            return list(fields) == last.names and all(map(is_, fields.values(), last.parts))
        return False

    def read(self, live: Any) -> _Reading:
        if self._is_array:
            return _Reading([], [], text=array_text(live))
        if self._tuple_fields:
            return _Reading(list(self._tuple_fields), list(tuple.__iter__(live)))
        fields = self._fields(live)
        parts = list(fields.values())
        if not (base := self._base):
            return _Reading(list(fields), parts)
        parts += islice(base.__iter__(live), MOST_ITEMS)
        if self._is_dict:
            parts += islice(base.values(live), MOST_ITEMS)
        return _Reading(list(fields), parts, base.__len__(live))

    def state(self, reading: _Reading, shown: list[Shown]) -> ObjectState:
        fields, items = dict(zip(reading.names, shown, strict=False)), shown[len(reading.names) :]
        keys = items[: len(items) // 2] if self._is_dict else []
        is_plain = self.cls in (list, tuple, dict) or (self.cls is set and reading.size > 0)
        brackets = _BRACKETS[self._base] if self._base and not self._tuple_fields else ""
        name = "" if is_plain else self.cls.__name__
        return ObjectState(name, fields, brackets, items[len(keys) :], keys, reading.size, reading.text)

    def _fields(self, live: Any) -> dict[str, Any]:
        fields = {}
        for name, slot in self._slots.items():
            try:
                fields[name] = slot.__get__(live)
            except AttributeError:
                continue  # not set yet
        if issubclass(self.cls, BaseException):
            fields["args"] = live.args
        if self.cls.__dictoffset__:
            for name, value in islice(dict.items(object.__getattribute__(live, "__dict__")), MOST_ITEMS):
                is_hidden = type(name) is not str or name.startswith("_" if self._hides_private else "__")
                # pytest stores the running test in its `TestCase`.
                if not (is_hidden or (self._hides_private and type(value) is types.MethodType)):
                    fields[name] = value
        return fields


class _Seen(NamedTuple):
    live: object
    """Held until the next step, so that no other object can get its id in between."""
    reading: _Reading
    inner: list[object]
    """Those of its parts that are objects in their own right."""


class Heap:
    def __init__(self) -> None:
        self.objects: dict[int, list[tuple[int, ObjectState | None]]] = {}
        """As in a `RecordedRun`. An object's number is its id."""
        self._readers: dict[int, _Reader] = {}
        self._seen: dict[int, _Seen] = {}

    def read(self, step: int, scopes: Iterable[VariableScope], value: object = None) -> Shown:
        """Notes what has changed in these scopes and in all that they or `value` lead to. Shows `value`."""
        before, self._seen = self._seen, {}
        waiting: list[object] = []
        shown = self._show(value, waiting)
        for scope in scopes:
            if scope.number not in self._seen:
                waiting += self._read_scope(step, scope, before.get(scope.number)).inner
        room = MOST_OBJECTS
        for live in waiting:  # which grows meanwhile
            if (number := id(live)) not in self._seen:
                waiting += self._read_object(step, live, before.get(number)).inner
                if not (room := room - 1):
                    break
        for number in before.keys() - self._seen.keys():
            if number > 0:
                self.objects[number].append((step, None))
        return shown

    def release(self, step: int) -> None:
        """Lets go of every live object, since the next steps will not be read."""
        self.read(step, ())

    def forget_scope(self, number: int) -> None:
        """Lets go of its variables at once, so that a file which a function left open is closed as usual."""
        self._seen.pop(number, None)

    def _read_scope(self, step: int, scope: VariableScope, seen: _Seen | None) -> _Seen:
        reading = _Reading(list(scope.variables), list(scope.variables.values()))
        if not (seen and reading.is_same(seen.reading)):
            seen = _Seen(None, reading, [])
            fields = {
                name: self._show(value, seen.inner)
                for name, value in zip(reading.names, reading.parts, strict=True)
                if _is_variable(name) and not (scope.is_module and _is_definition(value))
            }
            self.objects.setdefault(scope.number, []).append((step, ObjectState(fields=fields)))
        self._seen[scope.number] = seen
        return seen

    def _read_object(self, step: int, live: object, seen: _Seen | None) -> _Seen:
        reader = self._reader(type(live))
        try:
            if seen and reader.is_clearly_unchanged(live, seen.reading):
                self._seen[id(live)] = seen
                return seen
            reading = reader.read(live)
        except Exception:  # as when another thread is changing it
            reading = _Reading([], [], text=f"<{reader.cls.__name__}>")
        if not (seen and reading.is_same(seen.reading)):
            seen = _Seen(live, reading, [])
            state = reader.state(reading, [self._show(part, seen.inner) for part in reading.parts])
            self.objects.setdefault(id(live), []).append((step, state))
        self._seen[id(live)] = seen
        return seen

    def _show(self, live: object, inner: list[object]) -> Shown:
        """An object in its own right is added to `inner`, to be read later."""
        if not (write := self._reader(type(live)).write):
            inner.append(live)
            return id(live)
        try:
            return write(live)
        except Exception:  # as for an object that is only half made
            return f"<{type(live).__name__}>"

    def _reader(self, cls: type) -> _Reader:
        if not (reader := self._readers.get(id(cls))):
            reader = self._readers[id(cls)] = _Reader(cls)
        return reader


def _is_variable(name: object) -> bool:
    """False for `__name__`, and for the helpers that pytest and Python make, such as `@py_assert1`."""
    return type(name) is str and name.isidentifier() and not name.startswith("__")


def _is_definition(value: object) -> bool:
    """Whether it is a module's function, class or import, which would crowd out its variables."""
    return issubclass(type(value), _DEFINITIONS) or is_from(type(value), *_TOOLS)
