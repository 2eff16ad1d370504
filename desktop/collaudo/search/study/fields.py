"""The fields of a class, and those that only an assignment from outside can set."""

import ast
import inspect
import re
from functools import cache
from typing import Any

from collaudo.search.study.usage import Function, Usage

_MUTATOR = re.compile(r"_*(append|add|insert|extend|pop|remove|update|set|put|push|heap|discard)")


def known_fields(cls: type, usage: Usage) -> set[str]:
    declared = {name for base in cls.__mro__ for name in inspect.get_annotations(base)}
    started = getattr(getattr(cls.__init__, "__code__", None), "co_names", ())  # type: ignore[misc]
    return declared | set(started) | {node.attr for _, node in _own_attributes(cls, usage)}


def is_frozen(cls: type) -> bool:
    return issubclass(cls, tuple) or getattr(getattr(cls, "__dataclass_params__", None), "frozen", False)


def assignable_fields(cls: type, usage: Usage) -> dict[str, Any]:
    """With their annotations: fields that nothing sets, or to which only `__init__` gives a value."""
    if is_frozen(cls):
        return {}
    uses = _own_attributes(cls, usage)
    hints = {name: hint for base in cls.__mro__ for name, hint in inspect.get_annotations(base).items()}
    stored = {node.attr for _, node in uses if isinstance(node.ctx, ast.Store)}
    changed = {node.attr for method, node in uses if isinstance(node.ctx, ast.Store) and method != "__init__"}
    has_behaviour = any(not method.startswith("__") for method, _ in uses)
    known_bases = all(base is object or base.__name__ in usage.classes for base in cls.__mro__)
    # A base may read what only some other subclass has.
    others = usage.classes.values() if cls.__bases__ != (object,) else ()
    stored |= {
        node.attr for one in others for _, node in _attributes_of_self(one) if type(node.ctx) is ast.Store
    }
    known = stored | usage.methods.keys() | set(dir(cls))
    names = [node.attr for _, node in uses if known_bases and node.attr not in known]
    for base in cls.__mro__:
        for node in ast.walk(usage.definitions.get(f"{base.__qualname__}.__init__", ast.Pass())):
            match node:
                case ast.Assign([ast.Attribute(_, name)], value) | ast.AnnAssign(
                    ast.Attribute(_, name), _, value
                ):
                    empty = isinstance(value, ast.List) and not value.elts and not has_behaviour
                    if (isinstance(value, ast.Constant) or empty) and name not in changed:
                        names.append(name)
                        if isinstance(node, ast.AnnAssign):
                            hints[name] = ast.unparse(node.annotation)
    return {
        name: hints.get(name, Any) for name in names if not name.startswith("_") and name not in usage.called
    }


def changes_state(method: str, usage: Usage, asked: frozenset[str] = frozenset()) -> bool:
    """Whether a method, or one that it calls on `self`, stores into something or calls a known mutator."""
    nodes = list(ast.walk(usage.definitions.get(method, ast.Pass())))
    aliases = {
        ast.unparse(target)
        for node in nodes
        if isinstance(node, ast.Assign) and isinstance(node.value, ast.Attribute | ast.Subscript)
        for target in node.targets
    }
    own_lists = {node.id for node in nodes if isinstance(node, ast.Name)} - aliases - {"self"}
    for node in nodes:
        stores = isinstance(node, ast.Attribute | ast.Subscript) and not isinstance(node.ctx, ast.Load)
        if stores and (type(node) is ast.Attribute or ast.unparse(node).partition("[")[0] not in own_lists):
            return True
        match node:
            case ast.Call(ast.Attribute(ast.Name("self"), name)) if len(asked) < 3 and method not in asked:
                called = f"{method.rpartition('.')[0]}.{name}"
                inherited = called not in usage.definitions and _MUTATOR.match(name)
                if inherited or changes_state(called, usage, asked | {method}):
                    return True
            case ast.Call(ast.Attribute(receiver, name), arguments) if _MUTATOR.match(name):
                if ast.unparse(receiver) not in own_lists or (name.startswith("heap") and arguments):
                    return True
    return False


def _own_attributes(cls: type, usage: Usage) -> list[tuple[str, ast.Attribute]]:
    written = [usage.classes[base.__name__] for base in cls.__mro__ if base.__name__ in usage.classes]
    return [use for node in written for use in _attributes_of_self(node)]


@cache
def _attributes_of_self(cls: ast.ClassDef) -> list[tuple[str, ast.Attribute]]:
    """Each with the method in which it stands."""
    return [
        (method.name, node)
        for method in cls.body
        if isinstance(method, Function)
        for node in ast.walk(method)
        if isinstance(node, ast.Attribute) and getattr(node.value, "id", "") == "self"
    ]
