"""Finding the tests whose checks hold whatever the code does, as `assert x or not x` does, or nearly so."""

import ast
from collections import Counter
from collections.abc import Callable
from contextlib import suppress
from functools import lru_cache
from itertools import product
from typing import NamedTuple

from msgspec.structs import replace

from collaudo.measure.results import Measurement, Outcome

_Function = ast.FunctionDef | ast.AsyncFunctionDef
_OPPOSITES: dict[type[ast.cmpop], ast.cmpop] = {ast.NotEq: ast.Eq(), ast.IsNot: ast.Is(), ast.NotIn: ast.In()}
_MOST_PARTS = 6  # Of a condition that is tried with every truth value of each part.


class _WeakTests(NamedTuple):
    """The lines on which they begin."""

    empty: frozenset[int]
    loose: frozenset[int]


def with_empty_checks_marked(result: Measurement, tests: str | bytes) -> Measurement:
    """The result, in which such tests count among those that assert nothing."""
    empty = _weak_tests(tests).empty
    verdicts = (
        replace(test, asserts_nothing=True) if test.line in empty and test.outcome is Outcome.PASSED else test
        for test in result.tests
    )
    return replace(result, tests=tuple(verdicts))


def loose_tests(tests: str) -> frozenset[int]:
    """The lines of the tests that let nearly any value pass, as `assert x is not None` does."""
    return _weak_tests(tests).loose


@lru_cache(maxsize=1)  # One GIOCA asks three times.
def _weak_tests(tests: str | bytes) -> _WeakTests:
    with suppress(SyntaxError, ValueError, RecursionError, MemoryError):  # Running them has reported that.
        body = ast.parse(tests).body
        members = [member for node in body if isinstance(node, ast.ClassDef) for member in node.body]
        functions = [node for node in (*body, *members) if isinstance(node, _Function)]
        weak = [test for test in functions if _has_only(_is_loose, test, functions)]
        empty = frozenset(test.lineno for test in weak if _has_only(_always_holds, test, functions))
        return _WeakTests(empty, frozenset(test.lineno for test in weak) - empty)
    return _WeakTests(frozenset(), frozenset())


def _has_only(is_weak: Callable[[ast.expr], bool], test: _Function, functions: list[_Function]) -> bool:
    """The file's own helpers are followed. False if it has no check that can be seen here."""
    # Most tests are settled by their own statements, and the result of a GIOCA waits for this.
    for statement in test.body:
        if (check := _checked_by(statement)) and not is_weak(check) and _has_a_call(check):
            return False
    has_check = False
    reached = [test]
    for function in reached:
        foregone = _checks_of_constants(function)
        for node in ast.walk(function):
            if check := _checked_by(node):
                has_check = True
                if not (node in foregone or is_weak(check)):
                    return False
            elif _is_another_check(node):
                return False
            elif isinstance(node, ast.Call):
                reached += [each for each in functions if each.name == _called(node) and each not in reached]
    return has_check


def _is_loose(check: ast.expr) -> bool:
    """Whether it only rules out one constant, asks only for a type, or always holds."""
    match check:
        case ast.Compare(one, [ast.NotEq() | ast.IsNot()], [other]):
            return isinstance(one, ast.Constant) or isinstance(other, ast.Constant)
        case ast.Call(ast.Name("isinstance")):
            return True
        case ast.BoolOp(ast.Or(), values) if any(map(_is_loose, values)):
            return True
        case ast.BoolOp(ast.And(), values):
            return all(map(_is_loose, values))
    return _always_holds(check)


def _called(call: ast.Call) -> str:
    return getattr(call.func, "id", "") or getattr(call.func, "attr", "")


def _has_a_call(node: ast.AST) -> bool:
    return any(isinstance(part, ast.Call) for part in ast.walk(node))


def _checked_by(node: ast.AST) -> ast.expr | None:
    """The condition of an `assert`, or of one of unittest's plainest methods."""
    match node:
        case ast.Assert(check) | ast.Call(ast.Attribute(attr="assertTrue"), [check, *_]):
            return check
        case ast.Call(ast.Attribute(attr="assertEqual" | "assertNotEqual" as name), [one, other, *_]):
            return ast.Compare(one, [ast.Eq() if name == "assertEqual" else ast.NotEq()], [other])
        case ast.Call(ast.Attribute(attr="assertIsNotNone"), [value, *_]):
            return ast.Compare(value, [ast.IsNot()], [ast.Constant(None)])
    return None


def _is_another_check(node: ast.AST) -> bool:
    """Such as `pytest.raises`."""
    if isinstance(node, ast.Call):
        return _called(node).startswith(("assert", "raises", "warns", "fail"))
    return isinstance(node, ast.Raise)


def _checks_of_constants(function: _Function) -> list[ast.stmt]:
    """Those such as `n = 2; assert n + n == 4`. They have run and held, if the test has passed."""
    nodes = list(ast.walk(function))
    if any(isinstance(node, ast.Return) for node in nodes):
        return []
    stores = Counter(n.id for n in nodes if isinstance(n, ast.Name) and isinstance(n.ctx, ast.Store))
    constants: set[str] = set()
    found: list[ast.stmt] = []
    for statement in function.body:
        match statement:
            case ast.Assign([ast.Name(name)], ast.Constant()) if stores[name] == 1:
                constants.add(name)
            case ast.Assert(check) if {n.id for n in ast.walk(check) if isinstance(n, ast.Name)} <= constants:
                found.append(statement)
    return found


def _always_holds(check: ast.expr) -> bool:
    parts = _parts_of(check)
    if len(parts) > _MOST_PARTS:
        return False
    choices = product((True, False), repeat=len(parts))
    return all(_truth(check, dict(zip(parts, choice, strict=True))) for choice in choices)


def _parts_of(check: ast.expr) -> set[str]:
    """The conditions of unknown truth that `and`, `or` and `not` put together."""
    match _with_plain_negation(check):
        case ast.BoolOp(_, values):
            return set().union(*map(_parts_of, values))
        case ast.UnaryOp(ast.Not(), operand):
            return _parts_of(operand)
    return {ast.dump(check)} if _known_truth(check) is None else set()


def _truth(check: ast.expr, truths: dict[str, bool]) -> bool:
    match _with_plain_negation(check):
        case ast.BoolOp(operator, values):
            return (any if isinstance(operator, ast.Or) else all)(_truth(each, truths) for each in values)
        case ast.UnaryOp(ast.Not(), operand):
            return not _truth(operand, truths)
    known = _known_truth(check)
    return truths[ast.dump(check)] if known is None else known


def _with_plain_negation(check: ast.expr) -> ast.expr:
    """`not a == b` for `a != b`, so that both have the same part."""
    match check:
        case ast.Compare(left, [operator], right) if type(operator) in _OPPOSITES:
            return ast.UnaryOp(ast.Not(), ast.Compare(left, [_OPPOSITES[type(operator)]], right))
    return check


def _known_truth(check: ast.expr) -> bool | None:
    match check:
        case ast.Constant(value):
            return bool(value)
        case ast.Tuple([_, *_]) | ast.Call(ast.Name("isinstance"), [_, ast.Name("object")]):
            return True
        case ast.Compare(ast.Call(ast.Name("len")), [ast.GtE()], [ast.Constant(0)]):
            return True
        case ast.Compare(ast.Constant(left), [ast.Eq()], [ast.Constant(right)]):
            return left == right
        case ast.Compare(ast.Name(one), [ast.Eq() | ast.Is()], [ast.Name(other)]) if one == other:
            return True
    return None
