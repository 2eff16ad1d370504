"""Finds the places that can be reached from some objects, and tells quickly which of them have changed."""

import gc
import logging
import sys
from bisect import bisect_right
from collections.abc import Callable, Iterable, Iterator, Sequence
from enum import Enum, EnumType
from functools import cache, partial
from itertools import chain, count
from pathlib import PurePath
from types import (
    CellType,
    ClassMethodDescriptorType,
    CodeType,
    FrameType,
    FunctionType,
    GenericAlias,
    GetSetDescriptorType,
    MemberDescriptorType,
    MethodDescriptorType,
    ModuleType,
    WrapperDescriptorType,
)
from typing import Any

from collaudo.adapters import python_state
from collaudo.adapters.python_internals import CACHED_FUNCTION_TYPE, IMMUTABLE_TYPE
from collaudo.adapters.python_state import (
    FIELD_OF_TUPLE,
    cache_dict,
    class_dict,
    identity,
)
from collaudo.measure.project.child.state import settings
from collaudo.measure.project.child.state.groups import Group, ListGroup, MarkedGroup
from collaudo.measure.project.child.state.places import Change, Contents, are_the_same, read
from collaudo.measure.project.child.state.settings import LiveSetting

MAX_WATCHED = 100_000
"""So many objects of a project. Libraries have no limit."""
PLAIN = frozenset({int, float, complex, bool, str, bytes, type(None)})
_NEVER_CHANGING = PLAIN | {
    CodeType, FIELD_OF_TUPLE, GenericAlias, GetSetDescriptorType, MemberDescriptorType, MethodDescriptorType,
    ClassMethodDescriptorType, WrapperDescriptorType,
}  # fmt: skip
_HOLDERS = property, classmethod, staticmethod
"""They never change, but what they hold may."""
_TOOLS = frozenset(
    {"_pytest", "pytest", "pluggy", "hypothesis", "collaudo", "msgspec", "coverage", "typing", "_abc",
     "_struct", "_frozen_importlib", "_frozen_importlib_external", "importlib", "ctypes", "_ctypes"}
)  # fmt: skip
_NOT_STATE = "__builtins__", "__annotations__", "__loader__", "__warningregistry__", "__all__"

_Visit = Callable[[Any], Iterable[object]]


@cache
def is_tool(module_name: str) -> bool:
    """Whether what it holds is the business of the test run, and not of the tests."""
    return module_name.partition(".")[0] in _TOOLS


def is_compiled_value(kind: type) -> bool:
    """Such as a date or a pattern. What can be hashed by its value does not change."""
    is_hashed = type(kind.__hash__) is WrapperDescriptorType and kind.__hash__ is not object.__hash__
    return is_hashed and bool(kind.__flags__ & IMMUTABLE_TYPE) and kind is not memoryview


def _leads_nowhere(value: object) -> Iterable[object]:
    return ()


