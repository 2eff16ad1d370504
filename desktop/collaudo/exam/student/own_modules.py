"""Lets an answer import the student's other files, and the set's stub."""

import builtins
import sys
from collections.abc import Callable, Sequence
from importlib.machinery import ModuleSpec, PathFinder, SourceFileLoader
from importlib.util import decode_source, spec_from_file_location
from pathlib import Path
from types import ModuleType
from typing import Any

from collaudo.exam.messages import PublicPart
from collaudo.exam.running.statements import ANSWER_MODULE, Modules, TopLevelStatement, run_leniently
from collaudo.hosting.host import Host
from collaudo.hosting.importing import locate
from collaudo.hosting.placing import place_in_copy

_ALIAS = f"{ANSWER_MODULE}_"  # begins the name of a student's module whose own name is taken
_real_import = builtins.__import__

ErrorMet = Callable[[BaseException], None]
"""Is told what a helper's top-level statement raised, and of each failed import, even one that is caught."""


class OwnModules:
    """They are found as Python finds them. Like the answer, each survives a top-level statement that fails.

    Making one changes how the process imports, until `exam/reuse/leftovers.py` undoes that.
    """

    def __init__(
        self, host: Host, answer: Path, top: Path | None, public: PublicPart, failed: ErrorMet
    ) -> None:
        """`top` is the folder with all that the student handed in, or None if that is only the answer."""
        self._host, self._answer, self._failed = host, answer, failed
        self._public, self._stub = public, public.stub
        self._loaded: set[str] = set()
        self._clashing: dict[str, bool] = {}
        self._folders: list[str] = []
        self.package = ""
        """The answer's, for its relative imports."""
        self._lends_its_name = not self._is_taken(answer.stem) and answer.stem != "stub"
        if top:
            self._add_to_path(top)
        sys.meta_path[:0] = [Modules({"stub": self._run_stub} if self._stub else {}), self]
        vars(builtins).update(__import__=self._import)
        self._run_library = SourceFileLoader.exec_module
        SourceFileLoader.exec_module = lambda loader, module: self._run(loader, module)  # type: ignore[method-assign,assignment,arg-type]

    def _add_to_path(self, top: Path) -> None:
        name, root = locate(self._answer)
        if root.is_relative_to(top):
            self.package = name.rpartition(".")[0]
        folders = self._answer.parent, root if self.package else top, top
        self._folders = list(dict.fromkeys(map(str, folders)))
        # After the standard library, which the worker itself still needs, and before what is installed.
        installed = [place for place, entry in enumerate(sys.path) if entry.endswith("-packages")]
        place = min(installed, default=len(sys.path))
        sys.path[place:place] = self._folders

    def _is_taken(self, name: str) -> bool:
        """By the standard library, or by a library that the worker has imported."""
        return name in sys.stdlib_module_names or (name in sys.modules and name not in self._loaded)

    def start_afresh(self, answer: ModuleType) -> None:
        """Each is run anew when it is next imported. One that imports the answer gets this module."""
        while self._loaded:
            sys.modules.pop(self._loaded.pop(), None)
        if self._lends_its_name:
            sys.modules[self._answer.stem] = answer

    def load_file(self, path: Path) -> ModuleType:
        """By its path, since a file such as `task 2.py` has no name to import."""
        if path.suffix == ".py" and path.stem.isidentifier() and str(path.parent) == self._folders[0]:
            return self._import(path.stem, {"__name__": ANSWER_MODULE})
        name = f"{_ALIAS}{path}"
        if name not in sys.modules:
            sys.modules[name] = module = ModuleType(name)
            module.__file__ = str(path)
            self._run(SourceFileLoader(name, str(path)), module)
        return sys.modules[name]

    def find_spec(self, name: str, path: Sequence[str] | None, target: object = None) -> ModuleSpec | None:
        """Finds a student's module under its alias."""
        found = self._own_spec(name.removeprefix(_ALIAS)) if name.startswith(_ALIAS) and not path else None
        return found and spec_from_file_location(name, found.origin)

    def _import(self, name: str, globals: Any = None, *more: Any, **named: Any) -> ModuleType:
        """A student's `queue.py` hides Python's from the student's own code, and from no other."""
        importer = globals.get("__name__") if isinstance(globals, dict) else None
        is_relative = len(more) > 2 and more[2]
        is_students = importer in (ANSWER_MODULE, "__main__") or importer in self._loaded
        if is_students and not is_relative and self._clashes(name.partition(".")[0]):
            name = _ALIAS + name
        try:
            return _real_import(name, globals, *more, **named)
        except ImportError as error:
            if is_students:
                self._failed(error)
            raise

    def _clashes(self, name: str) -> bool:
        if name not in self._clashing:
            is_taken = self._is_taken(name) and name != self._answer.stem
            self._clashing[name] = (
                self._has_edited_stub() if name == "stub" else is_taken and bool(self._own_spec(name))
            )
        return self._clashing[name]

    def _has_edited_stub(self) -> bool:
        """An unchanged copy gives way to the set's stub, whose functions are known to be unwritten."""
        own = self._own_spec("stub")
        if not own or not self._stub or self._answer.stem == "stub":
            return False
        return decode_source(Path(str(own.origin)).read_bytes()).split() != self._stub.split()

    def _own_spec(self, name: str) -> ModuleSpec | None:
        spec = PathFinder.find_spec(name, self._folders[:1]) if self._folders else None
        # A folder without an `__init__.py` has no origin, and hides nothing.
        return spec if spec and spec.origin else None

    def _run(self, loader: SourceFileLoader, module: ModuleType) -> None:
        if not self._host.modules.mount_of(loader.path):
            self._run_library(loader, module)
            return
        place_in_copy(module)
        self._run_source(decode_source(loader.get_data(loader.path)), loader.path, module)

    def _run_stub(self, module: ModuleType) -> None:
        module.__file__ = "stub.py"
        self._run_source(self._stub, "stub.py", module)

    def _run_source(self, source: str, file: str, module: ModuleType) -> None:
        self._loaded.add(module.__name__)
        if self._public.is_program:
            exec(compile(source, file, "exec", dont_inherit=True), vars(module))
            return
        tested = self._public.functions

        def only_shows(statement: TopLevelStatement) -> bool:
            """Any other `print` may have an effect, as `print(load_table())` has."""
            is_plain = statement.is_print and statement.code.co_names == ("print",)
            return is_plain or statement.shows_any(tested)

        run_leniently(
            source, file, vars(module), lambda _, error: self._failed(error), is_passed_over=only_shows
        )
