"""Loading a module statement by statement, so that one that fails does not take the definitions with it."""

import __future__

import ast
import sys
from collections.abc import Callable, Iterator, Mapping, Sequence, Set
from importlib.machinery import ModuleSpec
from types import CodeType, ModuleType
from typing import Any, NamedTuple, cast

from collaudo.hosting.placing import place_in_copy

DEFINITIONS = ast.FunctionDef, ast.AsyncFunctionDef, ast.ClassDef
# Not `__main__`, so code under a main guard does not run.
ANSWER_MODULE = "_answer"

_TEXT_ANNOTATIONS = __future__.annotations.compiler_flag


class TopLevelStatement(NamedTuple):
    node: ast.stmt
    code: CodeType
    is_print: bool

    def shows_any(self, functions: Set[str]) -> bool:
        """Whether it prints what one of these functions gives."""
        return self.is_print and not functions.isdisjoint(self.code.co_names)

    def run(self, namespace: dict[str, Any]) -> None:
        """A definition survives an annotation that fails, such as `List` without its import."""
        try:
            exec(self.code, namespace)
        except Exception:
            if not isinstance(self.node, (*DEFINITIONS, ast.AnnAssign)):
                raise
            exec(_compiled(self.node, self.code.co_filename, _TEXT_ANNOTATIONS), namespace)


def statements(tree: ast.Module, file: str, text_annotations: bool = False) -> list[TopLevelStatement]:
    """Raises SyntaxError for what only the compiler finds, such as a `return` outside a function."""
    found = []
    flags = _TEXT_ANNOTATIONS if text_annotations else 0
    for node in _one_import_each(tree.body):
        code = _compiled(node, file, flags)
        flags |= code.co_flags & _TEXT_ANNOTATIONS  # as after `from __future__ import annotations`
        match node:
            case ast.Expr(ast.Call(ast.Name("print"))):
                found.append(TopLevelStatement(node, code, True))
            case ast.Expr(ast.Constant()):
                pass
            case _:
                found.append(TopLevelStatement(node, code, False))
    return found


def _compiled(node: ast.stmt, file: str, flags: int) -> CodeType:
    code: CodeType = compile(ast.Module([node], []), file, "exec", flags, dont_inherit=True)
    return code


def _one_import_each(body: list[ast.stmt]) -> Iterator[ast.stmt]:
    for node in body:
        if isinstance(node, ast.Import):
            yield from (ast.copy_location(ast.Import([alias]), node) for alias in node.names)
        elif isinstance(node, ast.ImportFrom):
            for alias in node.names:
                yield ast.copy_location(ast.ImportFrom(node.module, [alias], node.level), node)
        else:
            yield node


def new_module(name: str, file: str) -> ModuleType:
    module = sys.modules[name] = ModuleType(name)
    module.__file__ = file
    place_in_copy(module)
    return module


def run_leniently(
    source: str,
    file: str,
    namespace: dict[str, Any],
    failed: Callable[[int, BaseException], None] = lambda line, error: None,
    text_annotations: bool = False,
    is_passed_over: Callable[[TopLevelStatement], bool] = lambda statement: statement.is_print,
) -> None:
    """Runs a module, by default without its top-level `print`s. `failed` is told of each that raises."""
    for statement in statements(ast.parse(source, file), file, text_annotations):
        try:
            if not is_passed_over(statement):
                statement.run(namespace)
        except (Exception, SystemExit) as error:
            failed(statement.node.lineno, error)


class Modules:
    """Lets `import` find modules that are not on disk."""

    def __init__(self, fill: Mapping[str, Callable[[ModuleType], None]]) -> None:
        self._fill = fill

    def find_spec(self, name: str, path: Sequence[str] | None, target: object = None) -> ModuleSpec | None:
        return ModuleSpec(name, cast(Any, self)) if name in self._fill else None

    def create_module(self, spec: ModuleSpec) -> None:
        return None

    def exec_module(self, module: ModuleType) -> None:
        self._fill[module.__name__](module)


def is_blank(node: ast.AST) -> bool:
    """A function with nothing in it but `pass`, `...`, a docstring or `raise NotImplementedError`."""
    return isinstance(node, ast.FunctionDef | ast.AsyncFunctionDef) and not _work(node.body)


def fingerprint(node: ast.stmt) -> str:
    """The same for two definitions that do the same, whatever their comments, docstrings and annotations."""
    if isinstance(node, ast.ClassDef):
        return "\n".join(filter(None, map(fingerprint, _work(node.body))))
    if isinstance(node, ast.FunctionDef | ast.AsyncFunctionDef):
        return "\n".join(map(ast.dump, _work(node.body)))
    return ast.dump(node)


def _work(body: list[ast.stmt]) -> list[ast.stmt]:
    def is_filler(node: ast.stmt) -> bool:
        match node:
            case ast.Pass() | ast.Expr(ast.Constant()):
                return True
            case ast.Raise(ast.Name(name) | ast.Call(ast.Name(name))):
                return name == "NotImplementedError"
        return False

    return [node for node in body if not is_filler(node)]
