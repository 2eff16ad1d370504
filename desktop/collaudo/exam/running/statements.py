"""Loading a module statement by statement, so that one that fails does not take the definitions with it."""

import __future__

import ast
import builtins
import sys
import warnings
from collections.abc import Callable, Iterator, Mapping, Sequence
from importlib.machinery import ModuleSpec
from types import CodeType, ModuleType
from typing import Any, NamedTuple, NoReturn, cast

DEFINITIONS = ast.FunctionDef, ast.AsyncFunctionDef, ast.ClassDef
# Not `__main__`, so code under a main guard does not run.
ANSWER_MODULE = "_answer"

# Annotations stay text: the type stage compares them so, and one that names something undefined is harmless.
_FLAGS = __future__.annotations.compiler_flag


class Asked(BaseException):
    """`input()` was called. It is no Exception, so that a menu's `except Exception` does not ask again."""


class TopLevelStatement(NamedTuple):
    node: ast.stmt
    code: CodeType
    is_print: bool


def statements(tree: ast.Module, file: str) -> list[TopLevelStatement]:
    """Raises SyntaxError for what only the compiler finds, such as a `return` outside a function."""
    found = []
    for node in _one_import_each(tree.body):
        code = compile(ast.Module([node], []), file, "exec", _FLAGS, dont_inherit=True)
        match node:
            case ast.Expr(ast.Call(ast.Name("print"))):
                found.append(TopLevelStatement(node, code, True))
            case ast.Expr(ast.Constant()):
                pass
            case _:
                found.append(TopLevelStatement(node, code, False))
    return found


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
    return module


def run_leniently(
    source: str,
    file: str,
    namespace: dict[str, Any],
    failed: Callable[[int, BaseException], None] = lambda line, error: None,
) -> None:
    for node, code, is_print in statements(ast.parse(source, file), file):
        try:
            if not is_print:
                exec(code, namespace)
        except (Exception, SystemExit, Asked) as error:
            failed(node.lineno, error)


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


def prepare_builtins() -> None:
    """Gives `input`, `quit` and `exit` one meaning, also in a frozen program, which lacks the last two."""

    def ask(prompt: object = "") -> NoReturn:
        raise Asked

    vars(builtins).update(input=ask, quit=sys.exit, exit=sys.exit)
    warnings.simplefilter("ignore")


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
