"""Changes a student's code so that it fails on reaching a construct, which shows whether any case does."""

import ast
from collections.abc import Iterable

_TRIP = "collaudo_trip"
_TRIP_IF_RECURSIVE = "collaudo_trip_if_recursive"
# A call from a function's own lambda or inner function is recursion too, although the outer call has ended.
_DEFINITIONS = f"""
def {_TRIP}():
    raise BaseException("reached")

def {_TRIP_IF_RECURSIVE}():
    import sys
    frame = sys._getframe(1)
    called = frame.f_code
    while frame := frame.f_back:
        caller = frame.f_code
        if caller is called or caller.co_qualname.startswith(called.co_qualname + ".<locals>"):
            {_TRIP}()
"""


def with_tripwires(source: str, places: Iterable[ast.AST], *, on_recursion: bool) -> str:
    """`places` are nodes of any parse of `source`. With `on_recursion` they are functions."""
    wirer = _Wirer({_position(node) for node in places}, _TRIP_IF_RECURSIVE if on_recursion else _TRIP)
    tree = ast.parse(source)
    wirer.visit(tree)
    body = tree.body
    futures = [n for n, each in enumerate(body, 1) if getattr(each, "module", "") == "__future__"]
    start = max(futures, default=0)
    return "\n".join([*map(ast.unparse, body[:start]), _DEFINITIONS, *map(ast.unparse, body[start:])])


def _position(node: ast.AST) -> tuple[object, ...]:
    edges = "lineno", "col_offset", "end_lineno", "end_col_offset"
    return type(node), *(getattr(node, edge, None) for edge in edges)


class _Wirer(ast.NodeTransformer):
    def __init__(self, positions: set[tuple[object, ...]], function: str) -> None:
        self._positions = positions
        self._wire = ast.Call(ast.Name(function), [], [])

    def visit(self, node: ast.AST) -> ast.AST | list[ast.stmt]:
        self.generic_visit(node)
        if isinstance(node, ast.ExceptHandler) and node.type is None:  # It would catch the wire's exception.
            node.type = ast.Name("Exception")
        return self._wired(node) if _position(node) in self._positions else node

    def _wired(self, node: ast.AST) -> ast.AST | list[ast.stmt]:
        """A loop counts as reached once it takes a turn, and a function once it is called."""
        match node:
            case ast.For() | ast.AsyncFor() | ast.While() | ast.FunctionDef() | ast.AsyncFunctionDef():
                node.body.insert(0, ast.Expr(self._wire))
            case ast.ListComp() | ast.SetComp() | ast.DictComp() | ast.GeneratorExp():
                node.generators[0].ifs.insert(0, self._wire)
            case ast.Lambda():
                node.body = self._before(node.body)
            case ast.Attribute():  # It may be assigned to, so it must stay an attribute.
                node.value = self._before(node.value)
            case ast.Slice():
                node.lower = self._wire
            case ast.expr():
                return self._before(node)
            case ast.stmt():
                return [ast.Expr(self._wire), node]
        return node

    def _before(self, value: ast.expr) -> ast.expr:
        return ast.BoolOp(ast.Or(), [self._wire, value])
