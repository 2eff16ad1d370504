"""Finds the expressions on which one condition depends, within its function."""

import ast
from collections.abc import Iterator

MAX_HOPS = 3  # from a variable to what was assigned to it


def deciding(function: ast.AST, line: int) -> ast.Tuple:
    """The conditions on a line, and what was assigned to their variables.

    For `if found:` after `found = PATTERN.match(text)`, they are `found` and `PATTERN.match(text)`.
    """
    found = [one for one in _conditions(function) if one.lineno <= line <= (one.end_lineno or line)]
    assignments = list(_assignments(function))
    for _ in range(MAX_HOPS):
        used = {node.id for one in found for node in ast.walk(one) if isinstance(node, ast.Name)}
        found += [value for names, value in assignments if names & used and value not in found]
    return ast.Tuple(found)


def _conditions(function: ast.AST) -> Iterator[ast.expr]:
    for node in ast.walk(function):
        match node:
            case ast.If(test) | ast.While(test) | ast.IfExp(test) | ast.Assert(test) | ast.For(_, test):
                yield test
            case ast.comprehension(_, source, tests):
                yield from (source, *tests)
            case ast.BoolOp():
                yield node


def _assignments(function: ast.AST) -> Iterator[tuple[set[str], ast.expr]]:
    for node in ast.walk(function):
        match node:
            case (
                ast.Assign([target, *_], value)
                | ast.AnnAssign(target, _, ast.expr() as value)
                | ast.NamedExpr(target, value)
                | ast.For(target, value)
                | ast.comprehension(target, value)
            ):
                names = (one for one in ast.walk(target) if isinstance(one, ast.Name))
                yield {one.id for one in names if isinstance(one.ctx, ast.Store)}, value
