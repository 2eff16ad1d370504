"""Finds the functions and classes that a module uses from the rest of its project.

Their source says what the module's own arguments must be like, and holds the constants that they meet.
"""

import ast
import inspect
import textwrap
from collections.abc import Callable, Iterator
from types import FunctionType, ModuleType
from typing import Any, NamedTuple

from collaudo.search.study.scoring import MEMBERS_BY_KIND

MAX_FUNCTIONS = 30

_BUILT_IN_MEMBERS = frozenset().union(*MEMBERS_BY_KIND.values())


class Borrowed(NamedTuple):
    functions: dict[str, ast.stmt]
    """By the name under which each is called."""
    classes: list[type]
    """Those that are named through their module, as in `lexer.Lexer`."""
    scopes: list[dict[str, Any]]
    """The globals of those functions."""


def borrowed_by(tree: ast.Module, module: ModuleType) -> Borrowed:
    """What the module calls in its own package or folder, and what that calls in turn."""
    found = Borrowed({}, [], [])
    taken = {node.name for node in ast.walk(tree) if isinstance(node, ast.FunctionDef | ast.ClassDef)}
    package = module.__name__.partition(".")[0]
    waiting: list[tuple[ast.AST, dict[str, Any]]] = [(tree, vars(module))]
    for node, scope in waiting:
        for name, called in _called_in(node, scope):
            is_definition = type(called) is FunctionType or issubclass(type(called), type)
            if name in taken or not is_definition or str(called.__module__).partition(".")[0] != package:
                continue
            taken.add(name)
            if type(called) is not FunctionType:
                found.classes.append(called)
            elif len(found.functions) < MAX_FUNCTIONS:
                for definition in definition_of(called):
                    if isinstance(definition, ast.FunctionDef | ast.AsyncFunctionDef):
                        definition.name, found.functions[name] = name, definition
                        waiting.append((definition, inspect.unwrap(called).__globals__))
    found.scopes.extend({id(scope): scope for _, scope in waiting[1:]}.values())
    return found


def foreign_methods(tree: ast.Module, module: ModuleType) -> set[str]:
    """The methods that the module calls on its values, and that neither it nor a built-in type defines."""
    called, defined = set(), set(_BUILT_IN_MEMBERS)
    for node in ast.walk(tree):
        match node:
            case ast.Call(ast.Attribute(ast.Name(holder), name)):
                if holder not in ("self", "cls") and holder not in vars(module):
                    called.add(name)
            case ast.FunctionDef(name):
                defined.add(name)
    return called - defined


def _called_in(tree: ast.AST, scope: dict[str, Any]) -> Iterator[tuple[str, Any]]:
    for node in ast.walk(tree):
        match node:
            case ast.Call(ast.Name(name)):
                yield name, scope.get(name)
            case ast.Call(ast.Attribute(ast.Name(home), name)) if type(scope.get(home)) is ModuleType:
                yield name, vars(scope[home]).get(name)


def definition_of(defined: type | Callable[..., Any]) -> list[ast.stmt]:
    """The statement that defines a class or a function, or none if its source cannot be found."""
    try:
        return ast.parse(textwrap.dedent(inspect.getsource(defined))).body
    except (OSError, TypeError, SyntaxError):
        return []
