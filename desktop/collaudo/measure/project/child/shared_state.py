"""Notices when a test leaves a change in what the project's modules hold, such as a global or a cache."""

import array
import builtins
import decimal
import gc
import io
import itertools
import logging
import os
import random
import sys
from collections.abc import Callable, Iterable
from contextlib import suppress
from functools import partial
from operator import is_, length_hint
from pathlib import PurePath
from types import BuiltinFunctionType, CodeType, FunctionType, GeneratorType, ModuleType
from typing import Any

from collaudo.adapters.python_internals import BOOKKEEPING_ATTRIBUTES, environment_as_stored

MAX_WATCHED = 100_000
MAX_ARRAY_BYTES = 2**20
"""For all arrays together, since they are read after each test."""
_GROUP_SIZE = 100
_PLAIN = frozenset({int, float, complex, bool, str, bytes, type(None), CodeType})
_NO_STATE = logging.Logger, PurePath
_NO_STATE_PACKAGES = frozenset(
    {"_pytest", "pytest", "pluggy", "hypothesis", "typing", "collaudo", "_abc", "_frozen_importlib"}
)
_NOT_STATE = "__builtins__", "__annotations__", "__loader__", "__warningregistry__"
_PASSING_ON = zip, map, filter, enumerate
"""These change only along with the iterators that they hold."""


class _Group:
    """Some changeable objects, with what each held. The collector lists that quickly, for any object."""

    def __init__(self, objects: list[object]) -> None:
        self.objects = objects
        self.remember()

    def remember(self) -> None:
        self.held = gc.get_referents(*self.objects)
        self._contents = list(map(_contents, self.objects))

    def looks_the_same(self) -> bool:
        return _are_identical(gc.get_referents(*self.objects), self.held)

    def is_the_same(self) -> bool:
        """Slower, but it overlooks what Python's own libraries note down."""
        return all(map(_are_identical, map(_contents, self.objects), self._contents))


class _Libraries:
    """Notices when a function of a library is replaced and not put back, as by `builtins.input = fake`."""

    def __init__(self) -> None:
        self._modules: list[dict[str, object]] = []
        self._held: list[dict[str, object]] = []

    def add(self, module: ModuleType) -> None:
        names = object.__getattribute__(module, "__dict__")  # a lazy module would load
        self._modules.append(names)
        self._held.append(names.copy())

    def have_changed(self) -> bool:
        changed = False
        for names, held in zip(self._modules, self._held, strict=True):
            if len(names) != len(held) or not all(map(is_, names.values(), held.values())):
                replaced = {
                    name for name, one in held.items() if callable(one) and names.get(name) is not one
                }
                changed |= bool(replaced - {"last_type"})  # pytest notes each failure in `sys`
                held.clear()
                held.update(names)
        return changed


def _contents(value: Any) -> list[object]:
    if type(value) is dict:
        items = [
            item
            for item in value.items()
            if type(item[0]) is not str or item[0] not in BOOKKEEPING_ATTRIBUTES
        ]
        return list(itertools.chain.from_iterable(items))
    return gc.get_referents(value)


def _are_identical(one: list[object], other: list[object]) -> bool:
    return len(one) == len(other) and all(map(is_, one, other))


