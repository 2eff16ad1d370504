"""Makes a module importable as its users import it, and runs given code in place of its source."""

import filecmp
import os
import sys
from collections.abc import Callable, Sequence
from contextlib import suppress
from importlib.machinery import ModuleSpec, PathFinder, SourceFileLoader
from importlib.util import spec_from_file_location
from os.path import basename, isfile
from pathlib import Path
from types import ModuleType

from collaudo.adapters.python_internals import as_part_of_importlib
from collaudo.hosting.asking import ended_by_question
from collaudo.hosting.placing import place_in_copy

_OURS = ("collaudo", "msgspec", "sys", "builtins", "__main__")
_IMPORTED_BY_PYTEST = (
    "abc argparse ast bisect cmd code codecs collections contextlib copy dataclasses datetime decimal "
    "difflib dis enum fnmatch functools gettext glob heapq importlib inspect io itertools json keyword "
    "linecache locale logging math numbers operator os pathlib platform pprint random re shlex shutil signal "
    "site stat string struct tempfile textwrap threading time token tokenize traceback types typing unittest "
    "uuid warnings weakref"
)
_REPLACEABLE = {*sys.stdlib_module_names, "test"} - {*_IMPORTED_BY_PYTEST.split(), *sys.builtin_module_names}


def locate(path: Path) -> tuple[str, Path]:
    """The name under which the file is imported, and the folder from which that name starts."""
    parts, root = [] if path.name == "__init__.py" else [path.stem], path.parent
    while (root / "__init__.py").is_file() and root.name.isidentifier():
        parts.insert(0, root.name)
        root = root.parent
    return ".".join(parts) or path.stem, root


class Importer:
    """Serves one file under whatever name it is asked for, so that no import gets past the probes."""

    def __init__(self, path: Path, execute: Callable[[ModuleType], None], name: str | None = None) -> None:
        self.path = path
        self.name, self.root = locate(path)
        self.name = name or self.name
        self.stops_at_question = False
        """If set, an unanswered `input()` ends the file's code but not its import."""
        self._run_code = execute
        self._short_name = path.parent.name if path.name == "__init__.py" else path.stem
        self._siblings: set[str] = set()
        self._is_executing = False

    def install(self) -> None:
        """From now on, `import` finds the file, its package and its neighbours."""
        if (top := self.name.partition(".")[0]) not in _OURS:
            forget_package(top)
        self.prefer_siblings()
        sys.meta_path.insert(0, self)
        # After the standard library, which a neighbouring `random.py` must not replace, but before packages
        # that happen to be installed under a neighbour's name.
        installed = [place for place, entry in enumerate(sys.path) if entry.endswith("-packages")]
        sys.path.insert(min(installed, default=len(sys.path)), str(self.root))

    def prefer_siblings(self) -> None:
        """As under pytest, a `queue.py` beside the file wins over the standard one, but no `random.py`."""
        if str(self.root) in sys.path:
            return
        with suppress(OSError):
            for name in {entry.removesuffix(".py") for entry in os.listdir(self.root)} & _REPLACEABLE:
                # A folder without an `__init__.py` has no origin, and replaces nothing.
                if (spec := PathFinder.find_spec(name, [str(self.root)])) and spec.origin:
                    self._siblings.add(name)
                    forget_package(name)

    def find_spec(
        self, name: str, folders: Sequence[str] | None = None, target: ModuleType | None = None
    ) -> ModuleSpec | None:
        if name != self.name and (name in self._siblings or name == self.name.partition(".")[0]):
            return PathFinder.find_spec(name, [str(self.root)])
        if name != self.name:
            if name.rpartition(".")[2] != self._short_name:
                return None
            found = PathFinder.find_spec(name, folders)
            if found and not self.serves(found.origin or ""):
                return None
            if not found and (folders is not None or name in sys.stdlib_module_names):
                return None
            if not found and self._is_executing and "." in self.name:
                return None  # `formats/yaml.py` asks for the library of that name, which is not installed
            if not found and "." in self.name:
                # By its file name alone, a module of a package is that same module.
                return ModuleSpec(name, _Loader(name, str(self.path), self._alias))
        return spec_from_file_location(name, self.path, loader=_Loader(name, str(self.path), self._execute))

    def serves(self, path: str) -> bool:
        """Whether `path` is this file, or a copy of it such as the working copy's."""
        return basename(path) == self.path.name and isfile(path) and filecmp.cmp(path, self.path)

    @as_part_of_importlib
    def _execute(self, module: ModuleType) -> None:
        self._is_executing = True
        try:
            self._run_code(module)
        except SystemExit as error:
            if not (self.stops_at_question and ended_by_question(error)):
                raise
        finally:
            self._is_executing = False

    def _alias(self, module: ModuleType) -> None:
        sys.modules[module.__name__] = self.load()

    def load(self) -> ModuleType:
        __import__(self.name)
        return sys.modules[self.name]


def forget_package(package: str) -> None:
    """The next import of it starts afresh. The worker's own modules keep the one that they have imported."""
    for name in [name for name in sys.modules if name.partition(".")[0] == package]:
        del sys.modules[name]


class _Loader(SourceFileLoader):
    def __init__(self, name: str, path: str, execute: Callable[[ModuleType], None]) -> None:
        super().__init__(name, path)
        self._execute = execute

    @as_part_of_importlib
    def exec_module(self, module: ModuleType) -> None:
        place_in_copy(module)
        self._execute(module)
