"""Undoes a top-level slip such as `sum = sum(xs)`, after which the functions could not call `sum`."""

import ast
import builtins
import functools
from collections import defaultdict
from collections.abc import Container, Iterator
from types import ModuleType
from typing import Any

from collaudo.exam.running.statements import DEFINITIONS, TopLevelStatement

_CALLED, _OTHERWISE = "()", ""
_FUNCTIONS = ast.FunctionDef, ast.AsyncFunctionDef, ast.Lambda


class Rebindings:
    def __init__(self, tree: ast.Module, tested: Container[str]) -> None:
        self._tree = tree
        self._tested = tested

    def at_risk(self, statement: TopLevelStatement, namespace: dict[str, Any]) -> dict[str, object]:
        """The functions and modules that the statement may overwrite, by name. Ask before it runs."""
        if isinstance(statement.node, DEFINITIONS):
            return {}
        found = {name: namespace.get(name, getattr(builtins, name, None)) for name in statement.code.co_names}
        return {name: meaning for name, meaning in found.items() if _is_code(meaning)}

    def undo(self, at_risk: dict[str, object], namespace: dict[str, Any]) -> list[str]:
        """Puts back those that were overwritten and are still needed, and gives their names."""
        undone = []
        for name, meaning in at_risk.items():
            if not _is_code(namespace.get(name, meaning)) and self._is_needed(name, meaning):
                namespace[name] = meaning
                undone.append(name)
        return undone

    def _is_needed(self, name: str, meaning: object) -> bool:
        """Whether the answer's functions use the name only in ways that its old meaning allows."""
        uses = self._uses.get(name, set())
        if isinstance(meaning, ModuleType):
            return bool(uses) and all(hasattr(meaning, member) for member in uses)
        return name in self._tested or uses == {_CALLED}

    @functools.cached_property
    def _uses(self) -> dict[str, set[str]]:
        """How the definitions use each global name: they call it, take an attribute of it, or otherwise."""
        uses = defaultdict(set)
        for definition in (node for node in self._tree.body if isinstance(node, DEFINITIONS)):
            for name, use in _uses_in(definition, frozenset()):
                uses[name].add(use)
        return uses


def _uses_in(node: ast.AST, local: frozenset[str]) -> Iterator[tuple[str, str]]:
    children = list(ast.iter_child_nodes(node))
    match node:
        case ast.Call(ast.Name(name)):
            children.remove(node.func)
            use = _CALLED
        case ast.Attribute(ast.Name(name), use):
            children.remove(node.value)
        case ast.Name(name, ast.Load()):
            use = _OTHERWISE
        case _:
            name = use = ""
    if name and name not in local:
        yield name, use
    if isinstance(node, _FUNCTIONS):
        local |= _local_names(node)
    for child in children:
        yield from _uses_in(child, local)


def _local_names(function: ast.AST) -> set[str]:
    names: set[str] = set()
    declared_global: set[str] = set()
    for node in ast.walk(function):
        match node:
            case ast.arg(name) | ast.Name(name, ast.Store()):
                names.add(name)
            case ast.Global(listed):
                declared_global.update(listed)
    return names - declared_global


def _is_code(value: object) -> bool:
    return callable(value) or isinstance(value, ModuleType)
