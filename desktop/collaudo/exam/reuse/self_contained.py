"""Decides, without running it, whether code can change anything but the objects that it makes itself.

Code gets hold of other objects in three ways: by a built-in name, by an import, and by an attribute of what
it already has. Each way is checked here. When in doubt, the answer is no, which costs only time.
"""

import ast
import enum
from collections.abc import Iterable, Iterator
from functools import lru_cache

from collaudo.exam.reuse import libraries

MAX_CHARACTERS = 50_000  # Longer code takes so long to mark that a new process matters little.

_PRYING_BUILTINS = frozenset(
    {"breakpoint", "compile", "delattr", "eval", "exec", "getattr", "globals", "locals", "open", "setattr"}
    | {"vars", "copyright", "credits", "help", "license"}
)
_PRYING_ATTRIBUTES = frozenset(
    {"ag_code", "ag_frame", "cr_code", "cr_frame", "gi_code", "gi_frame", "tb_frame"}
    | {"obj"}  # of an AttributeError, which `str.format` can be made to raise about any object
    | {"buffer", "detach", "reconfigure", "seek"}  # these change a standard stream
    | {"register"}  # this changes an abstract class
)
_PLAIN_METHODS = frozenset(
    {"__init__", "__repr__", "__str__", "__eq__", "__lt__", "__hash__"}
    | {"__len__", "__contains__", "__getitem__", "__setitem__", "__iter__", "__next__"}
)


class Reach(enum.Flag):
    """What some code is able to do."""

    NOTHING = 0
    CHANGES_OBJECTS = enum.auto()  # has classes, assigns to attributes, or reads private ones
    HOLDS_SHARED = enum.auto()  # uses a part of a library that could be changed
    ANYTHING = CHANGES_OBJECTS | HOLDS_SHARED


def are_self_contained(sources: Iterable[str | bytes]) -> bool:
    """For modules that run together, and so can hand objects to each other."""
    reach = Reach.NOTHING
    for source in sources:
        reach |= reach_of(source)
    return reach != Reach.ANYTHING


@lru_cache(maxsize=64)  # for the set's own code, which is the same for every answer
def reach_of(source: str | bytes) -> Reach:
    if not (tree := tree_of(source)):
        return Reach.ANYTHING
    nodes = list(_with_parents(tree))
    modules: dict[str, str] = {}  # by the name that the code knows each by
    for node, _ in nodes:
        for alias in node.names if isinstance(node, ast.Import) else ():
            if modules.setdefault(alias.asname or alias.name, alias.name) != alias.name:
                return Reach.ANYTHING
    has_classes = any(isinstance(node, ast.ClassDef) for node, _ in nodes)
    reach = Reach.NOTHING
    for node, parent in nodes:
        if found := _reach_of_node(node, parent, modules):
            reach |= found
        if _asks_for_class(node) and not _only_looks_at_class(parent, has_classes):
            return Reach.ANYTHING
        if "__builtins__" in vars(node).values():  # With its own `__import__`, code is handed its globals.
            return Reach.ANYTHING
    return reach


def tree_of(source: str | bytes) -> ast.Module | None:
    """None for code that is too long, or is not Python."""
    try:
        return ast.parse(source) if len(source) <= MAX_CHARACTERS else None
    except (SyntaxError, ValueError, RecursionError, MemoryError):
        return None


def _with_parents(tree: ast.Module) -> Iterator[tuple[ast.AST, ast.AST]]:
    parents: list[ast.AST] = [tree]
    for parent in parents:
        for node in ast.iter_child_nodes(parent):
            if not isinstance(node, ast.expr_context | ast.Constant):
                parents.append(node)
                yield node, parent


def _reach_of_node(node: ast.AST, parent: ast.AST, modules: dict[str, str]) -> Reach | None:
    match node:
        case ast.Name(name, ast.Load()) if name in modules:
            # The module itself must never be stored or passed on, as in `m = math` and then `m.pi = 3`.
            if isinstance(parent, ast.Attribute) and isinstance(parent.ctx, ast.Load):
                return _reach_of_member(modules[name], parent.attr)
            return Reach.ANYTHING
        case ast.Name("type", ast.Load()):
            # With three arguments it makes a class, whose special methods need not show in the source.
            return None if _asks_for_class(parent) and parent.func is node else Reach.ANYTHING  # type: ignore[attr-defined]
        case ast.Name("ExceptionGroup", ast.Load()):
            return Reach.HOLDS_SHARED  # the only built-in class whose attributes can be assigned to
        case ast.Name(name, ast.Load()):
            is_prying = name in _PRYING_BUILTINS or (
                _is_special(name) and name not in ("__name__", "__doc__")
            )
            return Reach.ANYTHING if is_prying else None
        # `x += y` hands `x` to a method of `y`, although the syntax tree says that it only stores to `x`.
        case ast.AugAssign(ast.Name(name)):
            return _reach_of_node(ast.Name(name, ast.Load()), node, modules)
        case ast.Attribute(_, name, context):
            return _reach_of_attribute(name, isinstance(context, ast.Load))
        case ast.Import(aliases):
            return None if all(alias.name in libraries.MODULES for alias in aliases) else Reach.ANYTHING
        case ast.alias(name) if isinstance(parent, ast.ImportFrom):
            return Reach.ANYTHING if parent.level else _reach_of_member(str(parent.module), name)
        case ast.ClassDef():
            # A module that is imported in a class becomes an attribute of that class.
            has_imports = any(isinstance(inner, ast.Import) for inner in ast.walk(node))
            return Reach.ANYTHING if has_imports or _is_generic(node) else Reach.CHANGES_OBJECTS
        case ast.MatchClass(_, positional, _, named) if positional or named:
            return Reach.ANYTHING  # such a pattern fetches attributes by name
    return Reach.HOLDS_SHARED if _is_generic(node) else None


def _reach_of_member(module: str, name: str) -> Reach | None:
    if libraries.is_fixed(module, name):
        return None
    return Reach.HOLDS_SHARED if libraries.is_changeable(module, name) else Reach.ANYTHING


def _reach_of_attribute(name: str, is_read: bool) -> Reach | None:
    if name in _PRYING_ATTRIBUTES:
        return Reach.ANYTHING
    if not _is_special(name):
        return None if is_read and not name.startswith("_") else Reach.CHANGES_OBJECTS
    if is_read and name in ("__name__", "__doc__", "__class__"):
        return None
    return Reach.CHANGES_OBJECTS if is_read and name in _PLAIN_METHODS else Reach.ANYTHING


def _is_special(name: str) -> bool:
    return name.startswith("__") and name.endswith("__")


def _is_generic(node: ast.AST) -> bool:
    """`def first[T](items)` uses `typing` without importing it."""
    return bool(getattr(node, "type_params", None))


def _asks_for_class(node: ast.AST) -> bool:
    match node:
        case ast.Call(ast.Name("type"), [argument], []):
            return not isinstance(argument, ast.Starred)
        case ast.Attribute(attr="__class__"):
            return True
    return False


def _only_looks_at_class(parent: ast.AST, has_classes: bool) -> bool:
    """Whether the class cannot be kept: `type(int)` is `type` itself."""
    match parent:
        case ast.Attribute(attr="__name__") | ast.FormattedValue():
            return True
        case ast.Compare(_, operators):
            # `==` would hand it to the `__eq__` of one of the code's own classes.
            return not has_classes or all(isinstance(each, ast.Is | ast.IsNot) for each in operators)
    return False
