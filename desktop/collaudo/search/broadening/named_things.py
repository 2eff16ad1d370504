"""Finds the global classes and markers that a piece of code names."""

import ast
import builtins
from types import BuiltinFunctionType, FunctionType, MethodType, ModuleType
from typing import Any

from collaudo.search.result_uses import PLAIN_DATA
from collaudo.search.shapes import Name
from collaudo.search.study.usage import Usage


class NamedThings:
    def __init__(self, module: ModuleType, usage: Usage) -> None:
        self._module, self._usage = module, usage
        self._names: dict[str, dict[str, Any]] = {}

    def in_function(self, function: str) -> dict[str, Any]:
        """The global things that a function names, by how it spells them."""
        if function not in self._names:
            self._names[function] = self.in_code(ast.Module(self._usage.definitions[function].body, []))
        return self._names[function]

    def in_code(self, code: ast.AST) -> dict[str, Any]:
        found = ((one, self._named(one)) for one in ast.walk(code) if type(one) in (ast.Name, ast.Attribute))
        return {ast.unparse(node): one for node, one in found if one is not None}

    def markers(self, things: dict[str, Any]) -> list[Name]:
        return [
            Name("", path)
            for path, one in things.items()
            if not (type(one) in PLAIN_DATA or issubclass(type(one), type | ModuleType) or _is_function(one))
            if path in vars(self._module)
        ]

    def _named(self, node: ast.AST) -> Any:
        match node:
            case ast.Name(name):
                return vars(self._module).get(name, vars(builtins).get(name))
            case ast.Attribute(value, name) if type(holder := self._named(value)) is ModuleType:
                return vars(holder).get(name)
        return None


def _is_function(value: object) -> bool:
    return type(value) in (FunctionType, BuiltinFunctionType, MethodType)
