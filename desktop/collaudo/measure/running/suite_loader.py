"""Inside the child: sets up the module with its probes, the test file and pytest, ready to collect."""

import inspect
import os
import runpy
import sys
from importlib import _bootstrap_external
from importlib.util import decode_source
from pathlib import Path
from types import CodeType, ModuleType
from typing import Any

from collaudo.measure.importing import Importer, locate
from collaudo.measure.messages import Suite
from collaudo.measure.probes import Probes
from collaudo.measure.running.project import Project, copy_data, project_of
from collaudo.measure.running.seeding import seed_everything
from collaudo.measure.running.session import PytestRunner
from collaudo.measure.running.testfile import TestFile

_STANDARD_LIBRARY = os.path.dirname(inspect.__file__) + os.sep


class SuiteLoader:
    def __init__(self, suite: Suite, *, explaining: bool) -> None:
        self._suite, self._explaining = suite, explaining
        self.probes = Probes(suite.program)
        self.path = Path(suite.name).absolute()
        self.compiled: dict[str, bytes] = {}
        """The parts of the test file, for a later child."""
        if suite.path is None:
            self.path.write_text(suite.text, encoding="utf-8")

    def start(self) -> PytestRunner:
        """May run the user's code, in a conftest.py."""
        self._file = TestFile(self._suite.text, str(self.path), self._suite.compiled)
        self.compiled = self._file.compiled
        module = self.probes.importer
        self._project = project_of(self.path, module.root) if self._suite.path else Project(self.path.parent)
        folders = [self._project.root, self.path.parent, module.path.parent]
        conftests = [path.read_text("utf-8", "replace") for path in self._project.conftests]
        copy_data(folders, "".join([self._suite.text, self.probes.program.source, *conftests]), module.path)
        seed_everything(shrink=self._explaining)
        module.install()
        # These two run a file that a test names by its path.
        vars(runpy)["exec"] = vars(_bootstrap_external)["exec"] = self._exec
        # A package without an `__init__.py` may start at any folder above the module, such as `src`.
        root = self._project.root
        sys.path += [str(root), *(str(folder) for folder in module.root.parents if root in folder.parents)]
        sys.argv = [str(self.path)]
        name = locate(self.path.with_name(self.path.stem.replace(".", "_") + ".py"))[0]
        self._tests = Importer(self.path, self._execute_tests, name)
        self._tests.prefer_siblings()
        self._ours = dict(sys.modules)
        self._runner = self._new_runner()
        return self._runner

    def restart(self) -> PytestRunner:
        """Forgets the user's modules, so that the next collection executes them afresh."""
        for name in self.users_modules():
            del sys.modules[name]
        # pytest holds on to its plugins, and they to the old modules.
        if self._project.conftests:
            self._runner = self._new_runner()
        return self._runner

    def users_modules(self) -> dict[str, ModuleType]:
        package = str(self.probes.root / self.probes.importer.name.partition(".")[0])
        return {
            name: module
            for name in sys.modules.keys() - self._ours.keys()
            if (file := getattr(module := sys.modules[name], "__file__", None))
            and (file.startswith((package, str(self.path))) or not _is_library(file))
        }

    def _new_runner(self) -> PytestRunner:
        runner = PytestRunner(self._tests, self._project, explaining=self._explaining)
        # In front of pytest's own importer, which would compile both files again.
        importers = [self.probes.importer, self._tests]
        sys.meta_path[:] = [*importers, *(finder for finder in sys.meta_path if finder not in importers)]
        return runner

    def _execute_tests(self, module: ModuleType) -> None:
        if "exec(" in self._suite.text:
            vars(module)["exec"] = self._exec
        self._file.execute(module)

    def _exec(self, source: Any, globals: Any = None, locals: Any = None, **options: Any) -> None:
        """`exec`, but the module gets its probes."""
        if globals is None:
            caller = sys._getframe(1)
            globals, locals = caller.f_globals, caller.f_locals if locals is None else locals
        if isinstance(source, CodeType):
            is_module = source.co_name == "<module>" and self.probes.importer.serves(source.co_filename)
        else:
            text = decode_source(source) if isinstance(source, bytes) else source
            is_module = text == self.probes.program.source
        self.probes.execute(globals, locals) if is_module else exec(source, globals, locals, **options)


def _is_library(file: str) -> bool:
    return file.startswith(_STANDARD_LIBRARY) or f"-packages{os.sep}" in file or not file.endswith(".py")
