"""Makes the students' starter file, by taking the bodies out of a solution's functions."""

import ast
import copy
from collections.abc import Collection

from collaudo.exam.drafting.interface import FUNCTIONS, is_public
from collaudo.exam.names import needed_statements
from collaudo.exam.running.statements import DEFINITIONS


def stub_of(
    solution: ast.Module, tasks: Collection[str], given_types: Collection[str], attributes: Collection[str]
) -> str:
    """`attributes` are those that the cases read, which students must therefore be told of."""
    tree = copy.deepcopy(solution)
    shown = {*tasks, *given_types}
    public = [node for node in tree.body if isinstance(node, DEFINITIONS) and node.name in shown]
    for node in public:
        if isinstance(node, FUNCTIONS):
            _empty(node)
        elif node.name in tasks:
            _empty_class(node, attributes)
    # Imports and constants stay only if what is left needs them: the others could give the solution away.
    tree.body = [node for node in tree.body if not isinstance(node, ast.Expr | ast.If | ast.For | ast.While)]
    needed, _ = needed_statements(tree, [node.name for node in public])
    futures = [node for node in tree.body if isinstance(node, ast.ImportFrom) and node.module == "__future__"]
    text = ast.unparse(ast.Module(_docstring(solution), []))
    for statement in *futures, *needed:
        text += "\n\n\n" if isinstance(statement, DEFINITIONS) else "\n"
        text += ast.unparse(statement)
    return text.strip() + "\n"


def stub_of_program(solution: ast.Module) -> str:
    return ast.unparse(ast.Module(_docstring(solution), [])) + "\n"


def _docstring(node: ast.Module | ast.FunctionDef | ast.AsyncFunctionDef) -> list[ast.stmt]:
    return node.body[:1] if ast.get_docstring(node) else []


def _empty(function: ast.FunctionDef | ast.AsyncFunctionDef) -> None:
    function.body = [*_docstring(function), ast.Raise(ast.Name("NotImplementedError"))]
    function.decorator_list = [each for each in function.decorator_list if "cache" not in ast.unparse(each)]


def _empty_class(node: ast.ClassDef, attributes: Collection[str]) -> None:
    stored = (
        each for each in ast.walk(node) if isinstance(each, ast.Attribute) and isinstance(each.ctx, ast.Store)
    )
    promised = ", ".join(dict.fromkeys(each.attr for each in stored if each.attr in attributes))
    node.body = [each for each in node.body if not isinstance(each, FUNCTIONS) or is_public(each.name)] or [
        ast.Pass()
    ]
    for member in node.body:
        if isinstance(member, FUNCTIONS):
            _empty(member)
    if promised:
        written = (ast.get_docstring(node, clean=False) or "").rstrip()
        text = f"{written}\n\n    Attributes: {promised}.\n    " if written else f"Attributes: {promised}."
        node.body[: bool(written)] = [ast.Expr(ast.Constant(text))]
