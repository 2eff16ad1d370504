"""What the source of the stub and the reference says about their classes and functions."""

import ast
from collections.abc import Iterator
from typing import NamedTuple

_FUNCTIONS = ast.FunctionDef, ast.AsyncFunctionDef, ast.Lambda
_IMMUTABLE = ast.Constant, ast.Tuple, ast.UnaryOp, ast.BinOp


class Interface(NamedTuple):
    required: frozenset[str]  # the attributes that the stub declares, each as `Class.name`
    # For each class, what is compared of its objects although they do not store it themselves.
    inherited: dict[str, set[str]]
    constants: frozenset[str]  # the public class attributes that nothing changes


def interface_of(stub: ast.Module, solution: ast.Module) -> Interface:
    classes = [node for tree in (stub, solution) for node in tree.body if isinstance(node, ast.ClassDef)]
    owners = {"cls", *(node.name for node in classes)}
    # `left = None` in a class is a default of each object if the code sets `node.left`; a constant is not.
    assigned = {
        node.attr
        for tree in (stub, solution)
        for node in _assigned_attributes(tree)
        if isinstance(node.value, ast.Attribute | ast.Subscript)
        or getattr(node.value, "id", "cls") not in owners
    }
    inherited = {node.name: set(assigned) for node in classes}
    changed = {node.attr for tree in (stub, solution) for node in _assigned_attributes(tree)}
    constants = frozenset(name for node in classes for name in _constants(node)) - changed
    required = set()
    for node in stub.body:
        if isinstance(node, ast.ClassDef):
            declared = set(_declared(node))
            required |= {f"{node.name}.{name}" for name in declared}
            inherited[node.name] |= {name for name in declared if name.startswith("__") or name in constants}
    return Interface(frozenset(required), inherited, constants)


def _constants(cls: ast.ClassDef) -> Iterator[str]:
    """Its public attributes that hold numbers, texts or tuples. A list or a dict may be a cache."""
    for member in cls.body:
        match member:
            case ast.Assign([ast.Name(name)], value) | ast.AnnAssign(ast.Name(name), _, ast.expr() as value):
                parts = (part for part in ast.walk(value) if isinstance(part, ast.expr))
                if not name.startswith("_") and all(isinstance(part, _IMMUTABLE) for part in parts):
                    yield name


def _assigned_attributes(tree: ast.AST) -> Iterator[ast.Attribute]:
    return (n for n in ast.walk(tree) if isinstance(n, ast.Attribute) and isinstance(n.ctx, ast.Store))


def _declared(cls: ast.ClassDef) -> Iterator[str]:
    """Its methods, its properties, and the attributes that it annotates or assigns."""
    yield from (node.attr for node in _assigned_attributes(cls))
    for member in cls.body:
        match member:
            case ast.FunctionDef(name) | ast.AnnAssign(ast.Name(name)) | ast.Assign([ast.Name(name)]):
                yield name


def returns_nothing(definition: ast.AST) -> bool:
    """Whether no `return` of this function gives a value."""
    for node in ast.iter_child_nodes(definition):
        match node:
            case ast.Return(None | ast.Constant(None)):
                pass
            case ast.Return():
                return False
            case _ if not isinstance(node, _FUNCTIONS) and not returns_nothing(node):
                return False
    return True


def may_keep_state(tree: ast.Module) -> bool:
    """False for a module of nothing but imports and plain definitions, as most references are."""
    return any(map(_holds_data, tree.body)) or any(isinstance(node, ast.Global) for node in ast.walk(tree))


def _holds_data(node: ast.stmt) -> bool:
    match node:
        case (
            ast.Import()
            | ast.ImportFrom()
            | ast.Pass()
            | ast.Expr(ast.Constant())
            | ast.AnnAssign(value=None)
        ):
            return False
        case ast.ClassDef(body=body):
            return any(map(_holds_data, body))
        case ast.FunctionDef(args=arguments, decorator_list=decorators):
            defaults = [*arguments.defaults, *filter(None, arguments.kw_defaults)]
            return bool(decorators) or not all(isinstance(default, ast.Constant) for default in defaults)
    return True
