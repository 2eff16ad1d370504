"""Puts a process back as it was before an answer, and finds out whether anything of the answer is left."""

import builtins
import gc
import importlib
import linecache
import os
import re
import sys
import warnings
from importlib.machinery import SourceFileLoader
from types import FunctionType, ModuleType
from typing import Any

from collaudo.adapters.python_internals import (
    CACHED_FUNCTION_TYPE,
    LAST_ERROR,
    clear_typing_caches,
    environment_as_stored,
)
from collaudo.sandbox import Link

# Their caches hold the classes and functions of the answers that they have seen.
_REMEMBERING_PACKAGES = "collaudo.values.", "collaudo.exam.running.", "collaudo.exam.student."
_MOST_KEPT_MB = 24  # for the libraries that have been imported since the start


class Leftovers:
    """Make it just before the first answer, when the worker has finished setting itself up."""

    def __init__(self, link: Link) -> None:
        self._link = link
        self._modules = dict(sys.modules)
        self._builtins = dict(vars(builtins))
        self._arguments, self._finders, self._path = list(sys.argv), list(sys.meta_path), list(sys.path)
        self._streams = sys.stdin, sys.stdout, sys.stderr
        self._loading = SourceFileLoader.get_code, SourceFileLoader.exec_module
        self._recursion_limit = sys.getrecursionlimit()
        self._environment = environment_as_stored()
        self._caches = [
            value
            for name, module in self._modules.items()
            if name.startswith(_REMEMBERING_PACKAGES)
            for value in vars(module).values()
            if isinstance(value, CACHED_FUNCTION_TYPE)
        ]

    def clear(self) -> bool:
        """Says whether the process is as good as new. If not, it must end."""
        self._put_back()
        gc.collect()
        # Collecting a generator runs its `finally`, so a little of the answer's code may have run again.
        self._put_back()
        self._link.take_output()
        self._link.take_refusals()
        if _has_surviving_functions() or environment_as_stored() != self._environment:
            return False
        gc.freeze()  # The next look need not go through these objects again.
        return self._has_its_memory()

    def _has_its_memory(self) -> bool:
        """Asking for zeros takes no time, since the system fills the pages only when they are used."""
        try:
            bytes(max(0, self._link.limits.memory_mb - _MOST_KEPT_MB) * 2**20)
        except MemoryError:
            return False
        return True

    def _put_back(self) -> None:
        sys.setrecursionlimit(self._recursion_limit)
        sys.stdin, sys.stdout, sys.stderr = self._streams
        loaders: Any = SourceFileLoader
        loaders.get_code, loaders.exec_module = self._loading
        sys.argv[:], sys.meta_path[:], sys.path[:] = self._arguments, self._finders, self._path
        vars(builtins).update(self._builtins)
        for name in vars(builtins).keys() - self._builtins.keys():
            delattr(builtins, name)
        sys.modules.update(self._modules)
        for name in sys.modules.keys() - self._modules.keys():
            if self._is_library(sys.modules[name]):
                self._modules[name] = sys.modules[name]
            else:
                del sys.modules[name]
        self._clear_caches()

    def _clear_caches(self) -> None:
        for cache in self._caches:
            cache.cache_clear()
        clear_typing_caches()
        # A warning is shown only the first time, as for a doubtful pattern. Each answer has a first time.
        re.purge()
        with warnings.catch_warnings():
            pass
        # The next answer's files will have the same paths.
        linecache.clearcache()
        importlib.invalidate_caches()
        for name in LAST_ERROR:
            vars(sys).pop(name, None)

    def _is_library(self, module: ModuleType) -> bool:
        """It was imported from a file outside the job's folder, or is built into Python."""
        origin = getattr(vars(module).get("__spec__"), "origin", None)
        return isinstance(origin, str) and not origin.startswith(self._link.folder + os.sep)


def _has_surviving_functions() -> bool:
    """Of a module that is no longer loaded. With no function, none of that module's code can run again."""
    functions = [each for each in gc.get_objects() if type(each) is FunctionType]
    loaded = {id(getattr(module, "__dict__", None)) for module in sys.modules.values()} if functions else ()
    # A library may write functions itself, as `namedtuple` does. Their file is called "<string>".
    return any(
        id(function.__globals__) not in loaded and function.__code__.co_filename != "<string>"
        for function in functions
    )
