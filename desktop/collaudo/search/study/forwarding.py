"""Finds the function to which another hands its `**kwargs`, since that one says what they may be."""

import ast
from typing import Any, NamedTuple

from collaudo.search.study.module_variables import Function


class Forwarding(NamedTuple):
    target: Any
    holder: type | None
    """The class in which the target was found, if it is a method."""
    positional: int
    """How many arguments the call gives by position."""
    named: set[str]
    """Those that it gives by name."""
    is_open: bool
    """It hands on `*args` too."""


def forwarding(
    function: Function, scope: dict[str, Any], cls: type | None, holder: type | None
) -> Forwarding | None:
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
                return Forwarding(scope[name], None, len(given), named, is_open)
            case _:
                continue
        if found := next((base for base in bases if name in vars(base)), None):
            return Forwarding(vars(found)[name], found, len(given) + 1, named, is_open)
    return None
