"""Compiles a mutant so that its loops and calls count against a budget, which ends endless ones."""

import ast
import re
import warnings
from bisect import bisect_left, bisect_right
from types import CodeType
from typing import Any

from collaudo.measure.rewriting import nodes

_TAKES_STEPS = re.compile(r"\b(def|for|while)\b")


def with_steps(source: str, *, marks_entries: bool = False) -> CodeType:
    return compile_tree(tree_with_steps(source, marks_entries=marks_entries))


def tree_with_steps(source: str, *, marks_entries: bool = False) -> ast.Module:
    """Parses the source, and puts a step at the start of each function and loop body.

    With `marks_entries`, a function that is entered also hits the number of its `def` line.
    """
    tree = ast.parse(source)
    lines = [source.count("\n", 0, word.start()) + 1 for word in _TAKES_STEPS.finditer(source)]

    def may_take_steps(node: Any) -> bool:
        """Whether its lines hold a `def`, `for` or `while`. Skipping the rest saves time on every mutant."""
        if not hasattr(node, "lineno"):
            return True
        return bisect_left(lines, node.lineno) < bisect_right(lines, node.end_lineno)

    queue: list[ast.AST] = [tree]
    for node in queue:
        queue += filter(may_take_steps, ast.iter_child_nodes(node))
        if isinstance(node, ast.FunctionDef | ast.AsyncFunctionDef):
            position = 0 if ast.get_docstring(node, clean=False) is None else 1
            node.body.insert(position, nodes.statement(nodes.step(node)))
            if marks_entries:
                node.body.insert(position, nodes.statement(nodes.hit(node.lineno, node)))
        elif isinstance(node, ast.For | ast.AsyncFor | ast.While):
            node.body.insert(0, nodes.statement(nodes.step(node)))
        elif isinstance(node, ast.comprehension):
            node.ifs.insert(0, nodes.step(node.iter))
    return tree


def compile_tree(tree: ast.Module, flags: int = 0) -> CodeType:
    # The compiler would warn that a placeholder is called.
    with warnings.catch_warnings(action="ignore"):
        code: CodeType = compile(tree, "<mutant>", "exec", flags, dont_inherit=True, optimize=0)
    return code


def function_code(code: CodeType, name: str, first_line: int | None = None) -> CodeType | None:
    """The code of the function `name` or `Class.name`, somewhere inside `code`."""
    for inner in code.co_consts:
        if type(inner) is CodeType:
            if inner.co_qualname == name and first_line in (None, inner.co_firstlineno):
                return inner
            if "<locals>" not in inner.co_qualname and (found := function_code(inner, name, first_line)):
                return found
    return None
