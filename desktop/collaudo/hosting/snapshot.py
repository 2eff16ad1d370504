"""Saves the state of loaded modules (globals, class attributes, caches), and restores it after tests.

Importing the files again would do as well, but costs as much as a hundred small tests.
"""

import array
import io
import logging
import random
import re
import sys
from collections import OrderedDict, deque
from collections.abc import Callable, Iterable
from contextlib import suppress
from functools import partial
from itertools import chain, count
from operator import is_
from types import (
    BuiltinMethodType,
    CellType,
    FunctionType,
    MemberDescriptorType,
    MethodType,
    MethodWrapperType,
    ModuleType,
)
from typing import Any

from collaudo.adapters.python_internals import BOOKKEEPING_ATTRIBUTES, CACHED_FUNCTION_TYPE, SHARED_RANDOM

MAX_OBJECTS = 50_000

_IMMUTABLE = frozenset({int, float, complex, bool, str, bytes, type(None)})
_IGNORED_PACKAGES = (
    "_pytest",
    "pytest",
    "pluggy",
    "hypothesis",
    "typing",
    "collaudo",
    "__future__",
    "_frozen_",
)
_NOT_STATE = ("__builtins__", "__annotations__", "__dataclass_fields__")
_HIDES_STATE = (io.IOBase, array.array, bytearray)
_MISSING = object()
_END = (object(),)
"""Ends each list of contents, so that comparing item by item also notices a change in length."""

_Read = Callable[[], Iterable[object]]
"""Returns the objects that one place, such as a list or a slot, holds now. Runs no user's code."""
_Restore = Callable[[], object]
"""Puts the saved objects back in one place. Returns False if the change did not matter."""


