"""Points the `__file__` of each of a user's modules into the working copy.

Code is read from the originals, so tracebacks and coverage name the user's real files, and nothing has to be
copied for an import. Only `__file__` points into the copy, and with it every path that is built from it.
"""

import os
import sys
from collections.abc import Sequence
from importlib.machinery import ModuleSpec, SourceFileLoader
from importlib.util import spec_from_file_location
from os.path import abspath, join
from types import ModuleType
from typing import Any

from collaudo.hosting.copy_on_use import Mount
from collaudo.hosting.file_use import FileUse
from collaudo.hosting.placing import place_modules_of, place_with
from collaudo.hosting.working_copy import WorkingCopy
from collaudo.sandbox.access import is_within
from collaudo.sandbox.lending import borrowed_paths


class ModuleFiles:
    """Making one changes how the process imports, for good."""

    def __init__(self, copy: WorkingCopy) -> None:
        self._copy = copy
        self._libraries = [entry for entry in sys.path if entry] + borrowed_paths()
        self._homes: dict[str, Mount] = {}
        self._written: set[str] = set()
        self._find_in_folder = sys.path_hooks[-1]
        copy.listeners.append(self._notice_written_module)
        sys.path_hooks.insert(0, self._finder_for)
        place_with(self.place)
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

    def find_spec(
        self, name: str, folders: Sequence[str] | None, target: ModuleType | None = None
    ) -> ModuleSpec | None:
        """Finds a module that the code has written itself, which exists only in the copy."""
        for entry in sys.path if folders is None else folders:
            file = join(abspath(entry), name.rpartition(".")[2] + ".py")
            if not self._copy.mount_holding(file) and (mount := self.mount_of(file)):
                file = mount.copy_of(file)
            if file in self._written and os.path.isfile(file):
                return spec_from_file_location(name, file)
        return None

    def _notice_written_module(self, use: FileUse, path: str) -> None:
        if use is FileUse.WRITE and path.endswith(".py") and self._copy.mount_holding(path):
            self._written.add(path)
            if self not in sys.meta_path:
                sys.meta_path.insert(0, self)

    def _finder_for(self, entry: str) -> Any:
        """For a folder of the copy on `sys.path`, as after `sys.path.append(os.path.dirname(__file__))`."""
        folder = abspath(entry)
        mount = self._copy.mount_holding(folder)
        if not mount:
            raise ImportError
        return self._find_in_folder(mount.original_of(folder))
