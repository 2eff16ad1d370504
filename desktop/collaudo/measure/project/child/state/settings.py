"""The state that is kept in C, and can be read only through a function."""

import abc
import array
import codecs
import contextvars
import decimal
import gc
import io
import itertools
import locale
import logging
import os
import random
import signal
import socket
import sys
import tempfile
import threading
import time
from collections.abc import Callable
from contextlib import suppress
from csv import field_size_limit
from functools import partial, wraps
from operator import attrgetter, length_hint
from os import getcwd, umask
from types import FunctionType, GeneratorType, MethodDescriptorType
from typing import Any, NamedTuple

from collaudo.adapters.python_internals import environment_as_stored
from collaudo.adapters.python_state import signal_handler

MAX_ARRAY_BYTES = 2**20
"""For all arrays together, since they are read after each test."""
_PASSING_ON = zip, map, filter, enumerate
"""These change only along with the iterators that they hold."""
_DECIMAL_FIELDS = "prec", "rounding", "Emin", "Emax", "capitals", "clamp"
_decimal_fields = attrgetter(*_DECIMAL_FIELDS)


class LiveSetting(NamedTuple):
    """What `read` gives is compared with `==`. Without `write`, a change cannot be undone."""

    read: Callable[[], Any]
    write: Callable[[Any], object] | None = None


class Held:
    """Is compared by its `key`, or else by which object it holds. So nobody else's `__eq__` is called."""

    def __init__(self, value: object, key: object = None) -> None:
        self.value, self.key = value, key

    def __eq__(self, other: object) -> bool:
        if not isinstance(other, Held):
            return False
        return self.value is other.value if self.key is None else self.key == other.key


def process_settings() -> list[LiveSetting]:
    """Those of the standard library. Call it only once."""
    # These two set themselves up at their first use, which would look like a change.
    decimal.getcontext()
    tempfile.mktemp()
    return [
        LiveSetting(_current_folder, os.chdir),
        LiveSetting(read_variables, _write_variables),
        LiveSetting(_read_umask, umask),
        LiveSetting(_read_decimal, _write_decimal),
        LiveSetting(_context_variables, _write_context_variables),
        LiveSetting(partial(locale.setlocale, locale.LC_ALL), partial(locale.setlocale, locale.LC_ALL)),
        LiveSetting(sys.getrecursionlimit, sys.setrecursionlimit),
        LiveSetting(sys.get_int_max_str_digits, sys.set_int_max_str_digits),
        LiveSetting(sys.getswitchinterval, sys.setswitchinterval),
        LiveSetting(sys.gettrace, sys.settrace),
        LiveSetting(sys.getprofile, sys.setprofile),
        LiveSetting(socket.getdefaulttimeout, socket.setdefaulttimeout),
        LiveSetting(field_size_limit, field_size_limit),
        LiveSetting(gc.isenabled, lambda is_on: gc.enable() if is_on else gc.disable()),
        LiveSetting(gc.get_threshold, lambda numbers: gc.set_threshold(*numbers)),
        LiveSetting(_read_handlers, _write_handlers),
        LiveSetting(threading.active_count),
        _count_calls(codecs, "register"),
        _count_calls(codecs, "register_error"),
        _count_calls(sys, "addaudithook"),
    ]


def registered_subclasses() -> LiveSetting:
    """It changes with each call such as `Mapping.register(Basket)`."""
    return LiveSetting(abc.get_cache_token)


def setting_in(value: Any) -> LiveSetting | None:
    """For an object that keeps its state where the garbage collector does not see it."""
    kind = type(value)
    if issubclass(kind, random.SystemRandom):
        return None
    if issubclass(kind, random.Random):
        return LiveSetting(partial(random.Random.getstate, value), partial(random.Random.setstate, value))
    if issubclass(kind, io.StringIO | io.BytesIO):
        base = io.StringIO if issubclass(kind, io.StringIO) else io.BytesIO
        return LiveSetting(partial(_read_stream, base, value))
    if kind is itertools.count:
        return LiveSetting(partial(repr, value))
    if kind is GeneratorType:
        return LiveSetting(lambda: value.gi_frame and value.gi_frame.f_lasti)
    if kind.__module__ == "builtins" and hasattr(kind, "__length_hint__"):
        return LiveSetting(partial(length_hint, value))
    if _gives_its_state(kind):
        return LiveSetting(partial(_own_state, value), lambda saved: value.__setstate__(saved.value))
    return None


def logger_setting(logger: logging.Logger) -> LiveSetting:
    """pytest adds its handlers and takes them away around each test, for which Python may make a new list."""

    def is_pytests(handler: logging.Handler) -> bool:
        return type(handler).__module__.startswith("_pytest")

    def read() -> dict[str, object]:
        handlers = tuple(itertools.filterfalse(is_pytests, logger.handlers))
        return vars(logger) | {"handlers": handlers, "filters": tuple(logger.filters), "_cache": None}

    def write(saved: dict[str, Any]) -> None:
        handlers = [*saved["handlers"], *filter(is_pytests, logger.handlers)]
        vars(logger).clear()
        vars(logger).update(saved, handlers=handlers, filters=list(saved["filters"]), _cache={})

    return LiveSetting(read, write)


