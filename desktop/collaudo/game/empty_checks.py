"""Finding the tests whose every `assert` holds whatever the code does, such as `assert True`."""

import ast

from msgspec.structs import replace

from collaudo.game.beginner_mistakes import parsed_tests
from collaudo.measure.results import Measurement, Outcome

_Function = ast.FunctionDef | ast.AsyncFunctionDef


def with_empty_checks_marked(result: Measurement, tests: str) -> Measurement:
    """The result, in which such tests count among those that assert nothing."""
    body = parsed_tests(tests).body
    members = [member for node in body if isinstance(node, ast.ClassDef) for member in node.body]
    functions = [node for node in (*body, *members) if isinstance(node, _Function)]
    helpers = {function.name for function in functions}
    empty = {function.lineno for function in functions if _has_only_empty_checks(function, helpers)}
    verdicts = (
        replace(test, asserts_nothing=True) if test.line in empty and test.outcome is Outcome.PASSED else test
        for test in result.tests
    )
    return replace(result, tests=tuple(verdicts))


def _has_only_empty_checks(function: _Function, helpers: set[str]) -> bool:
    # Most tests are settled by their own statements, and the result of a GIOCA waits for this.
    if any(isinstance(node, ast.Assert) and not _always_holds(node.test) for node in function.body):
        return False
    nodes = list(ast.walk(function))
    checks = [node.test for node in nodes if isinstance(node, ast.Assert)]
    if not checks or not all(map(_always_holds, checks)):
        return False
    return not any(_may_check(node, helpers) for node in nodes)


def _may_check(node: ast.AST, helpers: set[str]) -> bool:
    """Whether it may be a check of another kind than `assert`, such as `pytest.raises`."""
    match node:
        case ast.Call(ast.Name(name) | ast.Attribute(attr=name)):
            return name in helpers or name.startswith(("assert", "raises", "warns", "fail"))
    return isinstance(node, ast.Raise)


def _always_holds(check: ast.expr) -> bool:
    match check:
        case ast.Constant(value):
            return bool(value)
        case ast.Tuple([_, *_]):
            return True
        case ast.BoolOp(ast.Or(), parts):
            return any(map(_always_holds, parts))
        case ast.Compare(ast.Constant(left), [ast.Eq()], [ast.Constant(right)]):
            return left == right
        case ast.Compare(ast.Name(one), [ast.Eq() | ast.Is()], [ast.Name(other)]):
            return one == other
    return False
