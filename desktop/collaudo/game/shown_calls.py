"""Remembering the calls that a hint has shown, and knowing them again however they are typed."""

import ast
import builtins
from collections import defaultdict
from collections.abc import Iterable, Iterator
from contextlib import suppress
from itertools import product
from typing import NamedTuple

from collaudo.game.beginner_mistakes import parsed_tests
from collaudo.store.records import EventKind, ProgressEvent

_Function = ast.FunctionDef | ast.AsyncFunctionDef
_UNKNOWN = "_"
_TEST_TOOLS = ("pytest", "self", "re", "math")


class _Call(NamedTuple):
    name: str
    arguments: list[set[str]]  # The literals that each may be, as a loop or a parameter goes through several.

    def could_be(self, shown: str) -> bool:
        name, *arguments = shown.split("\t")
        is_alike = name == self.name and len(arguments) == len(self.arguments)
        return is_alike and all(map(set.__contains__, self.arguments, arguments))


def call_subject(class_name: str, hint: str) -> str:
    """What is stored of a hint: a line for each call, with tabs between its name and its arguments."""
    calls = _calls_in(parsed_tests(hint).body, [])
    lines = ["\t".join([call.name, *map(min, call.arguments)]) + "\n" for call in calls]
    return f"{class_name}:{''.join(lines) or _squeezed(hint)}"


def holds_shown_call(class_name: str, tests: str, events: Iterable[ProgressEvent]) -> bool:
    """Whether a test makes the calls that a hint has shown for this class, in any game, one after another."""
    prefix = f"{class_name}:"
    subjects = (event.subject for event in events if event.kind is EventKind.CALL_SHOWN)
    hints = [subject.removeprefix(prefix) for subject in subjects if subject.startswith(prefix)]
    made = list(_calls_of_each_test(parsed_tests(tests))) if hints else []
    # A hint without any call is stored as its text.
    return any(hint in _squeezed(tests) for hint in hints) or any(
        _has_run(calls, hint.split("\n")[:-1]) for hint, calls in product(hints, made) if "\n" in hint
    )


def _squeezed(text: str) -> str:
    return "".join(text.split())


def _has_run(calls: list[_Call], shown: list[str]) -> bool:
    starts = range(len(calls) - len(shown) + 1)
    return any(all(map(_Call.could_be, calls[start:], shown)) for start in starts)


def _calls_of_each_test(tree: ast.Module) -> Iterator[list[_Call]]:
    """With those of its fixtures and of `setUp` before them."""
    functions = [node for node in ast.walk(tree) if isinstance(node, _Function)]
    constants = [node for node in tree.body if isinstance(node, ast.Assign)]
    for test in functions:
        before = {"setUp", "setup_method", *(parameter.arg for parameter in test.args.args)}
        statements = [node for each in functions if each.name in before for node in each.body] + test.body
        yield _calls_in(statements, [*constants, *test.decorator_list])


def _calls_in(statements: list[ast.stmt], context: list[ast.AST]) -> list[_Call]:
    """In the order of the text, but an inner call first. `context` may give values to variables."""
    values: dict[str, set[str]] = defaultdict(set)
    for node in (node for top in (*context, *statements) for node in ast.walk(top)):
        for name, value in _bindings(node):
            values[name].add(_literal(value))
    calls = []
    for statement in statements:
        nodes = [
            node for node in ast.walk(statement) if isinstance(node, ast.Call) and _is_of_the_class(node)
        ]
        for call in sorted(nodes, key=lambda node: (node.end_lineno, node.end_col_offset)):
            given = [*call.args, *(keyword.value for keyword in call.keywords)]
            arguments = [values.get(getattr(each, "id", "")) or {_literal(each)} for each in given]
            calls.append(_Call(getattr(call.func, "id", "") or getattr(call.func, "attr", ""), arguments))
    return calls


def _is_of_the_class(call: ast.Call) -> bool:
    match call.func:
        case ast.Name(name):
            return not hasattr(builtins, name) and name not in ("raises", "approx")
        case ast.Attribute(ast.Name(owner)):
            return owner not in _TEST_TOOLS
    return True


def _bindings(node: ast.AST) -> Iterator[tuple[str, ast.expr]]:
    """The values that an assignment, a loop or `parametrize` writes out for its variables."""
    match node:
        case ast.Assign([target], value):
            yield from _unpacked(target, value)
        case ast.For(target, ast.List(items) | ast.Tuple(items)):
            yield from (pair for item in items for pair in _unpacked(target, item))
        case ast.Call(ast.Attribute(attr="parametrize"), [ast.Constant(str(names)), ast.List(items), *_]):
            with suppress(SyntaxError, ValueError):
                target = ast.parse(names.strip(), mode="eval").body
                yield from (pair for item in items for pair in _unpacked(target, item))


def _unpacked(target: ast.expr, value: ast.expr) -> Iterator[tuple[str, ast.expr]]:
    match target, value:
        case ast.Name(name), _:
            yield name, value
        case ast.Tuple(targets), ast.Tuple(values) | ast.List(values):
            for pair in zip(targets, values, strict=False):
                yield from _unpacked(*pair)


def _literal(node: ast.expr) -> str:
    with suppress(ValueError, TypeError, RecursionError):
        return repr(ast.literal_eval(node))
    return _UNKNOWN
