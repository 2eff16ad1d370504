"""Compiles the modules of the folder in which a set's tests run."""

import ast
import marshal
import os
from collections.abc import Callable
from importlib.machinery import SourceFileLoader
from importlib.util import decode_source
from types import CodeType, ModuleType
from typing import Any

from collaudo.adapters.pytest_internals import rewrite_asserts
from collaudo.exam.kinds.test_files.messages import SetTestsRequest
from collaudo.exam.student.endless import add_probes


class FolderCode:
    """Making one changes how the process imports, until `exam/reuse/leftovers.py` undoes that."""

    def __init__(self, request: SetTestsRequest, root: str, failed: Callable[[BaseException], None]) -> None:
        """`failed` is told what a student's module raised as it was imported, even if a test catches that."""
        self._request, self._root, self._failed = request, root + os.sep, failed
        self.compiled = dict(request.compiled)
        self._own: dict[str, CodeType] = {}
        self._usual_code, self._usual_run = SourceFileLoader.get_code, SourceFileLoader.exec_module
        loaders: Any = SourceFileLoader
        loaders.get_code = lambda loader, name: self._code_for(loader, name)
        loaders.exec_module = lambda loader, module: self._run(loader, module)

    def path_of(self, file: str) -> str:
        """Relative to the folder, or empty if the file is not in it."""
        file = os.path.normpath(file)
        return file.removeprefix(self._root).replace(os.sep, "/") if file.startswith(self._root) else ""

    def own_code(self, path: str) -> CodeType:
        """Raises SyntaxError."""
        if path not in self._own:
            file, source = os.path.join(self._root, path), self._request.files[path]
            tree = ast.parse(source, file)
            if path == self._request.own[0] and b"while" in source:
                add_probes(tree.body)
            if path in self._request.notebooks:
                tree.body = [*ast.parse("display = print").body, *map(_passing_over_errors, tree.body)]
            self._own[path] = compile(tree, file, "exec", dont_inherit=True)
        return self._own[path]

    def _code_for(self, loader: SourceFileLoader, name: str) -> CodeType | None:
        path = self.path_of(loader.path)
        if path in self._request.own:
            return self.own_code(path)
        if path not in self._request.files:
            return self._usual_code(loader, name)
        if path not in self.compiled:
            # Under its relative name, since the next answer's process has another folder.
            source = decode_source(self._request.files[path])
            tree = ast.parse(source, path)
            if path in self._request.tests or os.path.basename(path) == "conftest.py":
                rewrite_asserts(tree, source, path)
            self.compiled[path] = marshal.dumps(compile(tree, path, "exec", dont_inherit=True))
        code: CodeType = marshal.loads(self.compiled[path])
        return code

    def _run(self, loader: SourceFileLoader, module: ModuleType) -> None:
        try:
            self._usual_run(loader, module)
        except BaseException as error:
            if self.path_of(loader.path) in self._request.own:
                self._failed(error)
            raise


def _passing_over_errors(statement: ast.stmt) -> ast.stmt:
    """In a notebook, a statement that fails costs only what needs it."""
    guard = ast.parse("try: pass\nexcept (Exception, SystemExit): pass").body[0]
    assert isinstance(guard, ast.Try)
    for node in ast.walk(guard):
        ast.copy_location(node, statement)
    if not (isinstance(statement, ast.ImportFrom) and statement.module == "__future__"):
        guard.body = [statement]
    return guard
