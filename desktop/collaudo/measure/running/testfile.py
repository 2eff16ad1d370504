"""Compiles a test file with pytest's detailed assertions, and reuses the parts that have not changed.

Rewriting assertions is slow. The file is cut in front of each top-level definition, so that after an edit to
one test only that test is compiled again.
"""

import __future__

import ast
import marshal
import re
import warnings
from hashlib import blake2b
from types import CodeType, ModuleType

from collaudo.adapters.pytest_internals import rewrite_asserts

# If each part is valid Python, none was cut inside a string or a statement.
_BEFORE_A_DEFINITION = re.compile(r"(?<=\n\n)(?=@|def |async |class )")


class TestFile:
    def __init__(self, text: str, path: str, known: dict[str, bytes]) -> None:
        """Raises SyntaxError. `known` is the `compiled` of an earlier version."""
        self.compiled: dict[str, bytes] = {}
        self._path = path
        self._warnings: list[warnings.WarningMessage] = []
        try:
            with warnings.catch_warnings(action="error"):
                self._parts = self._in_parts(text, known)
        except (SyntaxError, Warning):
            # Only the whole file gives these their right line.
            self.compiled = known
            with warnings.catch_warnings(record=True, action="always") as self._warnings:
                self._parts = [self._compile(text)]

    def execute(self, module: ModuleType) -> None:
        # Only now are the project's filters in place.
        for warning in self._warnings:
            warnings.warn_explicit(warning.message, warning.category, self._path, warning.lineno)
        for code in self._parts:
            exec(code, vars(module))

    def _in_parts(self, text: str, known: dict[str, bytes]) -> list[CodeType]:
        parts, lines_above, flags = [], 0, 0
        for source in _BEFORE_A_DEFINITION.split(text):
            key = blake2b(f"{flags} {source}".encode(), digest_size=12).hexdigest()
            self.compiled[key] = known.get(key) or marshal.dumps(self._compile(source, flags))
            parts.append(self._moved(marshal.loads(self.compiled[key]), lines_above))
            lines_above += source.count("\n")
            # `from __future__ import annotations` also holds for the parts below it.
            flags |= parts[-1].co_flags & __future__.annotations.compiler_flag
        return parts

    def _compile(self, source: str, flags: int = 0) -> CodeType:
        tree = ast.parse(source, self._path)
        if "assert" in source:
            rewrite_asserts(tree, source, self._path)
        code: CodeType = compile(tree, self._path, "exec", flags, dont_inherit=True)
        return code

    def _moved(self, code: CodeType, lines: int) -> CodeType:
        """The code with its line numbers raised by `lines`, since each part was compiled from line 1."""
        inner = tuple(self._moved(part, lines) if type(part) is CodeType else part for part in code.co_consts)
        first = code.co_firstlineno + lines
        return code.replace(co_firstlineno=first, co_filename=self._path, co_consts=inner)
