"""Compiles a mutant with a step budget, and no other probe."""

import ast
import re
from types import CodeType
from typing import Any

from collaudo.measure.rewriting import nodes

_FOR = re.compile(r"\bfor\b")


def with_steps(source: str, flags: int = 0) -> CodeType:
    tree = ast.parse(source)
    queue: list[Any] = [tree]
    for node in queue:
        for field in "body", "orelse", "finalbody", "handlers", "cases":
            queue += getattr(node, field, ())
    # Expressions are most of the tree, and are searched only if some `for` is not a statement's.
    if len(_FOR.findall(source)) > sum(isinstance(node, ast.For | ast.AsyncFor) for node in queue):
        for loop in [node for node in ast.walk(tree) if isinstance(node, ast.comprehension)]:
            loop.ifs.insert(0, nodes.step(loop.iter))
    for node in queue:
        if isinstance(node, ast.FunctionDef | ast.AsyncFunctionDef):
            node.body.insert(
                ast.get_docstring(node, clean=False) is not None, nodes.statement(nodes.step(node))
            )
        elif isinstance(node, ast.For | ast.AsyncFor | ast.While):
            node.body.insert(0, nodes.statement(nodes.step(node)))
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
