"""Optional parameters: a function is studied with their defaults, and then again with each one varied."""

import ast
from collections.abc import Iterator
from dataclasses import replace
from typing import Any

from collaudo.properties.laws.scope import required
from collaudo.properties.sources import Sources
from collaudo.search.cases import Snippet
from collaudo.search.domains import InputDomain
from collaudo.search.domains.conditions import COUNT, INDEX
from collaudo.search.shapes import Operation, Parameter, Passing, Shape

_MOST_OPTIONS = 3
_PLAIN = ("int", "float", "str")


def options_of(operation: Operation, sources: Sources) -> Iterator[Parameter]:
    """Each as a required parameter. A flag has only the value that is not its default."""
    node = next(iter(sources.functions_reached(operation.name)), None)
    defaults = _defaults(node) if node and node.name == operation.name.rpartition(".")[2] else {}
    open_ones = [
        one
        for one in operation.parameters
        if one.name in defaults and one not in required(operation) and one.passing is not Passing.POSITION
        if node and not one.name.startswith("_") and not _is_working_state(one.name, node)
    ]
    for one in open_ones[:_MOST_OPTIONS]:
        default = defaults[one.name]
        stated = [member.kind for member in one.shape.members] if one.annotated else []
        if type(default) is bool:
            yield Parameter.known(
                one.name, Shape("choice", hints=(Snippet(repr(not default)),)), Passing.KEYWORD
            )
        elif kinds := [kind for kind in (*stated, type(default).__name__) if kind in _PLAIN]:
            yield Parameter.known(one.name, Shape(kinds[0]), Passing.KEYWORD)


def lengths_in(operation: Operation, domain: InputDomain, sources: Sources) -> Iterator[Parameter]:
    """A number that must not exceed a list's length, in code that never asks for one, may be that length."""
    counts = [
        one
        for one in domain.conditions
        if one.rule in (COUNT, INDEX) and not (one.place.steps or one.operand.steps)
    ]
    named = {one.name: one for one in required(operation)}
    if counts and "len(" not in sources.reached_from(operation.name) and counts[0].place.parameter in named:
        own = named[counts[0].place.parameter]
        yield Parameter.known(own.name, Shape("length", label=counts[0].operand.parameter), own.passing)


def with_option(operation: Operation, option: Parameter | None) -> Operation:
    """The same operation if it has no such option."""
    if not option or option.name not in [one.name for one in operation.parameters]:
        return operation
    needed = {one.name: replace(one, optional=False) for one in required(operation)} | {option.name: option}
    return replace(operation, parameters=list(needed.values()), examples=[])


def _defaults(node: ast.FunctionDef) -> dict[str, Any]:
    """Those that are literals."""
    arguments = node.args
    pairs = [
        *zip(reversed(arguments.args), reversed(arguments.defaults), strict=False),
        *zip(arguments.kwonlyargs, arguments.kw_defaults, strict=True),
    ]
    return {one.arg: ast.literal_eval(value) for one, value in pairs if value and _is_literal(value)}


def _is_literal(node: ast.expr) -> bool:
    match node:
        case ast.Constant() | ast.UnaryOp(ast.USub(), ast.Constant(int() | float())):
            return True
    return False


def _is_working_state(name: str, node: ast.FunctionDef) -> bool:
    """Whether the function calls itself with another value for it, as for a depth or a sum so far."""
    names = [one.arg for one in (*node.args.posonlyargs, *node.args.args)]
    for call in ast.walk(node):
        if isinstance(call, ast.Call) and ast.unparse(call.func) == node.name:
            passed = dict(zip(names, call.args, strict=False)) | {
                str(one.arg): one.value for one in call.keywords
            }
            if name in passed and ast.unparse(passed[name]) != name:
                return True
    return False
