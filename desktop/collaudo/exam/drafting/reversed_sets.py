"""Runs a module with each of its sets in the opposite order, which shows what depends on that order.

Sets of numbers are reversed too. Python gives them the same order in every run, but no task promises it.
"""

import ast
from collections.abc import Iterator
from typing import Any

_MAKING_SETS = {"set", "union", "intersection", "difference", "symmetric_difference"}
_HOOK = "__reversed_if_set__"


def run_with_reversed_sets(source: str, path: str, names: dict[str, Any]) -> None:
    names[_HOOK] = lambda value: _ReversedSet(value) if type(value) is set else value
    tree = ast.parse(source)
    _Reverser().visit(tree)
    exec(compile(ast.fix_missing_locations(tree), path, "exec", dont_inherit=True), names)


class _ReversedSet(set[Any]):
    def __iter__(self) -> Iterator[Any]:
        members: list[Any] = list(super().__iter__())
        return iter(members[::-1])

    def __repr__(self) -> str:
        return f"{{{', '.join(map(repr, self))}}}" if self else "set()"

    def pop(self) -> Any:
        for member in self:
            self.remove(member)
            return member
        return super().pop()


class _Reverser(ast.NodeTransformer):
    def visit(self, node: ast.AST) -> ast.AST:
        if isinstance(node, ast.pattern):
            return node
        self.generic_visit(node)
        match node:
            case ast.Call(ast.Name(called) | ast.Attribute(_, called)) if called in _MAKING_SETS:
                return _hooked(node)
            case (
                ast.Set()
                | ast.SetComp()
                | ast.BinOp(_, ast.BitOr() | ast.BitAnd() | ast.BitXor() | ast.Sub())
            ):
                return _hooked(node)
        return node


def _hooked(node: ast.expr) -> ast.expr:
    return ast.copy_location(ast.Call(ast.Name(_HOOK, ast.Load()), [node], []), node)
