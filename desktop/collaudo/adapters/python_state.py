"""The undocumented parts of CPython with which changes to loaded modules are noticed."""

import ctypes
import gc
import importlib
import sys
from collections import namedtuple
from collections.abc import Callable
from importlib.machinery import ModuleSpec
from types import CellType, ModuleType
from typing import Any

from collaudo.adapters.python_internals import as_part_of_importlib

LoadModule = Callable[[ModuleSpec], ModuleType]

KNOWN_CACHES = {
    "_strptime": ("_TimeRE_cache", "_regex_cache"),
    "asyncio.tasks": ("_all_tasks", "_scheduled_tasks", "_task_name_counter"),
    "encodings": ("_cache",),
    "freezegun.api": ("_GLOBAL_MODULES_CACHE",),
    "gc": ("callbacks",),
    "inspect": ("_filesbymodname", "modulesbyfile"),
    "linecache": ("cache",),
    "logging": ("_at_fork_reinit_lock_weakset", "_handlerList", "_handlers"),
    "os": ("environ", "environb"),
    "re": ("_cache", "_cache2"),
    "sys": ("path_importer_cache",),
    "tempfile": ("_name_sequence",),
    "threading": ("_active", "_counter", "_dangling", "_limbo", "_shutdown_locks"),
    "weakref": ("finalize",),
    "zipimport": ("_zip_directory_cache",),
}
"""By module, the variables that only save work or keep accounts. To leave one out costs only time."""

NOTE_PREFIX = "_hypothesis_"
"""Hypothesis notes such attributes on a test's function as it runs it."""

FIELD_OF_TUPLE = type(vars(namedtuple("Sample", "field"))["field"])

identity: Callable[[object], int] = object.__hash__
"""As `id`, but it raises no audit event, and so is several times as quick in the sandbox."""

signal_handler: Callable[[int], object] = importlib.import_module("_signal").getsignal
"""As `signal.getsignal`, without the time that it takes to make an enum of the result."""

_HEAD, _WORD = object.__basicsize__, ctypes.sizeof(ctypes.c_void_p)
_ListHeader = ctypes.c_size_t * 2


def change_mark(place: dict[Any, Any] | CellType) -> Any:
    """Eight live bytes that change when it does: a cell's content, or a dictionary's version if it has one.

    Keep the place alive for as long as they are read.
    """
    return ctypes.c_uint64.from_address(id(place) + _HEAD + (_WORD if type(place) is dict else 0))


def list_header(place: list[Any]) -> Any:
    """The live bytes of its length and of where its items are. Keep the list alive."""
    return _ListHeader.from_address(id(place) + _HEAD)


def list_items(header: Any) -> Any:
    """The live addresses of a list's items. They must not be read once the header has changed."""
    length, address = header
    return (ctypes.c_size_t * length).from_address(address) if length else b""


def _has_dict_versions() -> bool:
    sample = {"key": 1}
    version = change_mark(sample)
    before = version.value
    sample["key"] = 2
    return bool(version.value != before)


HAS_DICT_VERSIONS = sys.version_info < (3, 14) and _has_dict_versions()
ATTRIBUTES_HAVE_VERSIONS = HAS_DICT_VERSIONS and sys.version_info < (3, 13)
"""Whether that also goes for the `__dict__` of an ordinary object."""


def class_dict(cls: type) -> dict[str, object]:
    """The dictionary behind `vars(cls)`. It must only be read."""
    names: dict[str, object] = gc.get_referents(type.__dict__["__dict__"].__get__(cls))[0]
    return names


def cache_dict(function: Any) -> dict[Any, Any]:
    """The dictionary of a `functools` cache, whose keys are the arguments. It must only be read."""
    own = vars(function)
    return [part for part in gc.get_referents(function) if type(part) is dict and part is not own][-1]


def wrap_module_loading(wrapper: Callable[[LoadModule, ModuleSpec], ModuleType]) -> None:
    """From now on, `import` calls `wrapper(load, spec)` to make and run a module that it has found."""
    names = vars(importlib.import_module("importlib._bootstrap"))
    load = names["_load_unlocked"]

    @as_part_of_importlib
    def load_through_wrapper(spec: ModuleSpec) -> ModuleType:
        __tracebackhide__ = True
        return wrapper(load, spec)

    names["_load_unlocked"] = load_through_wrapper
