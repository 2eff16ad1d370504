"""Builds the live Python values that a case describes, and makes its calls."""

import ast
import importlib
import io
import os
import sys
from collections import deque
from collections.abc import Callable, Iterator
from functools import cache, reduce
from pathlib import Path
from types import ModuleType, SimpleNamespace
from typing import Any

from collaudo.search.cases import OMITTED, Call, Container, Input, Reference, Snippet
from collaudo.search.shapes import Name, Parameter, Passing
from collaudo.search.study.operators import COMPARISONS
from collaudo.search.support import HELPERS, StandIn


class Unbuildable(BaseException):
    """The input cannot be built: it refers to a missing object, or puts a list in a set."""


def resolve(name: Name, module: ModuleType) -> Any:
    home = importlib.import_module(name.module) if name.module else module
    return reduce(getattr, name.path.split("."), home)


def arranged(call: Call) -> Iterator[tuple[Parameter, Input, Passing]]:
    """Each argument that is passed, with its parameter and the way in which it is passed.

    Omitted ones are left out, and `EITHER` is decided: an optional bool, and everything after it or after an
    omitted argument, goes by keyword.
    """
    by_name = False
    starred = any(parameter.passing is Passing.STAR for parameter in call.operation.parameters)
    for parameter, item in zip(call.operation.parameters, call.items, strict=True):
        passing = parameter.passing
        if item is OMITTED:
            by_name = True
        elif passing is Passing.EITHER:
            by_name = by_name or (parameter.optional and not starred and type(item) is bool)
            yield parameter, item, Passing.KEYWORD if by_name else Passing.POSITION
        elif not (by_name and passing in (Passing.POSITION, Passing.STAR)):
            yield parameter, item, passing


def file_names(container: Container, number: int) -> tuple[str, str]:
    """For a case's file or folder of this number: the path that is passed, and the file that is written."""
    stem = f"data{number if number > 1 else ''}"
    return (stem, f"{stem}/{container.keys[0]}") if container.keys else (f"{stem}.txt", f"{stem}.txt")


