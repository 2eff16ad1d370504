"""One-line slips of the kinds that people make, and that Collaudo's own mutants do not.

The mutants change operators and constants. These use a wrong name, swap two operands or arguments, forget
a statement, a term or a call, are off by one in an index or a bound, or indent a line wrongly.
"""

import ast
import copy
from collections.abc import Iterator
from random import Random
from typing import NamedTuple

_ORDERED = ast.Sub | ast.Div | ast.FloorDiv | ast.Mod | ast.Pow
_OPPOSITES = {"min": "max", "max": "min", "any": "all", "all": "any"}


class Slip(NamedTuple):
    function: str
    kind: str
    source: str
    """Of the whole module."""


def slips_of(source: str) -> Iterator[Slip]:
    """In a fixed, shuffled order, in which each kind is as likely as any other."""
    tree, random = ast.parse(source), Random(source)
    by_kind: dict[str, list[tuple[ast.FunctionDef, ast.AST, list[ast.AST]]]] = {}
    for function in tree.body:
        if isinstance(function, ast.FunctionDef) and function.args.args and function.name != "main":
            for node in _working_nodes(function):
                for kind, replacement in _replacements(node, function):
                    by_kind.setdefault(kind, []).append((function, node, replacement))
    while kinds := [kind for kind, left in by_kind.items() if left]:
        left = by_kind[kind := random.choice(kinds)]
        function, node, replacement = left.pop(random.randrange(len(left)))
        yield Slip(function.name, kind, _replaced(tree, node, replacement))


def _working_nodes(node: ast.AST) -> Iterator[ast.AST]:
    """Not those in annotations, in a `raise` or in a `print`."""
    for field, value in ast.iter_fields(node):
        for child in value if isinstance(value, list) else [value]:
            if not isinstance(child, ast.AST) or field in ("annotation", "returns"):
                continue
            if not isinstance(child, ast.Raise) and not ast.unparse(child).startswith("print("):
                yield child
                yield from _working_nodes(child)


def _replacements(node: ast.AST, function: ast.FunctionDef) -> Iterator[tuple[str, list[ast.AST]]]:
    match node:
        case ast.Name(name, ast.Load()) if name in _OPPOSITES:
            yield "wrong name", [ast.Name(_OPPOSITES[name])]
        case ast.Name(name, ast.Load()) if name in (variables := _variables(function)):
            yield from (("wrong name", [ast.Name(other)]) for other in variables if other != name)
        case ast.BinOp(left, operator, right):
            yield from (("forgotten term", [one]) for one in (left, right))
            if isinstance(operator, _ORDERED):
                yield "swapped", [ast.BinOp(right, operator, left)]
        case ast.BoolOp(_, values):
            yield from (("forgotten term", [one]) for one in values)
        case ast.Subscript(value, ast.Name() as index, context):
            yield from (("off by one", [ast.Subscript(value, one, context)]) for one in _next_to(index))
        case ast.Call(ast.Name("range") as callee, [*others, last]):
            yield from (("off by one", [ast.Call(callee, [*others, one], [])]) for one in _next_to(last))
        case ast.Call(ast.Name("abs" | "sorted" | "reversed" | "list" | "set"), [argument]):
            yield "forgotten term", [argument]
        case ast.Call(callee, [*others, first, second], keywords):
            yield "swapped", [ast.Call(callee, [*others, second, first], keywords)]
        case ast.AugAssign(target, _, value):
            yield "forgotten term", [ast.Assign([target], value, lineno=0)]
            yield "forgotten line", [ast.Pass()]
        case ast.Assign() | ast.Expr(ast.Call()) | ast.Break() | ast.Continue():
            yield "forgotten line", [ast.Pass()]
        case ast.For(body=[*body, last]) | ast.While(body=[*body, last]) | ast.If(body=[*body, last]) if body:
            shorter = copy.copy(node)
            shorter.body = body
            yield "indented wrongly", [shorter, last]


def _variables(function: ast.FunctionDef) -> list[str]:
    names = (one for one in ast.walk(function) if isinstance(one, ast.Name))
    assigned = {one.id for one in names if isinstance(one.ctx, ast.Store)}
    return sorted(assigned | {one.arg for one in function.args.args})


def _next_to(number: ast.expr) -> list[ast.AST]:
    return [ast.BinOp(number, operator, ast.Constant(1)) for operator in (ast.Add(), ast.Sub())]


def _replaced(tree: ast.Module, old: ast.AST, new: list[ast.AST]) -> str:
    class Replacer(ast.NodeTransformer):
        def visit(self, node: ast.AST) -> ast.AST | list[ast.AST]:
            if node is twin:
                return new if len(new) > 1 else new[0]
            return self.generic_visit(node)

    copied, twin = copy.deepcopy((tree, old))
    return ast.unparse(Replacer().visit(copied)) + "\n"
