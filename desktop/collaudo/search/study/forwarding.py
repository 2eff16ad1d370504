"""Finds the function to which another hands its `**kwargs`, since that one says what they may be."""

import ast
from collections.abc import Callable
from dataclasses import replace
from types import FunctionType
from typing import Any, NamedTuple

from collaudo.search.cases import OMITTED
from collaudo.search.shapes import Operation, Parameter, Passing
from collaudo.search.study.annotations import scope_of
from collaudo.search.study.constants import keys_in
from collaudo.search.study.module_variables import Function
from collaudo.search.study.usage import Usage

MAX_FORWARDS = 4


class _Forwarding(NamedTuple):
    target: Any
    holder: type | None
    """The class in which the target was found, if it is a method."""
    positional: int
    """How many arguments the call gives by position."""
    named: set[str]
    """Those that it gives by name."""
    is_open: bool
    """It hands on `*args` too."""


def spell_out_kwargs(
    operation: Operation,
    definition: str,
    cls: type | None,
    usage: Usage,
    scope: dict[str, Any],
    described: Callable[[FunctionType], Operation],
) -> None:
    """Gives the operation the parameters that its `**kwargs` end in, as in `super().__init__(**kwargs)`."""
    function = first = usage.definitions.get(definition)
    if not first or not operation.parameters or operation.parameters[-1].passing is not Passing.DOUBLE_STAR:
        return
    bases = cls.__mro__ if cls else ()
    holder = next((base for base in bases if base.__qualname__ == definition.rpartition(".")[0]), None)
    taken, is_closed = {one.name for one in operation.parameters}, False
    found: list[Parameter] = []
    for _ in range(MAX_FORWARDS):
        onward = (
            _forwarding(function, scope_of(holder) if holder else scope, cls, holder) if function else None
        )
        if not onward or type(onward.target) is not FunctionType:
            break
        parameters = described(onward.target).parameters
        for one in parameters[onward.positional :]:
            if one.passing in (Passing.EITHER, Passing.KEYWORD) and one.name not in taken | onward.named:
                found.append(replace(one, passing=Passing.KEYWORD, optional=one.optional or onward.is_open))
        taken |= onward.named | {one.name for one in parameters}
        if is_closed := all(one.passing is not Passing.DOUBLE_STAR for one in parameters):
            break
        function, holder = usage.definitions.get(onward.target.__qualname__), onward.holder
        cls = cls if holder in bases else holder
    operation.parameters[-1:-1] = found
    operation.examples = [(*one[:-1], *[OMITTED] * len(found), one[-1]) for one in operation.examples]
    if is_closed and not keys_in(first) and all(one[-1] is OMITTED for one in operation.examples):
        operation.parameters.pop()  # any other keyword would be refused
        operation.examples = [one[:-1] for one in operation.examples]


def _forwarding(
    function: Function, scope: dict[str, Any], cls: type | None, holder: type | None
) -> _Forwarding | None:
    """For a method, `cls` is the class of its object, and `holder` the one in which it is written."""
    kwargs = function.args.kwarg.arg if function.args.kwarg else None
    for call in ast.walk(function) if kwargs else ():
        if not isinstance(call, ast.Call):
            continue
        if not any(one.arg is None and getattr(one.value, "id", "") == kwargs for one in call.keywords):
            continue
        given = [one for one in call.args if not isinstance(one, ast.Starred)]
        named, is_open = {one.arg for one in call.keywords if one.arg}, len(given) < len(call.args)
        bases = cls.__mro__ if cls else ()
        match call.func:
            case ast.Attribute(ast.Call(ast.Name("super")), name) if holder in bases:
                bases = bases[bases.index(holder) + 1 :]
            case ast.Attribute(ast.Name("self"), name):
                pass
            case ast.Attribute(ast.Name(base), name) if any(scope.get(base) is one for one in bases):
                bases, given = scope[base].__mro__, given[1:]  # `Base.__init__(self, **kwargs)`
            case ast.Name("cls") if cls:
                name = "__init__"
            case ast.Name(name) if issubclass(type(scope.get(name)), type):
                bases, name = scope[name].__mro__, "__init__"
            case ast.Name(name) if name in scope:
                return _Forwarding(scope[name], None, len(given), named, is_open)
            case _:
                continue
        if found := next((base for base in bases if name in vars(base)), None):
            return _Forwarding(vars(found)[name], found, len(given) + 1, named, is_open)
    return None