class Builder:
    """Builds inputs with the classes of one module. It keeps what calls made, for a `Reference` to find."""

    def __init__(self, module: ModuleType) -> None:
        self.module = module
        self._resolved: dict[Name, Any] = {}
        self._variables: list[str] = []
        self.forget()

    def forget(self) -> None:
        self.results: list[Any] = []  # of every call, in the order in which they ended
        self.links: list[int] = []  # for each `Reference` that was met, its place in `results`
        self._steps: list[int] = []
        self.files = 0
        while self._variables:
            os.environ.pop(self._variables.pop(), None)

    def resolve(self, name: Name) -> Any:
        if name not in self._resolved:
            self._resolved[name] = resolve(name, self.module)
        return self._resolved[name]

    def build(self, node: Input) -> Any:
        kind = type(node)
        if kind is Container:
            return self._container(
                node, [self.build(item) if type(item) in _NODES else item for item in node.items]
            )
        if kind is Reference:
            return self._referenced(node)
        if kind is Call:
            return self.invoke(node, *self.arguments(node))
        if kind is Name:
            return self.resolve(node)
        if kind is Snippet:
            scope = {node.uses.last: self.resolve(node.uses)} if node.uses else {}
            return eval(_compiled(node.source), {"__name__": "<search>", **scope})
        return node

    def arguments(self, call: Call) -> tuple[list[Any], dict[str, Any], dict[str, Any]]:
        """Those by position (a method's object comes first), those by keyword, and the fields to assign."""
        if call.operation.is_simple:
            return [self.build(item) if type(item) in _NODES else item for item in call.items], {}, {}
        positional: list[Any] = []
        keywords: dict[str, Any] = {}
        fields: dict[str, Any] = {}
        for parameter, item, passing in arranged(call):
            value = self.build(item) if type(item) in _NODES else item
            if passing is Passing.POSITION:
                positional.append(value)
            elif passing is Passing.STAR:
                positional += value
            elif passing is Passing.DOUBLE_STAR:
                keywords |= value
            elif passing is not Passing.TYPED:
                (fields if passing is Passing.FIELD else keywords)[parameter.name] = value
        return positional, keywords, fields

    def invoke(
        self, call: Call, positional: list[Any], keywords: dict[str, Any], fields: dict[str, Any]
    ) -> Any:
        operation = call.operation
        if operation.callee:
            result = self.resolve(operation.callee)(*positional, **keywords)
        elif operation.template:
            if len(positional) > 1 and positional[0] is positional[1] and operation.method in _COMPARING:
                raise Unbuildable  # `a == a` says nothing, and linters reject it
            result = _template(operation.template)(*positional)
        else:
            result = getattr(positional[0], operation.method)(*positional[1:], **keywords)
        for field, value in fields.items():
            setattr(result, field, value)
        self.results.append(result)
        return result

    def end_step(self, result: Any) -> None:
        """Marks the last call as a step of the case, whose result a `Reference` prefers to nested ones."""
        self.results[-1] = result
        self._steps.append(len(self.results) - 1)

    def _referenced(self, node: Reference) -> Any:
        cls = self.resolve(node.cls)
        place = None
        for at in self._steps:
            if issubclass(type(self.results[at]), cls):
                place = at
                break
        if node.index or place is None:
            first: dict[int, int] = {}
            places = [
                first.setdefault(id(one), at)
                for at, one in enumerate(self.results)
                if issubclass(type(one), cls)
            ]
            place = places[node.index % len(places)] if places else None
        if place is None:
            raise Unbuildable
        self.links.append(place)
        return self.results[place]

    def _container(self, container: Container, items: list[Any]) -> Any:
        match container.kind:
            case "list":
                return items
            case "record":
                return dict(zip(container.keys, items, strict=True))
            case "standin":
                return SimpleNamespace(**dict(zip(container.keys, items, strict=True)))
            case "node":
                return StandIn(**dict(zip(container.keys, items, strict=True)))
            case "typed":
                sys.stdin = io.StringIO("".join(f"{line}\n" for line in items))
                return None
            case "variable":
                os.environ[container.keys[0]] = items[0]
                self._variables.append(container.keys[0])
                return None
            case "command":
                words = list(_words(items))
                if container.keys:
                    sys.argv = words
                return words
            case "function":
                return lambda *_, **__: items[0]
            case "stream":
                return io.StringIO(items[0]) if isinstance(items[0], str) else io.BytesIO(items[0])
            case "file" | "path":
                self.files += 1
                passed, written = file_names(container, self.files)
                if container.keys:
                    Path(written).parent.mkdir(parents=True)
                Path(written).write_text(items[0], "utf-8")
                return Path(passed) if container.kind == "path" else passed
        try:
            return _COLLECTIONS[container.kind](items)
        except TypeError as unhashable:
            raise Unbuildable from unhashable


_COMPARING = frozenset(f"__{name}__" for name in (*COMPARISONS, "contains"))
_NODES = frozenset({Container, Reference, Call, Name, Snippet})
_COLLECTIONS: dict[str, Callable[[Any], Any]] = {
    "tuple": tuple, "sequence": tuple, "set": set, "frozenset": frozenset, "deque": deque, "iterator": iter,
    "dict": dict,
}  # fmt: skip


def _words(group: Any) -> Iterator[str]:
    for item in group:
        yield from _words(item) if type(item) in (list, tuple) else [str(item)]


@cache
def _compiled(source: str) -> Any:
    return compile(source, "<input>", "eval")


@cache
def is_expression(template: str) -> bool:
    return isinstance(ast.parse(template).body[0], ast.Expr)


@cache
def _template(template: str) -> Any:
    body = f"return {template}" if is_expression(template) else template.replace("\n", "\n ")
    scope = dict(HELPERS)
    exec(f"def operator(_0, _1=None, _2=None):\n {body}", scope)
    return scope["operator"]
