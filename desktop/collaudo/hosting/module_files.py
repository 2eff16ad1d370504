"""Makes a user's modules believe that they lie in the working copy.

Code is read from the originals, so tracebacks and coverage name the user's real files, and nothing has to be
copied for an import. Only `__file__` points into the copy, and with it every path that is built from it.
"""

import os
import sys
from importlib.machinery import FileFinder, ModuleSpec, SourceFileLoader
from os.path import abspath
from types import ModuleType
from typing import Any

from collaudo.hosting.working_copy import Mount, WorkingCopy
from collaudo.sandbox.access import is_within


class ModuleFiles:
    """Making one changes how the process imports, for good."""

    def __init__(self, copy: WorkingCopy) -> None:
        global _current
        _current = self
        self._copy = copy
        self._libraries = [entry for entry in sys.path if entry]
        self._homes: dict[str, Mount] = {}
        self._path_hooks = list(sys.path_hooks)
        sys.path_hooks.insert(0, self._finder_for)
        place_modules_of(SourceFileLoader)

    def adopt(self, mount: Mount, package: str = "") -> None:
        """The modules under a mounted folder are the user's, except for libraries that are installed there.

        `package` is the path of the one under test, which is the user's even if it is installed.
        """
        if mount.original not in self._libraries:
            self._homes[mount.original] = mount
        if package:
            self._homes[package] = mount

    def mount_of(self, file: str) -> Mount | None:
        """None if the file is not one of the user's modules."""
        holders = [folder for folder in (*self._homes, *self._libraries) if is_within(file, folder)]
        return self._homes.get(max(holders, key=len, default=""))

    def place(self, module: ModuleType) -> None:
        file = getattr(module, "__file__", None)
        if isinstance(file, str) and not self._copy.mount_holding(file) and (mount := self.mount_of(file)):
            module.__file__ = mount.copy_of(file)

    def _finder_for(self, entry: str) -> "_FinderInCopy":
        """For a folder of the copy on `sys.path`, as after `sys.path.append(os.path.dirname(__file__))`."""
        folder = abspath(entry)
        mount = self._copy.mount_holding(folder)
        if not mount or not os.path.isdir(folder):
            raise ImportError
        hook = self._path_hooks[-1]
        with self._copy.unwatched():
            # The copy comes second, for a module that the code has written itself.
            folders = filter(os.path.isdir, (mount.original_of(folder), folder))
            return _FinderInCopy(self._copy, [hook(each) for each in folders])


class _FinderInCopy:
    def __init__(self, copy: WorkingCopy, finders: list[Any]) -> None:
        self._copy = copy
        self._finders: list[FileFinder] = finders

    def find_spec(self, name: str, target: ModuleType | None = None) -> ModuleSpec | None:
        with self._copy.unwatched():
            return next(filter(None, (finder.find_spec(name, target) for finder in self._finders)), None)

    def invalidate_caches(self) -> None:
        for finder in self._finders:
            finder.invalidate_caches()


_current: ModuleFiles | None = None


def place_in_copy(module: ModuleType) -> None:
    """For a loader to call just before it runs a module's code."""
    if _current:
        _current.place(module)


def place_modules_of(loader: Any) -> None:
    """Makes a class of loaders call `place_in_copy`."""
    execute = loader.exec_module

    def exec_module(self: Any, module: ModuleType) -> None:
        __tracebackhide__ = True
        place_in_copy(module)
        execute(self, module)

    loader.exec_module = exec_module