def may_have_setting(kind: type) -> bool:
    """False is sure, and saves asking for each object."""
    return issubclass(kind, random.Random) or hasattr(kind, "__next__") or _gives_its_state(kind)


def _gives_its_state(kind: type) -> bool:
    """Whether it is compiled and has methods for that, as numpy's random generators do."""
    methods = [vars(kind).get(name) for name in ("__getstate__", "__setstate__")]
    is_compiled = all(type(one) is MethodDescriptorType or "cython" in type(one).__name__ for one in methods)
    return is_compiled and not issubclass(kind, io.IOBase)


def _own_state(value: Any) -> Held | None:
    try:
        state = value.__getstate__()
    except Exception:
        return None
    return Held(state, _comparable(state))


def _comparable(state: Any) -> object:
    """Plain values and bytes. To pickle it would import its library."""
    if type(state) is dict:
        return _comparable(list(state.items()))
    if type(state) in (list, tuple):
        return list(map(_comparable, state))
    if is_array(type(state)):
        return array_contents(state)
    return state if type(state) in (int, float, bool, str, bytes) else type(state).__name__


def _read_stream(base: Any, stream: object) -> object:
    try:
        return base.getvalue(stream), base.tell(stream)
    except ValueError:  # it is closed
        return None


def is_array(kind: type) -> bool:
    return issubclass(kind, array.array | bytearray | memoryview) or any(
        "__array_interface__" in vars(base) and "__setitem__" in vars(base) for base in kind.__mro__
    )


def size_of_array(value: Any) -> int | None:
    """In bytes. None if those do not tell all."""
    with suppress(TypeError, ValueError, BufferError), memoryview(value) as view:
        return None if "O" in view.format else view.nbytes
    return None


def array_contents(value: Any) -> object:
    """What is too large by now counts as changed each time."""
    with suppress(TypeError, ValueError, BufferError), memoryview(value) as view:
        if view.nbytes <= MAX_ARRAY_BYTES:
            return view.shape, view.format, view.tobytes()
    return object()


def hides_state(kind: type) -> bool:
    """Whether it keeps state in C that cannot be read: a file, a database or an iterator."""
    is_iterator = kind not in _PASSING_ON and any(
        "__next__" in vars(base) and not isinstance(vars(base)["__next__"], FunctionType)
        for base in kind.__mro__
    )
    is_connection = any(base.__module__ in ("sqlite3", "_socket") for base in kind.__mro__)
    return is_iterator or is_connection or issubclass(kind, io.IOBase)


def _count_calls(module: object, name: str) -> LiveSetting:
    """For a function whose effect can be neither read nor undone."""
    function, count = getattr(module, name), 0

    @wraps(function)
    def counted(*arguments: object, **options: object) -> object:
        nonlocal count
        count += 1
        return function(*arguments, **options)

    setattr(module, name, counted)
    return LiveSetting(lambda: count)


def _current_folder() -> str:
    try:
        return getcwd()
    except OSError:
        return ""


def _read_umask() -> int:
    umask(mask := umask(0o77))
    return mask


def read_variables() -> dict[Any, Any]:
    variables = environment_as_stored()
    for name in "PYTEST_CURRENT_TEST", b"PYTEST_CURRENT_TEST":
        variables.pop(name, None)
    return variables


def _write_variables(variables: dict[Any, Any]) -> None:
    os.environ.clear()
    os.environ.update({os.fsdecode(name): os.fsdecode(value) for name, value in variables.items()})
    if sys.platform != "win32":
        time.tzset()


def _read_decimal(context: Callable[[], decimal.Context] = decimal.getcontext) -> object:
    now = context()
    return _decimal_fields(now), dict(now.traps)


def _write_decimal(saved: Any) -> None:
    fields, traps = saved
    decimal.setcontext(decimal.Context(**dict(zip(_DECIMAL_FIELDS, fields, strict=True)), traps=traps))


def _context_variables() -> dict[Any, Held]:
    """Those that have a value other than their default. `decimal`'s is read by its fields."""
    return {
        variable: Held(value)
        for variable, value in contextvars.copy_context().items()
        if type(value) is not decimal.Context and _default_of(variable) != Held(value)
    }


def _default_of(variable: contextvars.ContextVar[object]) -> Held | None:
    with suppress(LookupError):
        return Held(contextvars.Context().run(variable.get))
    return None


def _write_context_variables(saved: dict[Any, Held]) -> None:
    for variable in _context_variables().keys() | saved.keys():
        if held := saved.get(variable) or _default_of(variable):
            variable.set(held.value)


_SIGNALS = sorted(map(int, signal.valid_signals()))


def _read_handlers() -> list[Any]:
    return list(map(signal_handler, _SIGNALS))


def _write_handlers(saved: list[Any]) -> None:
    for number, now, handler in zip(_SIGNALS, _read_handlers(), saved, strict=True):
        if now is not handler and handler is not None:
            signal.signal(number, handler)
