"""Sums up some changes in a digest, by which two runs can be seen to have left the same behind."""

import gc
import sys
import threading
from collections import OrderedDict, defaultdict, deque
from collections.abc import Callable, Iterable
from enum import Enum
from functools import partial
from hashlib import blake2b
from types import (
    BuiltinFunctionType,
    CellType,
    CodeType,
    FunctionType,
    GenericAlias,
    MappingProxyType,
    MethodType,
    ModuleType,
    SimpleNamespace,
)
from typing import Any
from weakref import ReferenceType

from collaudo.adapters.python_internals import CACHED_FUNCTION_TYPE, IMMUTABLE_TYPE
from collaudo.adapters.python_state import class_dict, identity
from collaudo.measure.project.child.state.places import Change, items_of, new_items, read, without
from collaudo.measure.project.child.state.settings import Held, LiveSetting, setting_in
from collaudo.measure.project.child.state.watcher import PLAIN, is_compiled_value, is_tool
from collaudo.measure.project.messages import UNKNOWN_FOOTPRINT

_MOST_OBJECTS = 20_000
_ONLY_HOLDERS = frozenset(
    {object, tuple, list, set, frozenset, deque, dict, OrderedDict, defaultdict, CellType, MethodType,
     MappingProxyType, SimpleNamespace, GenericAlias, partial, property, classmethod, staticmethod,
     CACHED_FUNCTION_TYPE}
)  # fmt: skip
"""Compiled classes whose objects are nothing more than what the garbage collector sees in them."""
_LOCKS = type(threading.Lock()), type(threading.RLock())


class _Unknown(Exception):
    """An object's state cannot be put into words."""


def footprint_of(changes: Iterable[Change], label: Callable[[object], object | None]) -> bytes:
    """`label` names the objects that were there before."""
    words = _Description(label)
    try:
        for change in sorted(changes, key=lambda change: repr(label(change.place))):
            words.add([change.place, *_difference(change)])
    except _Unknown:
        return UNKNOWN_FOOTPRINT
    return blake2b(ascii(words.words).encode(), digest_size=10).digest()


def _difference(change: Change) -> list[object]:
    place, before, after, owner = change
    if type(place) is LiveSetting and type(after[0]) is dict:
        # Such as the environment variables, of which some name the job's own folder.
        old, new = before[0], after[0]
        return [
            [key for key in old if key not in new],
            [one for one in new.items() if one not in old.items()],
        ]
    if type(owner) is CACHED_FUNCTION_TYPE:
        return [after[: len(after) // 2], gc.get_referents(owner), after[len(after) // 2 :]]
    if issubclass(type(place), dict):
        old_keys, keys = ([key for key, _ in items_of(one)] for one in (before, after))
        gone = without(old_keys, keys)
        is_in_order = all(a is b for a, b in zip(without(old_keys, gone), keys, strict=False))
        return [gone, new_items(before, after), None if is_in_order else keys]
    return [after]


class _Description:
    def __init__(self, label: Callable[[object], object | None]) -> None:
        self.words: list[object] = []
        self._label = label
        self._met: dict[int, tuple[int, object]] = {}

    def add(self, queue: list[Any]) -> None:
        for value in queue:
            if type(value) in PLAIN:
                self.words.append(hex(value) if type(value) is int else value)
            elif (name := self._label(value) or self._met.get(identity(value), ())[:1]) != ():
                self.words.append(name)
            elif len(self._met) > _MOST_OBJECTS:
                raise _Unknown
            else:
                self._met[identity(value)] = len(self._met), value
                parts = _parts(value)
                self.words.append([type(value).__qualname__, len(parts)])
                queue += parts


def _parts(value: Any) -> list[object]:
    """All that tells the value from others of its class."""
    kind = type(value)
    if issubclass(kind, ModuleType):
        return [object.__getattribute__(value, "__dict__").get("__name__")]
    if issubclass(kind, type):
        is_fixed = value.__flags__ & IMMUTABLE_TYPE or is_tool(str(value.__module__))
        return [value.__qualname__, *(() if is_fixed else (value.__bases__, class_dict(value)))]
    if kind is FunctionType:
        return [value.__code__, value.__defaults__, value.__kwdefaults__, value.__closure__, vars(value)]
    if kind is CodeType:
        # Its other constants are probes.
        constants = [one for one in value.co_consts if type(one) in (*PLAIN, CodeType, tuple, frozenset)]
        return [value.co_qualname, value.co_code, value.co_names, *constants]
    if kind is BuiltinFunctionType:
        return [value.__name__, value.__self__]
    if issubclass(kind, ReferenceType):
        return [ReferenceType.__call__(value)]
    if kind.__name__.endswith("_descriptor") and kind.__module__ == "builtins":
        return [value.__qualname__]
    if kind.__name__ in ("_lru_list_elem", "_abc_data", "_tuplegetter"):
        return []  # its owner tells all
    if kind in _LOCKS:
        return [repr(value).split()[0]]  # "<locked" or "<unlocked"
    if issubclass(kind, threading.local):
        return [kind, threading.local.__getattribute__(value, "__dict__")]
    if setting := setting_in(value):
        return [setting.read(), *gc.get_referents(value)]
    if is_tool(str(kind.__module__)) or value is sys.stdout or value is sys.stderr:
        return _parts_of_tool(value)
    return [*_compiled_parts(value), *gc.get_referents(value)]


def _parts_of_tool(value: Any) -> list[object]:
    if type(value).__module__ == "typing":
        return [repr(value)]
    if type(value) is Held:
        return [value.value if value.key is None else value.key]
    if type(value).__module__.startswith("collaudo"):
        return []
    raise _Unknown


def _compiled_parts(value: Any) -> list[object]:
    """What the garbage collector does not see in it."""
    base = next(one for one in type(value).__mro__ if _is_compiled(one))
    if issubclass(base, dict) and base in _ONLY_HOLDERS:
        return [*read(value), *_attribute_names(value)]
    if base in _ONLY_HOLDERS or issubclass(base, BaseException):
        return _attribute_names(value)
    if is_compiled_value(base):
        if base.__module__ == "re":
            return [value.pattern, value.flags]
        return [base.__repr__(value), *_attribute_names(value)]
    raise _Unknown


def _attribute_names(value: object) -> list[object]:
    try:
        return [object.__getattribute__(value, "__dict__")]
    except AttributeError:
        return []


def _is_compiled(cls: type) -> bool:
    return bool(cls.__flags__ & IMMUTABLE_TYPE) or (
        type(vars(cls).get("__new__")) is BuiltinFunctionType and not issubclass(cls, Enum)
    )
