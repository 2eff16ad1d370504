"""What the source of the stub and the reference says about their classes and functions."""

import ast
from collections.abc import Iterator
from typing import NamedTuple

_FUNCTIONS = ast.FunctionDef, ast.AsyncFunctionDef, ast.Lambda


class Interface(NamedTuple):
    required: frozenset[str]  # the attributes that the stub declares, each as `Class.name`
    # For each class, what is compared of its objects although they do not store it themselves.
    inherited: dict[str, set[str]]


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
    required = set()
    for node in stub.body:
        if isinstance(node, ast.ClassDef):
            declared = set(_declared(node))
            required |= {f"{node.name}.{name}" for name in declared}
            inherited[node.name] |= {name for name in declared if name.startswith("__")}
    return Interface(frozenset(required), inherited)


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
