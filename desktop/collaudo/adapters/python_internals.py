"""The undocumented parts of Python's standard library.

A leading underscore alone does not bring a name here: `sys._getframe` and `os._exit` are documented.
"""

import functools
import importlib
import os
import random
import re
import runpy
import threading
import typing
from collections.abc import Callable, Collection
from importlib import _bootstrap_external
from typing import Any, TypeVar

F = TypeVar("F", bound=Callable[..., Any])

SHARED_RANDOM: random.Random = random._inst
"""The generator behind `random.random()` and the module's other functions."""

CACHED_FUNCTION_TYPE = functools._lru_cache_wrapper
"""The class of what `functools.cache` and `functools.lru_cache` return."""

BOOKKEEPING_ATTRIBUTES = frozenset(
    {"tearDown_exceptions", "_class_cleanups", "__warningregistry__", "__slotnames__"}
)
"""What unittest, `warnings` and `copy` write into a user's classes and modules, for their own use."""

LAST_ERROR = frozenset({"last_type", "last_value", "last_traceback", "last_exc"})
"""pytest notes each failure in `sys`, for a debugger."""

IMMUTABLE_TYPE = 1 << 8
"""In a class's `__flags__`: its attributes cannot be set."""

_regex_parser: Any = importlib.import_module("re._parser")


def allow_another_start(thread: threading.Thread) -> None:
    """Since Python 3.13, a start that fails uses up the thread's handle. This gives it a new one."""
    kind = getattr(threading, "_ThreadHandle", None)
    for name, value in list(vars(thread).items()):
        if type(value) is kind:
            setattr(thread, name, type(value)())


def make_fork_the_default_start_method() -> None:
    """For `multiprocessing`. Unlike `set_start_method`, it leaves a program free to choose another."""
    contexts: Any = importlib.import_module("multiprocessing.context")
    contexts._default_context._default_context = contexts._concrete_contexts["fork"]


def parse_regex(pattern: str | bytes, flags: int = 0) -> Any:
    """The parts of a regular expression, as pairs of an operation and its argument. Raises `re.error`.

    `str(operation)` is its name: "a." gives `[(LITERAL, 97), (ANY, None)]`.
    """
    return _regex_parser.parse(pattern, flags)


def is_protocol(cls: object) -> bool:
    """Whether it is a `typing.Protocol` itself, and not just a class that implements one."""
    return bool(getattr(cls, "_is_protocol", False))


def replace_exec_in_loaders(replacement: Callable[..., None]) -> None:
    """Makes `runpy` and importlib's file loaders call `replacement`, where they would `exec` a file."""
    vars(runpy)["exec"] = vars(_bootstrap_external)["exec"] = replacement


def as_part_of_importlib(function: F) -> F:
    """For a function that stands between an `import` and the module's code.

    `warnings`, `logging` and code that looks for its importer pass over a frame with such a file name.
    """
    function.__code__ = function.__code__.replace(co_filename="<frozen importlib._bootstrap, in Collaudo>")
    return function


def compiled_patterns() -> Collection[re.Pattern[Any]]:
    """A live view of the regular expressions that this process has compiled lately."""
    patterns: Collection[re.Pattern[Any]] = vars(re)["_cache"].values()
    return patterns


def compiled_pattern_arguments() -> set[tuple[str | bytes, int]]:
    """The texts and flags with which `re.compile` has been called lately, and would answer at once."""
    return {key[1:] for key in list(vars(re)["_cache"]) if key[0] in (str, bytes) and type(key[2]) is int}


def clear_typing_caches() -> None:
    """`typing` remembers each `List[int]`, with whatever stood in the brackets."""
    for clear in typing._cleanups:  # type: ignore[attr-defined]
        clear()


def environment_as_stored() -> dict[Any, Any]:
    """A copy of the environment variables, undecoded, which is fifty times as quick to make."""
    return dict(getattr(os.environ, "_data", os.environ))
