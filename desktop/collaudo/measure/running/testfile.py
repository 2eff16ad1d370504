"""Compiles the test file with pytest's assertions, a statement at a time, so an edit costs only itself."""

import __future__

import ast
import marshal
import warnings
from hashlib import blake2b
from types import CodeType, ModuleType

from _pytest.assertion.rewrite import rewrite_asserts


class TestFile:
    def __init__(self, text: str, path: str, known: dict[str, bytes], *, explain: bool) -> None:
        """Raises SyntaxError. Without `explain`, a failing `assert` does not say why."""
        self.compiled: dict[str, bytes] = {}
        self._path, self._known = path, known
        with warnings.catch_warnings(record=True, action="always") as self._warnings:
            tree = ast.parse(text, path)
            self._docstring = ast.get_docstring(tree, clean=False)
            self._parts = (
                self._in_parts(tree.body[self._docstring is not None :], text.split("\n"))
                if explain
                else [compile(tree, path, "exec", dont_inherit=True)]
            )

    def execute(self, module: ModuleType) -> None:
        # Only now are the project's filters in place.
        for warning in self._warnings:
            warnings.warn_explicit(warning.message, warning.category, self._path, warning.lineno)
        for code in self._parts:
            exec(code, vars(module))
        module.__doc__ = self._docstring

    def _in_parts(self, statements: list[ast.stmt], lines: list[str]) -> list[CodeType]:
        parts, flags = [], 0
        for node in statements:
            above = min(part.lineno for part in (node, *getattr(node, "decorator_list", ()))) - 1
            source = "\n".join(lines[above : node.end_lineno])
            key = blake2b(f"{flags} {node.col_offset} {source}".encode(), digest_size=12).hexdigest()
            warned = len(self._warnings)
            part = self._known.get(key) or self._compile(node, above, source, flags)
            for warning in self._warnings[warned:]:
                warning.lineno += above
            # One that is compiled again warns again.
            if len(self._warnings) == warned:
                self.compiled[key] = part
            parts.append(self._moved(marshal.loads(part), above))
            flags |= parts[-1].co_flags & __future__.annotations.compiler_flag
        return parts

    def _compile(self, node: ast.stmt, above: int, source: str, flags: int) -> bytes:
        """As if the statement began at line 1, from where its code can be moved to any line."""
        module = ast.increment_lineno(ast.Module([node], []), -above)
        try:
            if "assert" in source:
                rewrite_asserts(module, source.encode(), self._path)
            return marshal.dumps(compile(module, self._path, "exec", flags, dont_inherit=True))
        except SyntaxError as error:
            error.lineno = (error.lineno or 1) + above
            raise

    def _moved(self, code: CodeType, lines: int) -> CodeType:
        inner = tuple(self._moved(part, lines) if type(part) is CodeType else part for part in code.co_consts)
        return code.replace(
            co_firstlineno=code.co_firstlineno + lines, co_filename=self._path, co_consts=inner
        )
