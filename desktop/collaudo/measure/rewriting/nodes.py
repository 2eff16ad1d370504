"""The pieces of syntax that probes are made of.

A probe refers to its sensor through a placeholder constant, which is replaced in the compiled code.
So nothing is added to the module's globals, to a class's namespace or to the built-ins.
"""

import ast
from typing import Any, TypeVar

MARK = "\0collaudo "
HIT, NEXT, METER, SITE, CALL = "hit", "next", "meter", "site", "call"
LOAD, STORE = ast.Load(), ast.Store()

N = TypeVar("N", bound=ast.AST)


def placed(node: N, at: Any) -> N:
    """`node`, standing where `at` starts."""
    fields: Any = node
    fields.lineno = fields.end_lineno = at.lineno
    fields.col_offset = fields.end_col_offset = at.col_offset
    return node


def constant(value: Any, at: ast.AST) -> ast.expr:
    return placed(ast.Constant(value), at)


def sensor(kind: str, at: ast.AST, number: int = 0) -> ast.expr:
    return constant(f"{MARK}{kind} {number}", at)


def attribute(owner: ast.expr, name: str) -> ast.expr:
    return placed(ast.Attribute(owner, name, LOAD), owner)


def call(owner: ast.expr, name: str, *arguments: ast.expr) -> ast.expr:
    return placed(ast.Call(attribute(owner, name), list(arguments), []), owner)


def packed(at: ast.AST, *items: ast.expr) -> ast.expr:
    return placed(ast.Tuple(list(items), LOAD), at)


def item(sequence: ast.expr, index: int) -> ast.expr:
    return placed(ast.Subscript(sequence, constant(index, sequence), LOAD), sequence)


def either(*values: ast.expr) -> ast.expr:
    return values[0] if len(values) == 1 else placed(ast.BoolOp(ast.Or(), list(values)), values[0])


def choice(test: ast.expr, yes: ast.expr, no: ast.expr, at: ast.expr) -> ast.expr:
    return ast.copy_location(ast.IfExp(test, yes, no), at)


def statement(value: ast.expr) -> ast.stmt:
    return placed(ast.Expr(value), value)


def hit(goal: int, at: ast.AST) -> ast.expr:
    """Records the goal and gives None, so that `hit or x` is `x`, whose truth is not asked for."""
    return placed(ast.Call(sensor(HIT, at), [constant(goal, at)], []), at)


def step(at: ast.AST) -> ast.expr:
    """Spends one step of the budget, and gives True."""
    return placed(ast.Call(sensor(NEXT, at), [attribute(sensor(METER, at), "steps")], []), at)