class SharedState:
    """Watches all that can be reached from the project's modules.

    Of the libraries that they name, only the functions are watched, and a few well-known settings.
    """

    def __init__(self, own_modules: Callable[[], dict[str, ModuleType]], others: Iterable[object]) -> None:
        self.is_visible = True
        """False once it holds something whose changes cannot be seen, such as an open file."""
        self._own_modules = own_modules
        self._names = set(own_modules())
        self._module_count = len(sys.modules)
        self._seen: dict[int, object] = {}
        self._groups: list[_Group] = []
        self._libraries = _Libraries()
        self._array_bytes = 0
        self._readers: list[Callable[[], object]] = [random.getstate, _process_settings]
        self._readings: list[object] = [read() for read in self._readers]
        self.add([*map(vars, own_modules().values()), builtins, *others])

    def add(self, values: Iterable[object]) -> None:
        """Watches these too, from how they are now."""
        queue, changeable = list(values), list[object]()
        for value in queue:
            if type(value) not in _PLAIN and id(value) not in self._seen:
                self._seen[id(value)] = value
                queue += self._visit(value, changeable)
            if len(self._seen) > MAX_WATCHED:
                self.is_visible = False
                return
        for start in range(0, len(changeable), _GROUP_SIZE):
            self._groups.append(_Group(changeable[start : start + _GROUP_SIZE]))

    def has_changed(self) -> bool:
        """Since it was last asked."""
        if not self.is_visible:
            return True
        changed = False
        if len(sys.modules) != self._module_count:
            self._module_count, modules = len(sys.modules), self._own_modules()
            changed, self._names = self._names != modules.keys(), set(modules)
            self.add(map(vars, modules.values()))
        readings = [read() for read in self._readers]
        changed, self._readings = changed or readings != self._readings, readings
        changed |= self._libraries.have_changed()
        for group in [group for group in self._groups if not group.looks_the_same()]:
            changed = changed or not group.is_the_same()
            group.remember()
            self.add(part for value in group.objects for part in _parts(value))
        return changed

    def _visit(self, value: Any, changeable: list[object]) -> Iterable[object]:
        """Notes how the value can change, and gives the objects that it leads to."""
        kind = type(value)
        if issubclass(kind, type):
            is_own = str(vars(value).get("__module__")) in self._names
            return gc.get_referents(vars(value)) if is_own else ()
        if issubclass(kind, ModuleType):
            name = str(object.__getattribute__(value, "__dict__").get("__name__"))
            if name not in self._names and name.partition(".")[0] not in _NO_STATE_PACKAGES:
                self._libraries.add(value)
            return ()
        if issubclass(kind, _NO_STATE) or str(kind.__module__).partition(".")[0] in _NO_STATE_PACKAGES:
            return ()
        if kind is FunctionType:
            is_own = value.__globals__.get("__name__") in self._names or hasattr(value, "__wrapped__")
            return (
                (value.__defaults__, value.__kwdefaults__, value.__closure__, vars(value)) if is_own else ()
            )
        if kind in (tuple, frozenset, BuiltinFunctionType):
            return gc.get_referents(value)
        if value is sys.stdout or value is sys.stderr or value is sys.stdin or value is os.environ:
            return ()
        if kind is itertools.count:
            self._read(partial(repr, value))
        elif issubclass(kind, random.Random):
            if not issubclass(kind, random.SystemRandom):
                self._read(partial(random.Random.getstate, value))
        elif kind is GeneratorType:
            self._read(lambda: value.gi_frame and value.gi_frame.f_lasti)
        elif kind.__module__ == "builtins" and hasattr(kind, "__length_hint__"):
            self._read(partial(length_hint, value))
        elif _is_array(kind):
            self._watch_array(value)
        elif kind not in _PASSING_ON and _hides_state(kind):
            self.is_visible = False
        with suppress(AttributeError, TypeError):
            # Python makes an object's dictionary when it is first asked for, which would look like a change.
            object.__getattribute__(value, "__dict__")
        changeable.append(value)
        return _parts(value)

    def _watch_array(self, value: Any) -> None:
        try:
            with memoryview(value) as view:
                self._array_bytes += view.nbytes
                holds_objects = "O" in view.format
        except (TypeError, ValueError, BufferError):
            holds_objects = True
        if holds_objects or self._array_bytes > MAX_ARRAY_BYTES:
            self.is_visible = False
        else:
            self._read(partial(_array_contents, value))

    def _read(self, reader: Callable[[], object]) -> None:
        self._readers.append(reader)
        self._readings.append(reader())


def _parts(value: Any) -> list[object]:
    if type(value) is not dict:
        return gc.get_referents(value)
    return [part for item in list(value.items()) if not _is_excluded(item[0]) for part in item]


def _is_excluded(key: object) -> bool:
    return type(key) is str and key in _NOT_STATE


def _is_array(kind: type) -> bool:
    return issubclass(kind, array.array | bytearray | memoryview) or any(
        "__array_interface__" in vars(base) and "__setitem__" in vars(base) for base in kind.__mro__
    )


def _array_contents(value: Any) -> object:
    """What is too large by now counts as changed each time."""
    with suppress(TypeError, ValueError, BufferError), memoryview(value) as view:
        if view.nbytes <= MAX_ARRAY_BYTES:
            return view.shape, view.format, view.tobytes()
    return object()


def _hides_state(kind: type) -> bool:
    """Whether it keeps state in C: a file, a database or an iterator."""
    is_iterator = any(
        "__next__" in vars(base) and not isinstance(vars(base)["__next__"], FunctionType)
        for base in kind.__mro__
    )
    return is_iterator or issubclass(kind, io.IOBase) or kind.__module__ in ("sqlite3", "socket")


def _process_settings() -> object:
    try:
        folder = os.getcwd()
    except OSError:
        folder = ""
    numbers, log = decimal.getcontext(), logging.root
    settings = numbers.prec, numbers.rounding, log.level, log.manager.disable, sys.getrecursionlimit()
    return folder, sys.path[:], environment_as_stored(), settings
