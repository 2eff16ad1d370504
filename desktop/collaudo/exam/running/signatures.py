"""What a function can be called with, and whether a result fits an annotation."""

import ast
import functools
import inspect
import sys
import types
from collections.abc import Callable
from typing import Any, NamedTuple

from collaudo.values import Kind, Value

ANY_NUMBER = sys.maxsize

_FAMILIES = {
    **dict.fromkeys(["int", "float", "complex", "bool"], "number"),
    **dict.fromkeys(["set", "frozenset"], "set"),
    **{name: name for name in ("str", "bytes", "list", "tuple", "dict", "none")},
}
_KINDS = {
    **{Kind[name.upper()]: family for name, family in _FAMILIES.items() if name != "complex"},
    Kind.ITERATOR: "list",
}


class Arity(NamedTuple):
    """How many arguments a function takes by position."""

    least: int
    most: int

    def takes(self, count: int) -> bool:
        return self.least <= count <= self.most


def arity(function: Callable[..., object]) -> Arity:
    if isinstance(function, types.FunctionType) and not vars(function):  # the usual case, made quick
        count, is_open = function.__code__.co_argcount, function.__code__.co_flags & inspect.CO_VARARGS
        return Arity(count - len(function.__defaults__ or ()), ANY_NUMBER if is_open else count)
    is_lasting = type(function) is type or isinstance(function, types.BuiltinFunctionType)
    return _remembered_arity(function) if is_lasting else _arity(function)


def _arity(function: Callable[..., object]) -> Arity:
    try:
        parameters = inspect.signature(function).parameters.values()
    except (TypeError, ValueError):
        return Arity(0, ANY_NUMBER)
    positional = [p for p in parameters if p.kind <= p.POSITIONAL_OR_KEYWORD]
    is_open = any(p.kind is p.VAR_POSITIONAL for p in parameters)
    return Arity(sum(p.default is p.empty for p in positional), ANY_NUMBER if is_open else len(positional))


_remembered_arity = functools.lru_cache(maxsize=256)(_arity)


def fitted(arguments: tuple[Any, ...], takes: Arity, is_sml: bool) -> tuple[Any, ...]:
    """Tuples are spread over several parameters, and `()` is no argument unless one is needed."""
    if not arguments:
        return ((),) if takes.least == 1 else ()
    lone, *others = arguments
    if others:
        if not is_sml or takes.takes(len(arguments)):
            return arguments
        spread = tuple(item for each in arguments for item in (each if type(each) is tuple else [each]))
        return spread if takes.takes(len(spread)) else arguments
    if is_sml and lone is None and not takes.most:
        return ()
    is_several = takes.most > 1 if is_sml else takes.least > 1
    return lone if is_several and type(lone) is tuple and takes.takes(len(lone)) else arguments


def annotations(definition: ast.stmt | None) -> tuple[str, ...]:
    """As they are written: the result's, and then each parameter's. "" stands for none."""
    if not isinstance(definition, ast.FunctionDef | ast.AsyncFunctionDef):
        return ()
    parameters = *definition.args.posonlyargs, *definition.args.args
    written = definition.returns, *(parameter.annotation for parameter in parameters)
    return tuple(ast.unparse(annotation) if annotation else "" for annotation in written)


def may_be(value: Value, annotation: str) -> bool:
    return not annotation or _fits(value, _parsed(annotation))


def _fits(value: Value, annotation: ast.expr) -> bool:
    def fits(option: ast.expr) -> bool:
        if not (_family(option) and value.kind in _KINDS):
            return True
        if _family(option) != _KINDS[value.kind] or (_name(option) == "bool") != (value.kind is Kind.BOOL):
            return False
        inner = _parameters(option) if _family(option) in ("list", "set") else []
        return all(_fits(item, each) for each in inner for item in value.items)

    return any(map(fits, _options(annotation)))


@functools.lru_cache(maxsize=256)
def _parsed(annotation: str) -> ast.expr:
    try:
        return ast.parse(annotation, mode="eval").body
    except (SyntaxError, ValueError):
        return ast.Name("unknown")


def _name(node: ast.expr) -> str:
    match node:
        case ast.Subscript(value):
            return _name(value)
        case ast.Name(name) | ast.Attribute(attr=name):
            return name
        case ast.Constant(None):
            return "None"
    return ""


def _family(node: ast.expr) -> str | None:
    return _FAMILIES.get(_name(node).lower())


def _parameters(node: ast.expr) -> list[ast.expr]:
    if not isinstance(node, ast.Subscript):
        return []
    return node.slice.elts if isinstance(node.slice, ast.Tuple) else [node.slice]


def _options(node: ast.expr) -> list[ast.expr]:
    if isinstance(node, ast.BinOp):
        return _options(node.left) + _options(node.right)
    if _name(node) in ("Optional", "Union") and (parameters := _parameters(node)):
        nothing = [ast.Constant(None)] if _name(node) == "Optional" else []
        return [*(option for parameter in parameters for option in _options(parameter)), *nothing]
    return [node]