class Watcher:
    """It leaves out what the `outer` watchers have, and the objects of tools but for those that it `opens`.

    A library comes with open streams, arrays and counters of its own. A lenient watcher overlooks them.
    """

    def __init__(
        self, outer: Sequence["Watcher"] = (), *, is_lenient: bool = False, opens: tuple[str, ...] = ()
    ) -> None:
        self._is_lenient, self._opens = is_lenient, opens
        self.is_visible = True
        """False once it holds something whose changes cannot be seen, such as an open file."""
        self._outer = outer
        self._objects: list[object] = []
        self._numbers: dict[int, int] = {}
        self._starts: list[int] = []
        self._names: list[object] = []
        self._held: dict[int, Contents] = {}
        self._owners: dict[int, object] = {}
        self._groups: dict[type[Group], list[Group]] = {kind: [] for kind in (MarkedGroup, ListGroup, Group)}
        self._found: dict[type[Group], list[object]] = {kind: [] for kind in self._groups}
        """The places that are in no group yet."""
        self._settings: list[LiveSetting] = []
        self._visits: dict[int, _Visit] = {}
        self._array_bytes = 0

    def label(self, value: object) -> object | None:
        """What names a watched object, also in another process that has loaded the same."""
        if (number := self._numbers.get(identity(value))) is None:
            return None
        root = bisect_right(self._starts, number) - 1
        return self._names[root], number - self._starts[root]

    def ignore(self, values: Iterable[object]) -> None:
        """They, and all that only they lead to, will not be watched."""
        self._take_new(values)

    def add(self, roots: Iterable[tuple[object, Iterable[object]]]) -> None:
        """Watches all that can be reached from these values, as it is now. Each list of them has a name."""
        is_collecting = gc.isenabled()
        gc.disable()  # it would go through all that is found, again and again
        for name, values in roots:
            self._starts.append(len(self._objects))
            self._names.append(name)
            while (new := self._take_new(values)) and self.is_visible:
                self._choose_visits(new)
                values = [part for value in new for part in self._visits[identity(type(value))](value)]
                self.is_visible &= self._is_lenient or len(self._objects) <= MAX_WATCHED
        self._group_found_places()
        if is_collecting:
            gc.enable()

    def _group_found_places(self) -> None:
        for kind, places in self._found.items():
            self._held.update(zip(map(identity, places), map(read, places), strict=True))
            groups = self._groups[kind]
            for start in range(0, len(places), kind.SIZE):
                if not groups or len(groups[-1].places) >= kind.SIZE:
                    groups.append(kind())
                groups[-1].extend(places[start : start + kind.SIZE])
            places.clear()

    def changes(self) -> list[Change]:
        """Since the last call."""
        suspects = [place for group in chain(*self._groups.values()) for place in group.suspects()]
        return list(self._changes_of([*suspects, *self._settings]))

    def _changes_of(self, places: Iterable[object]) -> Iterator[Change]:
        for place in places:
            key = identity(place)
            before, after = self._held[key], read(place)
            if not are_the_same(place, before, after):
                self._held[key] = after
                yield Change(place, before, after, self._owners.get(key))

    def _take_new(self, values: Iterable[object]) -> list[object]:
        changeable = [value for value in values if type(value) not in _NEVER_CHANGING]
        found = dict(zip(map(identity, changeable), changeable, strict=True))
        for watcher in self, *self._outer:
            for key in found.keys() & watcher._numbers.keys():
                del found[key]
        self._numbers.update(zip(found, count(len(self._objects))))
        self._objects += found.values()
        return list(found.values())

    def _choose_visits(self, values: list[object]) -> None:
        """A visit notes how a value can change, and gives the objects that it leads to."""
        kinds = list(map(type, values))
        for key, kind in dict(zip(map(identity, kinds), kinds, strict=True)).items():
            if key not in self._visits:
                self._visits[key] = self._choose_visit(kind)

    def _choose_visit(self, kind: type) -> _Visit:
        exact: dict[type, _Visit] = {
            dict: self._visit_dict,
            list: partial(self._visit_holder, ListGroup),
            CellType: partial(self._visit_holder, MarkedGroup),
            FunctionType: self._visit_function,
            CACHED_FUNCTION_TYPE: self._visit_cache,
            LiveSetting: self._visit_setting,
        }
        if kind in exact:
            return exact[kind]
        if issubclass(kind, Enum | EnumType) and self._is_lenient:
            return _leads_nowhere
        if issubclass(kind, type):
            return self._visit_class
        is_closed = is_tool(module := str(kind.__module__)) and not module.startswith(self._opens)
        if is_closed or issubclass(kind, ModuleType | FrameType | PurePath):
            return _leads_nowhere
        if kind in _HOLDERS or is_compiled_value(kind):
            return gc.get_referents
        if settings.may_have_setting(kind) or settings.is_array(kind) or settings.hides_state(kind):
            return self._visit_compiled
        return self._visit_logger if issubclass(kind, logging.Logger) else self._visit_object

    def _visit_dict(
        self, value: dict[Any, Any], has_version: bool = python_state.HAS_DICT_VERSIONS
    ) -> list[object]:
        self._found[MarkedGroup if has_version else Group].append(value)
        if "__name__" in value or "__module__" in value:
            return [part for name, part in list(value.items()) if name not in _NOT_STATE]
        return read(value)

    def _visit_holder(self, group: type[Group], value: object) -> list[object]:
        self._found[group].append(value)
        return read(value)

    def _visit_class(self, cls: type) -> Iterable[object]:
        names = class_dict(cls)
        if type.__dict__["__flags__"].__get__(cls) & IMMUTABLE_TYPE or is_tool(str(names.get("__module__"))):
            return ()
        self._owners[identity(names)] = cls
        return (names, *type.__dict__["__bases__"].__get__(cls))

    def _visit_function(self, function: FunctionType) -> Iterable[object]:
        if is_tool(str(function.__globals__.get("__name__"))):
            return (vars(function).get("__wrapped__"),)
        attributes = (vars(function) or None) if self._is_lenient else vars(function)
        return function.__defaults__, function.__kwdefaults__, function.__closure__, attributes

    def _visit_cache(self, function: Any) -> Iterable[object]:
        if str(vars(function).get("__module__")).partition(".")[0] in sys.stdlib_module_names:
            return ()
        self._owners[identity(cache_dict(function))] = function
        return gc.get_referents(function)

    def _visit_setting(self, setting: LiveSetting) -> Iterable[object]:
        self._settings.append(setting)
        self._held[identity(setting)] = read(setting)
        return ()

    def _visit_logger(self, logger: logging.Logger) -> Iterable[object]:
        setting = settings.logger_setting(logger)
        return setting, *setting.read().values()

    def _visit_compiled(self, value: Any) -> Iterable[object]:
        if value is sys.stdout or value is sys.stderr or value is sys.stdin:
            return ()
        if setting := settings.setting_in(value):
            is_counter_of_library = self._is_lenient and not setting.write
            return () if is_counter_of_library else (setting, *self._visit_object(value))
        if settings.is_array(type(value)):
            return () if self._is_lenient else self._visit_array(value)
        if settings.hides_state(type(value)):
            self.is_visible &= self._is_lenient
            return ()
        return self._visit_object(value)

    def _visit_array(self, value: Any) -> Iterable[object]:
        size = settings.size_of_array(value)
        self._array_bytes += size or 0
        self.is_visible &= size is not None and self._array_bytes <= settings.MAX_ARRAY_BYTES
        return (LiveSetting(partial(settings.array_contents, value)), *self._visit_object(value))

    def _visit_object(self, value: object) -> Iterable[object]:
        try:
            # Python makes an object's dictionary when it is first asked for, which would look like a change.
            attributes = object.__getattribute__(value, "__dict__")
        except (AttributeError, TypeError):
            attributes = None
        parts = gc.get_referents(value)
        if type(attributes) is dict and not python_state.ATTRIBUTES_HAVE_VERSIONS:
            self._found[Group].append(value)
            if self._take_new([attributes]):
                parts += self._visit_dict(attributes, has_version=False)
        elif not _is_only_attributes(type(value)) or type(attributes) is not dict:
            self._found[Group].append(value)
        return parts


def _is_only_attributes(kind: type) -> bool:
    """Whether its objects hold nothing but their dictionary."""
    return kind.__basicsize__ <= _Bare.__basicsize__


class _Bare:
    pass
