"""Builds the small pieces of syntax tree that probes are made of.

A probe refers to its sensor through a placeholder string, which `Probes.bind` replaces in the compiled code.
So nothing is added to the module's globals, to a class's namespace or to the built-ins. A goal is a
placeholder too, so that it can be told from the user's own numbers and given another.
"""

import ast
from typing import Any, TypeVar

MARK = "\0collaudo "
HIT, NEXT, METER, SITE, CALL, GOAL = "hit", "next", "meter", "site", "call", "goal"
LOAD, STORE = ast.Load(), ast.Store()

N = TypeVar("N", bound=ast.AST)


def placed(node: N, at: Any) -> N:
    """Gives `node` the line and column at which `at` starts, and returns it."""
    fields: Any = node
    fields.lineno = fields.end_lineno = at.lineno
    fields.col_offset = fields.end_col_offset = at.col_offset
    return node


def constant(value: Any, at: ast.AST) -> ast.expr:
    return placed(ast.Constant(value), at)


def placeholder(kind: str, number: int) -> str:
    return f"{MARK}{kind} {number}"


def sensor(kind: str, at: ast.AST, number: int = 0) -> ast.expr:
    """The placeholder for an object of this kind, such as the sensor of site 3."""
    return constant(placeholder(kind, number), at)


def attribute(owner: ast.expr, name: str) -> ast.expr:
    return placed(ast.Attribute(owner, name, LOAD), owner)


def call(owner: ast.expr, name: str, *arguments: ast.expr) -> ast.expr:
    return placed(ast.Call(attribute(owner, name), list(arguments), []), owner)


def tuple_of(at: ast.AST, *items: ast.expr) -> ast.expr:
    return placed(ast.Tuple(list(items), LOAD), at)


def item(sequence: ast.expr, index: int) -> ast.expr:
    return placed(ast.Subscript(sequence, constant(index, sequence), LOAD), sequence)


def or_chain(*values: ast.expr) -> ast.expr:
    """`a or b or c`."""
    return values[0] if len(values) == 1 else placed(ast.BoolOp(ast.Or(), list(values)), values[0])


def if_else(test: ast.expr, yes: ast.expr, no: ast.expr, at: ast.expr) -> ast.expr:
    """`yes if test else no`."""
    return ast.copy_location(ast.IfExp(test, yes, no), at)


def statement(value: ast.expr) -> ast.stmt:
    return placed(ast.Expr(value), value)


def hit(goal: int, at: ast.AST) -> ast.expr:
    """`hit(goal)`, which records the goal and returns None. So `hit(goal) or x` has the value of `x`."""
    return placed(ast.Call(sensor(HIT, at), [sensor(GOAL, at, goal)], []), at)


def step(at: ast.AST) -> ast.expr:
    """`next(meter.steps)`, which returns True, or raises `OutOfSteps` when the budget is used up."""
    return placed(ast.Call(sensor(NEXT, at), [attribute(sensor(METER, at), "steps")], []), at)
