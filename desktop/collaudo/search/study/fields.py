"""Finds the fields of a class, which of them a test may assign, and which methods change them."""

import ast
import re
from collections.abc import Iterator
from functools import cache
from typing import Any

from collaudo.search.study.annotations import annotations_of
from collaudo.search.study.module_variables import Function
from collaudo.search.study.usage import Usage

_MUTATOR = re.compile(r"_*(append|add|insert|extend|pop|remove|update|set|put|push|heap|discard)")


def known_fields(cls: type, usage: Usage) -> set[str]:
    """The names that the class annotates, that its `__init__` uses, or that it reads from `self`."""
    declared = {name for base in cls.__mro__ for name in annotations_of(base)}
    started = getattr(getattr(cls.__init__, "__code__", None), "co_names", ())  # type: ignore[misc]
    return declared | set(started) | {node.attr for _, node in _own_attributes(cls, usage)}


def is_frozen(cls: type) -> bool:
    return issubclass(cls, tuple) or getattr(getattr(cls, "__dataclass_params__", None), "frozen", False)


def assignable_fields(cls: type, usage: Usage) -> dict[str, Any]:
    """The public fields that a test has to set from outside, each with its annotation.

    They are those that nothing sets, and those that only `__init__` sets, to a constant:
    `self.next = None` in a node class is meant to be followed by `node.next = other`.
    """
    if is_frozen(cls):
        return {}
    uses = _own_attributes(cls, usage)
    hints = {name: hint for base in cls.__mro__ for name, hint in annotations_of(base).items()}
    set_later = {
        node.attr for method, node in uses if isinstance(node.ctx, ast.Store) and method != "__init__"
    }
    has_behaviour = any(not method.startswith("__") for method, _ in uses)
    names = _read_but_never_set(cls, usage)
    for name, value, annotation in _assignments_in_init(cls, usage):
        is_empty_list = isinstance(value, ast.List) and not value.elts
        is_placeholder = isinstance(value, ast.Constant) or (is_empty_list and not has_behaviour)
        if is_placeholder and name not in set_later:
            names.append(name)
            if annotation:
                hints[name] = ast.unparse(annotation)
    return {
        name: hints.get(name, Any) for name in names if not name.startswith("_") and name not in usage.called
    }


def initial_fields(cls: type, usage: Usage) -> list[str]:
    """The public fields that `__init__` sets."""
    names = (name for name, _, _ in _assignments_in_init(cls, usage) if not name.startswith("_"))
    return [] if is_frozen(cls) else list(dict.fromkeys(names))


def _read_but_never_set(cls: type, usage: Usage) -> list[str]:
    if not all(base is object or base.__name__ in usage.classes for base in cls.__mro__):
        return []  # a base whose source is unknown may set anything
    uses = _own_attributes(cls, usage)
    stored = {node.attr for _, node in uses if isinstance(node.ctx, ast.Store)}
    if cls.__bases__ != (object,):  # a base may read what only some other subclass has
        for other in usage.classes.values():
            stored |= {node.attr for _, node in _attributes_of_self(other) if isinstance(node.ctx, ast.Store)}
    known = stored | usage.methods.keys() | set(dir(cls))
    return [node.attr for _, node in uses if node.attr not in known]


def _assignments_in_init(cls: type, usage: Usage) -> Iterator[tuple[str, ast.expr | None, ast.expr | None]]:
    """The field, value and annotation of each `self.field = value`, in the class and its bases."""
    for base in cls.__mro__:
        for node in ast.walk(usage.definitions.get(f"{base.__qualname__}.__init__", ast.Pass())):
            match node:
                case ast.Assign([ast.Attribute(_, name)], value):
                    yield name, value, None
                case ast.AnnAssign(ast.Attribute(_, name)):
                    yield name, node.value, node.annotation


def changes_state(method: str, usage: Usage, callers: frozenset[str] = frozenset()) -> bool:
    """Whether a method, or one that it calls on `self`, stores into something or calls a known mutator."""
    nodes = list(ast.walk(usage.definitions.get(method, ast.Pass())))
    aliases = {
        ast.unparse(target)
        for node in nodes
        if isinstance(node, ast.Assign) and isinstance(node.value, ast.Attribute | ast.Subscript)
        for target in node.targets
    }
    # Names such as `result` in `result = []`: changing what they hold does not change the object.
    local_values = {node.id for node in nodes if isinstance(node, ast.Name)} - aliases - {"self"}
    for node in nodes:
        stores = isinstance(node, ast.Attribute | ast.Subscript) and not isinstance(node.ctx, ast.Load)
        if stores and (
            type(node) is ast.Attribute or ast.unparse(node).partition("[")[0] not in local_values
        ):
            return True
        match node:
            case ast.Call(ast.Attribute(ast.Name("self"), name)) if (
                len(callers) < 3 and method not in callers
            ):
                called = f"{method.rpartition('.')[0]}.{name}"
                inherited = called not in usage.definitions and _MUTATOR.match(name)
                if inherited or changes_state(called, usage, callers | {method}):
                    return True
            case ast.Call(ast.Attribute(receiver, name), arguments) if _MUTATOR.match(name):
                if ast.unparse(receiver) not in local_values or (name.startswith("heap") and arguments):
                    return True
    return False


def _own_attributes(cls: type, usage: Usage) -> list[tuple[str, ast.Attribute]]:
    written = [usage.classes[base.__name__] for base in cls.__mro__ if base.__name__ in usage.classes]
    return [use for node in written for use in _attributes_of_self(node)]


@cache
def _attributes_of_self(cls: ast.ClassDef) -> list[tuple[str, ast.Attribute]]:
    """Every `self.name` in a class, with the name of the method in which it stands."""
    return [
        (method.name, node)
        for method in cls.body
        if isinstance(method, Function)
        for node in ast.walk(method)
        if isinstance(node, ast.Attribute) and getattr(node.value, "id", "") == "self"
    ]
