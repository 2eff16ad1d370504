"""Inside the child: sets up the module with its probes, the test file and pytest, ready to collect."""

import inspect
import os
import sys
from importlib.util import decode_source
from pathlib import Path
from types import CodeType, ModuleType
from typing import Any

from collaudo.adapters.pytest_internals import rewriting_loader
from collaudo.adapters.python_internals import replace_exec_in_loaders
from collaudo.hosting.host import Workspace
from collaudo.hosting.importing import Importer, locate
from collaudo.hosting.placing import place_modules_of
from collaudo.measure.messages import Suite
from collaudo.measure.probes import Probes
from collaudo.measure.running.project import Project, conftests_near, project_of
from collaudo.measure.running.seeding import seed_everything
from collaudo.measure.running.session import PytestRunner
from collaudo.measure.running.testfile import TestFile
from collaudo.sandbox import Link

_STANDARD_LIBRARY = os.path.dirname(inspect.__file__) + os.sep


class SuiteLoader:
    def __init__(self, suite: Suite, link: Link, *, explaining: bool) -> None:
        self._suite, self._explaining = suite, explaining
        self.probes = Probes(suite.program)
        self.path = Path(suite.name).absolute()
        self.compiled: dict[str, bytes] = {}
        """The parts of the test file, for a later child."""
        if suite.path is None:
            self.path.write_text(suite.text, encoding="utf-8")
        self._workspace = Workspace(link)
        self.copy = self._workspace.copy

    def start(self) -> PytestRunner:
        """May run the user's code, in a conftest.py."""
        self._file = TestFile(self._suite.text, str(self.path), self._suite.compiled)
        self.compiled = self._file.compiled
        module = self.probes.importer
        self._project = project_of(self.path, module.root) if self._suite.path else Project(self.path.parent)
        if self._suite.beside_module:
            self._project = self._project._replace(conftests=conftests_near(module.path))
        self._enter_working_copy()
        seed_everything(shrink=self._explaining)
        module.install()
        # A test may run the module by its path.
        replace_exec_in_loaders(self._exec)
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

    def _enter_working_copy(self) -> None:
        module = self.probes.importer.path
        if self._suite.path:
            starts = [self._project.root, self.path.parent]
            self._workspace.open_module(module, self._project.root, starts)
        else:
            self._workspace.open_module(module)
        place_modules_of(rewriting_loader())
        # pytest would take a `__file__` in the copy for another file of the same name.
        os.environ["PY_IGNORE_IMPORTMISMATCH"] = "1"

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
            if (file := _source_file(module := sys.modules[name]))
            and (file.startswith((package, str(self.path))) or not _is_library(file))
        }

    def _new_runner(self) -> PytestRunner:
        runner = PytestRunner(self._tests, self._project, explaining=self._explaining)
        # In front of pytest's own importer, which would compile both files again.
        importers = [self.probes.importer, self._tests]
        sys.meta_path[:] = [*importers, *(finder for finder in sys.meta_path if finder not in importers)]
        return runner

    def _execute_tests(self, module: ModuleType) -> None:
        if self._suite.path is None:
            # Unsaved tests find data files as if they had been saved beside the module.
            module.__file__ = os.path.join(self.copy.path, self.path.name)
        self.probes.tests_file = module.__file__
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
        if is_module:
            self.probes.execute(globals, locals)
        else:
            exec(source, globals, locals, **options)


def _source_file(module: object) -> str | None:
    """Where its code was read from. Its `__file__` may point into the working copy."""
    file = getattr(module, "__file__", None)
    return file and (getattr(getattr(module, "__spec__", None), "origin", None) or file)


def _is_library(file: str) -> bool:
    return file.startswith(_STANDARD_LIBRARY) or f"-packages{os.sep}" in file or not file.endswith(".py")
