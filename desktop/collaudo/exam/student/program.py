"""Runs a student's whole file as `python file.py` would, once for each case, in one process."""

import builtins
import contextvars
import sys
from types import ModuleType

from collaudo.adapters.exit_internals import forget_exit_functions, wind_up
from collaudo.exam.messages import CaseOutcome
from collaudo.exam.running.calling import failure
from collaudo.exam.student.loading import Loader
from collaudo.hosting.seeding import seed_random


class ProgramRunner:
    def __init__(self, loader: Loader, file: str, is_notebook: bool) -> None:
        """Raises SyntaxError."""
        self._loader, self._file = loader, file
        self._code = None if is_notebook else compile(loader.tree, file, "exec", dont_inherit=True)
        self._recursion_limit = sys.getrecursionlimit()
        self.passed_over: CaseOutcome | None = None
        """The first error in a notebook, which goes on with its next statement."""

    def __call__(self, *arguments: object) -> int:
        """Gives the exit status."""
        module = self._loader.new_module("__main__")
        sys.argv = [self._file, *map(str, arguments)]
        sys.setrecursionlimit(self._recursion_limit)
        seed_random()
        forget_exit_functions()
        self.passed_over = None
        usual_builtins = dict(vars(builtins))
        try:
            # A context of its own gives `decimal` its first settings again.
            status = contextvars.Context().run(self._run, module)
            wind_up()
        finally:
            vars(builtins).update(usual_builtins)
        # At its end Python closes the files that a program has left open, and only then are they written.
        vars(module).clear()
        return status

    def _run(self, module: ModuleType) -> int:
        try:
            if self._code:
                exec(self._code, vars(module))
            else:
                self._run_cells(module)
        except SystemExit as ending:
            if isinstance(ending.code, int | None):
                return int(ending.code or 0)
            print(ending.code)  # as in `sys.exit("No such file")`, which a person sees like any output
            return 1
        return 0

    def _run_cells(self, module: ModuleType) -> None:
        for statement in self._loader.statements:
            try:
                statement.run(vars(module))
            except Exception as error:
                self._loader.note_error(error)
                self.passed_over = self.passed_over or failure(error, self._file)
