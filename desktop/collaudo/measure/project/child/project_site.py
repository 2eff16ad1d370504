"""Sets a child up for a project: the copy, the current folder, and what `import` finds."""

import builtins
import os
import sys
import tempfile
from collections.abc import Sequence
from contextlib import suppress
from importlib.machinery import ModuleSpec, SourceFileLoader
from importlib.util import find_spec, spec_from_file_location
from os.path import dirname, join
from pathlib import Path
from types import ModuleType
from typing import Any

from collaudo.adapters.python_internals import as_part_of_importlib
from collaudo.hosting.importing import Importer, forget_package, locate
from collaudo.hosting.project_copy import ProjectCopy, remove
from collaudo.measure.project.child.forks import hide_watchdog_from_fork
from collaudo.measure.project.child.probed_files import ProbedFiles
from collaudo.measure.project.child.side_effects import SideEffects, is_library
from collaudo.measure.project.messages import ProjectLayout
from collaudo.sandbox import Link, borrowing
from collaudo.sandbox.access import is_within

_NEVER_FORGOTTEN = {"collaudo", "msgspec", "pytest", "_pytest", *sys.stdlib_module_names}


def _look_like_pytest() -> None:
    """Libraries take a `__main__` without a file for an interactive session."""
    sys.argv, main = ["pytest"], sys.modules["__main__"]
    if not hasattr(main, "__file__") and (spec := find_spec("pytest.__main__")):
        main.__file__, main.__spec__ = spec.origin, spec
    hide_watchdog_from_fork()


class ProjectSite:
    """Also a finder of modules, which stands in front of pytest's own."""

    def __init__(self, layout: ProjectLayout, link: Link) -> None:
        self.layout, self.link = layout, link
        self.copy = ProjectCopy(link, layout.roots, [path.partition("::")[0] for path in layout.needed])
        self.paths = [(self.copy.copy_of(path), path) for path in layout.files]
        self.test_files = [path for path in layout.tests if os.path.isfile(path)]
        self.scratch = join(link.folder, "tmp_path")
        self.effects = SideEffects(link, self.copy.top, self.scratch)
        self._finders: list[Any] = [self]
        self._is_own: dict[str, bool] = {}

    def refresh_copy(self) -> None:
        self.copy.refresh()
        if self.layout.is_one_file:
            # People run a single file from any of these folders.
            self.copy.show_in(self.layout.folder, map(dirname, [*self.test_files, self.layout.source]))

    def restore_files(self) -> None:
        """Undoes what tests have written since the copy last kept its changes."""
        effects = self.effects
        if effects.may_have_written:
            self.copy.restore()
        if effects.used_scratch:
            with suppress(OSError):
                for name in os.listdir(self.scratch):
                    remove(join(self.scratch, name))
        effects.may_have_written = effects.used_scratch = False

    def enter(self, files: ProbedFiles) -> None:
        layout, copy = self.layout, self.copy
        self._files = files
        os.chdir(copy.copy_of(layout.folder))
        tempfile.tempdir = copy.temporary
        os.environ.update(dict.fromkeys(("TMPDIR", "TEMP", "TMP"), copy.temporary))
        os.environ.update(dict.fromkeys(("HOME", "USERPROFILE"), copy.home))
        _look_like_pytest()
        sys.dont_write_bytecode = False
        if borrowing.current:
            borrowing.current.hide_helpers()
        files.install()
        self._set_up_imports()
        self.watch_exec()

    def watch_exec(self) -> None:
        """The tests of one file may run its text."""
        if self.layout.is_one_file and any(b"exec(" in Path(path).read_bytes() for path in self.test_files):
            vars(builtins)["exec"] = self._files.execute

    def _set_up_imports(self) -> None:
        layout, copy = self.layout, self.copy
        early = list(map(copy.copy_of, layout.early_imports))
        # An editable install has put the original folders there.
        path = [copy.copy_of(entry) if self._is_copied(entry) else entry for entry in sys.path]
        for_children = [*early, *filter(None, os.environ.get("PYTHONPATH", "").split(os.pathsep))]
        os.environ["PYTHONPATH"] = os.pathsep.join(for_children)
        sys.path[:] = [entry for entry in path if entry not in early]

        first_in_folder: dict[str, Path] = {}
        for file in map(Path, self._files.copies):
            name, folder = locate(file)
            if str(folder) in early:
                first_in_folder.setdefault(str(folder), file)
                if (package := name.partition(".")[0]) not in _NEVER_FORGOTTEN:
                    forget_package(package)
        for file in first_in_folder.values():
            # It lets the project's `queue.py` win over the standard one, and finds a file by its bare name.
            importer = Importer(file, self._execute_module)
            if layout.is_one_file:
                importer.install()
            else:
                importer.prefer_siblings()
            self._finders.insert(0, importer)
        # After the standard library, but before a package that happens to be installed under the same name.
        path = [entry for entry in sys.path if entry not in early]
        place = next((n for n, entry in enumerate(path) if entry.endswith("-packages")), len(path))
        sys.path[:] = [*path[:place], *early, *path[place:], *map(copy.copy_of, layout.late_imports)]
        self.come_first()

    @as_part_of_importlib
    def _execute_module(self, module: ModuleType) -> None:
        __tracebackhide__ = True
        code = SourceFileLoader(module.__name__, str(module.__file__)).get_code(module.__name__)
        self._files.execute(code, vars(module))

    def _is_copied(self, path: str) -> bool:
        return any(is_within(path, root) for root in self.layout.roots) and self.copy.is_copied(path)

    def come_first(self) -> None:
        sys.meta_path[:] = [*self._finders, *(other for other in sys.meta_path if other not in self._finders)]

    def find_spec(
        self, name: str, folders: Sequence[str] | None = None, target: ModuleType | None = None
    ) -> ModuleSpec | None:
        """Leaves to pytest only tests and their helpers.

        It would compile a measured file without probes, and each plugin anew since it can write no cache.
        """
        for finder in sys.meta_path[sys.meta_path.index(self) + 1 :]:
            if type(finder).__module__.startswith("_pytest") or not hasattr(finder, "find_spec"):
                continue
            if spec := finder.find_spec(name, folders, target):
                break
        else:
            return None
        origin = spec.origin or ""
        if origin.endswith(".py") and not origin.startswith(self.copy.top) and self._is_copied(origin):
            return spec_from_file_location(name, self.copy.copy_of(origin))
        return spec if is_library(origin) or self._files.number_of(origin) is not None else None

    def own_modules(self) -> dict[str, ModuleType]:
        """The loaded modules of the project: its source, its tests and their helpers."""
        return {name: module for name, module in list(sys.modules.items()) if self.is_own_module(module)}

    def is_own_spec(self, spec: ModuleSpec) -> bool:
        if not spec.origin:
            return any(
                str(folder).startswith(self.copy.top) for folder in spec.submodule_search_locations or ()
            )
        return self._is_own_file(spec.origin)

    def is_own_module(self, module: object) -> bool:
        if not issubclass(type(module), ModuleType):
            return False
        names = object.__getattribute__(module, "__dict__")  # a lazy module would load
        file = names.get("__file__")
        if not isinstance(file, str):
            with suppress(KeyError, TypeError):
                return any(str(folder).startswith(self.copy.top) for folder in names["__path__"])
            return False
        return self._is_own_file(file)

    def _is_own_file(self, file: str) -> bool:
        if file not in self._is_own:
            is_measured = self._files.number_of(file) is not None
            self._is_own[file] = is_measured or (file.startswith(self.copy.top) and file.endswith(".py"))
        return self._is_own[file]
