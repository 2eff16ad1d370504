"""Compiles the test file with pytest's assertions, a statement at a time, so an edit costs only itself."""

import __future__

import ast
import marshal
from hashlib import blake2b
from types import CodeType, ModuleType

from _pytest.assertion.rewrite import rewrite_asserts


class TestFile:
    def __init__(self, text: str, path: str, known: dict[str, bytes], *, explain: bool) -> None:
        """Raises SyntaxError. Without `explain`, a failing `assert` does not say why."""
        self.compiled: dict[str, bytes] = {}
        tree = ast.parse(text, path)
        self._docstring = ast.get_docstring(tree, clean=False)
        if not explain:
            self._parts = [compile(tree, path, "exec", dont_inherit=True)]
            return
        self._parts = []
        lines, flags = text.split("\n"), 0
        for node in tree.body[self._docstring is not None :]:
            first = min(part.lineno for part in (node, *getattr(node, "decorator_list", ())))
            source = "\n".join(lines[first - 1 : node.end_lineno])
            key = blake2b(f"{flags} {node.col_offset} {source}".encode(), digest_size=12).hexdigest()
            self.compiled[key] = known.get(key) or _compile(node, first, source, path, flags)
            code = _moved(marshal.loads(self.compiled[key]), first - 1, path)
            flags |= code.co_flags & __future__.annotations.compiler_flag
            self._parts.append(code)

    def execute(self, module: ModuleType) -> None:
        namespace = vars(module)
        for code in self._parts:
            exec(code, namespace)
        module.__doc__ = self._docstring


def _compile(node: ast.stmt, first: int, source: str, path: str, flags: int) -> bytes:
    """As if the statement began at line 1, from where its code can be moved to any line."""
    module = ast.increment_lineno(ast.Module([node], []), 1 - first)
    try:
        if "assert" in source:
            rewrite_asserts(module, source.encode(), path)
        return marshal.dumps(compile(module, path, "exec", flags, dont_inherit=True))
    except SyntaxError as error:
        error.lineno = (error.lineno or 1) + first - 1
        raise


def _moved(code: CodeType, lines: int, path: str) -> CodeType:
    constants = tuple(
        _moved(part, lines, path) if type(part) is CodeType else part for part in code.co_consts
    )
    return code.replace(co_firstlineno=code.co_firstlineno + lines, co_filename=path, co_consts=constants)
