"""The state that loaded modules hold between tests, remembered so that it can be put back.

Loading the files afresh for each mutant would do as well, but costs as much as a hundred small tests.
"""

import array
import io
import itertools
import logging
import operator
import random
import re
import sys
from collections import OrderedDict, deque
from collections.abc import Callable, Iterable
from contextlib import suppress
from functools import _lru_cache_wrapper, partial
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

MAX_OBJECTS = 50_000

_ATOMS = frozenset({int, float, complex, bool, str, bytes, type(None)})
_MACHINERY = (
    "_pytest",
    "pytest",
    "pluggy",
    "hypothesis",
    "typing",
    "collaudo",
    "__future__",
    "_frozen_importlib",
)
_BOOKKEEPING = frozenset({"tearDown_exceptions", "_class_cleanups", "__warningregistry__", "__slotnames__"})
_HIDES_STATE = (io.IOBase, array.array, bytearray)
_MISSING = object()


class Snapshot:
    def __init__(self, modules: list[ModuleType], others: Iterable[object]) -> None:
        self.is_whole = True
        """Otherwise some state cannot be seen, such as that of a generator, and nor can it be put back."""
        self._names = {module.__name__ for module in modules}
        self._views: list[Callable[[], Iterable[object]]] = []
        self._restorers: list[Callable[[], bool]] = []
        self._checked_restorers: list[Callable[[], bool]] = []
        self._usual: dict[Callable[[], bool], None] = {}
        """The restorers that were needed before: most often they are enough again."""
        self._counters: set[object] = set()
        self._seen: dict[int, object] = {}
        self._queue = [*map(vars, modules), *others]
        for value in self._queue:
            if type(value) not in _ATOMS and id(value) not in self._seen:
                self._seen[id(value)] = value
                self._visit(value)
            if len(self._seen) > MAX_OBJECTS:
                self.is_whole = False
                break
        self._contents = self._look()

    def restore(self) -> bool:
        """Whether anything had changed."""
        changed = [restore() for restore in self._checked_restorers]
        if not _same(self._look(), self._contents):
            changed += [restore() for restore in self._usual]
            if not self._usual or not _same(self._look(), self._contents):
                needed = [restore for restore in self._restorers if restore()]
                self._usual.update(dict.fromkeys(needed))
                changed.append(bool(needed))
                self._contents = self._look()
        return any(changed)

    def _look(self) -> list[object]:
        """All that the containers hold, gathered without running any Python code."""
        return list(itertools.chain.from_iterable(map(operator.call, self._views)))

    def _visit(self, value: Any) -> None:
        kind = type(value)
        if issubclass(kind, type):
            if value.__module__ in self._names:
                self._namespace(
                    vars(value), partial(type.__setattr__, value), partial(type.__delattr__, value)
                )
            return
        if issubclass(kind, ModuleType | logging.Logger) or str(kind.__module__).startswith(_MACHINERY):
            return
        if kind is FunctionType:
            if value.__globals__.get("__name__") not in self._names and not hasattr(value, "__wrapped__"):
                return
            self._queue += value.__defaults__, value.__kwdefaults__, value.__closure__
        elif kind is CellType:
            self._field(CellType.cell_contents, value)
        elif kind in (MethodType, BuiltinMethodType, MethodWrapperType):
            self._queue += value.__self__, getattr(value, "__func__", None)
            return
        elif kind is _lru_cache_wrapper:
            self._checked_restorers.append(partial(_clear_cache, value))
        elif issubclass(kind, random.Random) and kind is not random.SystemRandom:
            if value is not random._inst:
                self._checked_restorers.append(partial(_reseed, value, value.getstate()))
        elif issubclass(kind, dict):
            base: Any = OrderedDict if issubclass(kind, OrderedDict) else dict
            self._namespace(value, partial(base.__setitem__, value), partial(base.__delitem__, value), base)
        elif issubclass(kind, list | set | deque):
            self._collection(value, next(base for base in (list, set, deque) if issubclass(kind, base)))
        elif issubclass(kind, tuple | frozenset):
            self._queue += value
        elif value is sys.stdout or value is sys.stderr or value is sys.stdin:
            return
        elif issubclass(kind, _HIDES_STATE) or hasattr(kind, "__next__") or kind.__module__ == "sqlite3":
            self.is_whole = False
        self._attributes(value, kind)

    def _attributes(self, value: object, kind: type) -> None:
        with suppress(AttributeError):
            attributes = object.__getattribute__(value, "__dict__")
            if attributes or kind is not FunctionType:
                self._queue.append(attributes)
        for base in kind.__mro__:
            if "__slots__" in vars(base) and base.__module__ in self._names:
                for member in vars(base).values():
                    if type(member) is MemberDescriptorType:
                        self._field(member, value)
        if kind in (property, classmethod, staticmethod, partial):
            self._queue += [
                getattr(value, name, None) for name in ("fget", "fset", "__func__", "args", "keywords")
            ]

    def _field(self, member: Any, owner: object) -> None:
        def read() -> object:
            try:
                return member.__get__(owner)
            except (AttributeError, ValueError):
                return _MISSING

        def restore() -> bool:
            if changed := read() is not saved:
                member.__delete__(owner) if saved is _MISSING else member.__set__(owner, saved)
            return changed

        saved = read()
        self._queue.append(saved)
        self._checked_restorers.append(restore)

    def _collection(self, value: Any, base: Any) -> None:
        def restore() -> bool:
            if changed := not _same(list(base.__iter__(value)), saved):
                base.clear(value)
                (base.update if base is set else base.extend)(value, saved)
            return changed

        saved = list(base.__iter__(value))
        self._queue += saved
        self._views += partial(base.__iter__, value), _BOUNDARY
        self._restorers.append(restore)

    def _namespace(
        self, mapping: Any, put: Callable[[Any, Any], None], remove: Callable[[Any], None], base: Any = None
    ) -> None:
        """A dictionary, or the attributes of a class if there is no `base`."""
        keys_of, values_of = (base or type(mapping)).keys(mapping), (base or type(mapping)).values(mapping)
        keys, values = list(keys_of), list(values_of)

        def restore() -> bool:
            if _same(list(values_of), values) and _same(list(keys_of), keys):
                return False
            now, saved = dict(zip(keys_of, values_of, strict=True)), dict(zip(keys, values, strict=True))
            changed = {key for key in now | saved if now.get(key, _MISSING) is not saved.get(key, _MISSING)}
            if changed and changed <= _BOOKKEEPING:
                return False
            for key in now if base else changed - saved.keys():
                remove(key)
            for key in saved if base else changed & saved.keys():
                put(key, saved[key])
            return True

        def rewind(position: int, setting: str) -> bool:
            """A counter cannot be set back, but another can take its place."""
            if changed := repr(values[position]) != setting:
                values[position] = eval(setting, {"count": itertools.count})
                put(keys[position], values[position])
            return changed

        for position, (key, value) in enumerate(zip(keys, values, strict=True)):
            if type(value) is itertools.count and re.fullmatch(r"count\([-\d, ]+\)", repr(value)):
                # If it is met again, under another name, it counts as hidden state.
                self.is_whole &= value not in self._counters
                self._counters.add(value)
                self._checked_restorers.append(partial(rewind, position, repr(value)))
            elif type(key) is not str or key not in (
                "__builtins__",
                "__annotations__",
                "__dataclass_fields__",
            ):
                self._queue += key, value
        self._views += keys_of.__iter__, values_of.__iter__, _BOUNDARY
        self._restorers.append(restore)


_BOUNDARY = (_MISSING,).__iter__


def _same(one: list[object], other: list[object]) -> bool:
    return len(one) == len(other) and all(map(operator.is_, one, other))


def _clear_cache(function: Any) -> bool:
    filled = function.cache_info().currsize > 0
    function.cache_clear()
    return bool(filled)


def _reseed(generator: random.Random, state: Any) -> bool:
    changed = generator.getstate() != state
    generator.setstate(state)
    return bool(changed)
