"""Working out from the source which conditions must hold to reach a line, for the second hint."""

import ast
from collections.abc import Iterator
from contextlib import suppress
from functools import lru_cache

from collaudo.base.language import tr

_FUNCTIONS = ast.FunctionDef, ast.AsyncFunctionDef
_EXITS = ast.Return, ast.Raise, ast.Continue, ast.Break


def function_at(source: str, line: int) -> tuple[str, int]:
    """The outermost function that holds `line`, as `name` or `Class.name`, and the line where it starts."""
    names: list[str] = []
    for node in _path_to(_parsed(source), line):
        if isinstance(node, _FUNCTIONS):
            return ".".join([*names, node.name]), node.lineno
        if isinstance(node, ast.ClassDef):
            names.append(node.name)
    return ".".join(names), line


def conditions_for(source: str, line: int, code: str = "") -> list[str]:
    """What must hold to reach `line`, or the expression `code` on it, outermost condition first.

    For a line under `if age < 18:`, it is ["`age < 18` is true"].
    """
    path = list(_path_to(_parsed(source), line))
    found: list[str] = []
    for outer, inner in zip(path, path[1:], strict=False):
        if isinstance(outer, (ast.Module, ast.ClassDef)):
            continue
        found += _conditions_to_enter(outer, inner)
        for block in _blocks(outer):
            if inner in block:
                for earlier in block[: block.index(inner)]:
                    found += _conditions_to_pass(earlier)
    with suppress(SyntaxError):  # a statement, or code that was shortened to be shown
        found += _within(path[-1], line, ast.unparse(ast.parse(f"({code})", mode="eval"))) or []
    return list(dict.fromkeys(found))


def must_be(code: str, value: bool) -> str:
    if not value and code.replace(".", "_").isidentifier():
        return tr("`{code}` is false or empty", code=code)
    return tr("`{code}` is true", code=code) if value else tr("`{code}` is false", code=code)


@lru_cache(maxsize=2)
def _parsed(source: str) -> ast.Module:
    return ast.parse(source)


def _path_to(node: ast.AST, line: int) -> Iterator[ast.AST]:
    yield node
    for block in _blocks(node):
        for child in block:
            first, last = (
                (child.pattern, child.body[-1]) if isinstance(child, ast.match_case) else (child, child)
            )
            if first.lineno <= line <= (last.end_lineno or 0):
                yield from _path_to(child, line)
                return


def _blocks(node: ast.AST) -> list[list[ast.stmt | ast.ExceptHandler | ast.match_case]]:
    return [getattr(node, name, []) for name in ("body", "handlers", "orelse", "finalbody", "cases")]


def _conditions_of(test: ast.expr, value: bool) -> list[str]:
    if isinstance(test, ast.UnaryOp) and isinstance(test.op, ast.Not):
        return _conditions_of(test.operand, not value)
    if isinstance(test, ast.BoolOp) and isinstance(test.op, ast.And) == value:
        return [part for operand in test.values for part in _conditions_of(operand, value)]
    return [] if isinstance(test, ast.Constant) else [must_be(ast.unparse(test), value)]


def _conditions_to_enter(outer: ast.AST, inner: ast.AST) -> list[str]:
    match outer:
        case ast.If() | ast.While():
            return _conditions_of(outer.test, inner in outer.body)
        case ast.For() | ast.AsyncFor() if inner in outer.body:
            return [_not_empty(outer.iter)]
        case ast.For() | ast.AsyncFor():
            return [tr("the loop over `{code}` runs to its end", code=ast.unparse(outer.iter))]
        case ast.match_case() if outer.guard:
            return _conditions_of(outer.guard, True)
    match outer, inner:
        case ast.Match(subject=subject), ast.match_case(pattern=pattern):
            code, case = ast.unparse(subject), ast.unparse(pattern)
            return [tr("`{code}` matches `case {case}`, and no case above it", code=code, case=case)]
        case _, ast.ExceptHandler(type=kind):
            name = ast.unparse(kind) if kind else "Exception"
            return [tr("the `try` block raises `{name}`", name=name)]
    return []


def _conditions_to_pass(statement: ast.AST) -> list[str]:
    """What must hold to get past an early exit. For `if n < 0: raise ...`, that `n < 0` is false."""
    if not isinstance(statement, ast.If):
        return []
    if isinstance(statement.body[-1], _EXITS):
        later = [part for other in statement.orelse for part in _conditions_to_pass(other)]
        return _conditions_of(statement.test, False) + later
    if statement.orelse and isinstance(statement.orelse[-1], _EXITS):
        return _conditions_of(statement.test, True)
    return []


def _within(node: ast.AST, line: int, code: str) -> list[str] | None:
    """What has to hold inside `node` for `code` to be evaluated; None if it is not there."""
    if isinstance(node, ast.expr) and node.lineno == line and ast.unparse(node) == code:
        return []
    for child in ast.iter_child_nodes(node):
        if not isinstance(child, ast.stmt) and (inner := _within(child, line, code)) is not None:
            return _conditions_to_evaluate(node, child) + inner
    return None


def _conditions_to_evaluate(outer: ast.AST, inner: ast.AST) -> list[str]:
    match outer:
        case ast.BoolOp() if isinstance(inner, ast.expr):
            earlier = outer.values[: outer.values.index(inner)]
            return [
                part for operand in earlier for part in _conditions_of(operand, isinstance(outer.op, ast.And))
            ]
        case ast.IfExp() if inner is not outer.test:
            return _conditions_of(outer.test, inner is outer.body)
        case ast.ListComp() | ast.SetComp() | ast.DictComp() | ast.GeneratorExp() if isinstance(
            inner, ast.expr
        ):
            return [
                part
                for loop in outer.generators
                for part in (
                    _not_empty(loop.iter),
                    *(p for test in loop.ifs for p in _conditions_of(test, True)),
                )
            ]
        case ast.comprehension() if inner in outer.ifs:
            return [_not_empty(outer.iter)]
    return []


def _not_empty(items: ast.expr) -> str:
    return tr("`{code}` is not empty", code=ast.unparse(items))