class Snapshot:
    """Remembers what every changeable object holds that can be reached from `modules` or `others`."""

    def __init__(self, modules: list[ModuleType], others: Iterable[object]) -> None:
        self.is_whole = True
        """False if some state cannot be saved, such as that of a generator or an open file."""
        self._names = {module.__name__ for module in modules}
        self._places: list[tuple[_Read, list[object], _Restore]] = []
        self._counters: set[object] = set()
        self._queue = [*map(vars, modules), *others]
        seen = set()
        for value in self._queue:
            if type(value) not in _IMMUTABLE and id(value) not in seen:
                seen.add(id(value))
                self._visit(value)
            if len(seen) > MAX_OBJECTS:
                self.is_whole = False
                break

    def restore(self) -> bool:
        """Puts everything back as it was. Returns whether anything had changed."""
        changed = False
        for read, held, restore in self._places:
            if not all(map(is_, chain(read(), _END), held)):
                changed |= restore() is not False
                held[:] = chain(read(), _END)
        return changed

    def _watch(self, read: _Read, restore: _Restore) -> None:
        self._places.append((read, [*read(), *_END], restore))

    def _visit(self, value: Any) -> None:
        """Watches the state that `value` holds itself, and queues the objects that it refers to."""
        kind = type(value)
        if issubclass(kind, type):
            if value.__module__ in self._names:
                self._watch_mapping(vars(value), type(vars(value)), value)
            return
        if issubclass(kind, ModuleType | logging.Logger) or str(kind.__module__).startswith(
            _IGNORED_PACKAGES
        ):
            return
        if kind is FunctionType:
            if value.__globals__.get("__name__") not in self._names and not hasattr(value, "__wrapped__"):
                return
            self._queue += value.__defaults__, value.__kwdefaults__, value.__closure__
        elif kind is CellType:
            self._watch_field(CellType.cell_contents, value)
        elif kind in (MethodType, BuiltinMethodType, MethodWrapperType):
            self._queue += value.__self__, getattr(value, "__func__", None)
            return
        elif kind is CACHED_FUNCTION_TYPE:
            value.cache_clear()
            self._watch(lambda: [value.cache_info().currsize == 0], value.cache_clear)
        elif issubclass(kind, random.Random) and kind is not random.SystemRandom:
            if value is not SHARED_RANDOM:
                state = value.getstate()
                self._watch(lambda: [value.getstate() == state], partial(value.setstate, state))
        elif issubclass(kind, dict):
            self._watch_mapping(value, OrderedDict if issubclass(kind, OrderedDict) else dict)
        elif issubclass(kind, list | set | deque):
            self._watch_collection(value, next(base for base in (list, set, deque) if issubclass(kind, base)))
        elif issubclass(kind, tuple | frozenset):
            self._queue += value
        elif value is sys.stdout or value is sys.stderr or value is sys.stdin:
            return
        elif issubclass(kind, _HIDES_STATE) or hasattr(kind, "__next__") or kind.__module__ == "sqlite3":
            self.is_whole = False
        self._visit_attributes(value, kind)

    def _visit_attributes(self, value: object, kind: type) -> None:
        with suppress(AttributeError):
            attributes = object.__getattribute__(value, "__dict__")
            if attributes or kind is not FunctionType:
                self._queue.append(attributes)
        for base in kind.__mro__:
            if "__slots__" in vars(base) and base.__module__ in self._names:
                for member in vars(base).values():
                    if type(member) is MemberDescriptorType:
                        self._watch_field(member, value)
        if kind in (property, classmethod, staticmethod, partial):
            parts = "fget", "fset", "__func__", "args", "keywords"
            self._queue += [getattr(value, name, None) for name in parts]

    def _watch_field(self, member: Any, owner: object) -> None:
        """A slot of an object, or the cell of a closure. Either may be empty."""

        def read() -> list[object]:
            try:
                return [member.__get__(owner)]
            except (AttributeError, ValueError):
                return []

        saved = read()
        self._queue += saved
        self._watch(read, partial(member.__set__ if saved else member.__delete__, owner, *saved))

    def _watch_collection(self, value: Any, base: Any) -> None:
        """A list, set or deque. The methods of `base` are used, since a subclass's are the user's code."""

        def restore() -> None:
            base.clear(value)
            (base.update if base is set else base.extend)(value, saved)

        saved = list(base.__iter__(value))
        self._queue += saved
        self._watch(partial(base.__iter__, value), restore)

    def _watch_mapping(self, mapping: Any, base: Any, owner: Any = None) -> None:
        """A dictionary, or the attributes of the class `owner`."""
        keys, items = base.keys(mapping), base.items(mapping)
        saved = dict(items)
        put = partial(type.__setattr__, owner) if owner is not None else partial(base.__setitem__, mapping)

        def restore() -> bool:
            now = dict(items)
            changed = {key for key in now | saved if now.get(key, _MISSING) is not saved.get(key, _MISSING)}
            if changed and changed <= BOOKKEEPING_ATTRIBUTES:
                return False
            if owner is None:
                # All of it is put back, to restore the order too.
                base.clear(mapping)
                for key, value in saved.items():
                    put(key, value)
                return True
            for key in changed:
                if key in saved:
                    put(key, saved[key])
                else:
                    type.__delattr__(owner, key)
            return True

        for key, value in saved.items():
            if type(value) is count and re.fullmatch(r"count\([-\d, ]+\)", repr(value)):
                self._watch_counter(saved, key, put)
            elif type(key) is not str or key not in _NOT_STATE:
                self._queue += key, value
        self._watch(partial(chain, keys, base.values(mapping)), restore)

    def _watch_counter(self, saved: dict[Any, Any], key: object, put: Callable[[Any, Any], None]) -> None:
        """An `itertools.count` cannot be set back, but another can take its place."""

        def restore() -> None:
            saved[key] = eval(setting, {"count": count})
            put(key, saved[key])

        setting = repr(saved[key])
        # If it is met again, under another name, it counts as hidden state.
        self.is_whole &= saved[key] not in self._counters
        self._counters.add(saved[key])
        self._watch(lambda: [repr(saved[key]) == setting], restore)
