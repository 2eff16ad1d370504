"""The names that the written file may use, alive here so that its laws can be tried."""

import ast
import builtins
import importlib
import keyword
import re
from collections.abc import Iterable, Sequence
from functools import cache
from types import ModuleType
from typing import Any

from hypothesis.errors import UnsatisfiedAssumption

from collaudo.generate.messages import Imports
from collaudo.properties.laws.vocabulary import HELPERS
from collaudo.search.shapes import Name, Operation, Parameter, Passing

_LIBRARY: Imports = {
    "st": ("hypothesis", "strategies"),
    **{
        name: ("hypothesis", name)
        for name in ("assume", "reject", "given", "example", "seed", "settings", "HealthCheck")
    },
    **{
        name: (name, "")
        for name in ("pytest", "math", "string", "statistics", "bisect", "itertools", "io", "re", "sys")
    },
    **{name: ("collections", name) for name in ("deque", "Counter")},
    "deepcopy": ("copy", "deepcopy"),
    **{name: ("contextlib", name) for name in ("suppress", "contextmanager", "redirect_stdout")},
    "Decimal": ("decimal", "Decimal"),
    "Fraction": ("fractions", "Fraction"),
    "datetime": ("datetime", ""),
}
_LOCALS = (
    *("result", "before", "calls", "inputs", "model", "method", "arguments", "each", "other", "part", "at"),
    *("LAW", "subject", "self", "Path", "spec", "draw", "how_many", "row_length", "graph_nodes"),
)
_RESERVED = {*_LIBRARY, *HELPERS, *_LOCALS, *dir(builtins), *keyword.kwlist}


def _reject() -> None:
    """What Hypothesis's `reject` does, which may be called only inside its tests."""
    raise UnsatisfiedAssumption


def _imported(module: str, name: str) -> Any:
    home = importlib.import_module(module)
    return getattr(home, name) if name else home


# Imported before the user's module, which may have the name of one of these.
_LOADED = {identifier: _imported(*wanted) for identifier, wanted in _LIBRARY.items()}


class Scope:
    def __init__(self, module: ModuleType) -> None:
        self.module = module
        self.namespace: dict[str, Any] = _LOADED | {"reject": _reject}
        self._imports = dict(_LIBRARY)
        self._helpers: dict[str, str] = {}
        for identifier, source in HELPERS.items():
            self.define(identifier, source)

    def refer(self, name: Name) -> str:
        """How the file spells something of the module's, or of a library's."""
        first, dot, rest = name.path.partition(".")
        if name.module == "builtins":
            return name.path
        wanted = name.module, first
        identifier = f"the_{first}" if first.lower().startswith("test") else first
        while self._imports.get(identifier) != wanted and (
            identifier in self.namespace or identifier in _RESERVED
        ):
            identifier += "_"
        self.namespace[identifier] = _imported(*wanted) if name.module else getattr(self.module, first)
        self._imports[identifier] = wanted
        return identifier + dot + rest

    def callee(self, operation: Operation) -> str:
        """A method is called through its class, so that its object is an argument like any other."""
        return self.refer(operation.callee or Name("", operation.name))

    def call(self, operation: Operation, arguments: Sequence[str]) -> str:
        spelt = [
            f"{parameter.name}={argument}" if parameter.passing is Passing.KEYWORD else argument
            for parameter, argument in zip(required(operation), arguments, strict=False)
        ]
        return f"{self.callee(operation)}({', '.join(spelt)})"

    def errors(self, errors: Iterable[type]) -> list[str]:
        """The fewest names that catch them all."""
        classes = set(errors)
        return sorted({self._refer_to_error(cls) for cls in classes if classes.isdisjoint(cls.__mro__[1:])})

    def _refer_to_error(self, error: type) -> str:
        """The class, or the nearest of its bases that can be imported."""
        for cls in error.__mro__:
            home = "" if cls.__module__ == self.module.__name__ else cls.__module__
            try:
                if getattr(importlib.import_module(home) if home else self.module, cls.__name__, None) is cls:
                    return self.refer(Name(home, cls.__name__))
            except ImportError:
                continue
        return "Exception"

    def variable(self, name: str, taken: Iterable[str] = ()) -> str:
        """A name for an argument that hides nothing which a law may need."""
        name = {"l": "items", "O": "o", "I": "i"}.get(name, name)
        hidden = {*taken, *_RESERVED, *filter(self._is_callable, [name, name + "_"])}
        while name in hidden:
            name += "_"
        return name

    def define(self, identifier: str, source: str) -> None:
        exec(source, self.namespace)
        self._helpers[identifier] = source

    def needs(self, *sources: str) -> tuple[Imports, tuple[str, ...]]:
        """The imports and the helpers that these pieces of code use, directly or through a helper."""
        used: set[str] = set()
        pending = list(sources)
        while pending:
            names = names_in(pending.pop())
            pending += [self._helpers[name] for name in names - used if name in self._helpers]
            used |= names
        imports = {name: wanted for name, wanted in self._imports.items() if name in used}
        return imports, tuple(source for name, source in self._helpers.items() if name in used)

    def _is_callable(self, name: str) -> bool:
        return callable(vars(self.module).get(name)) or name in self.namespace


@cache
def names_in(source: str) -> frozenset[str]:
    return frozenset(node.id for node in ast.walk(ast.parse(source)) if isinstance(node, ast.Name))


def required(operation: Operation) -> list[Parameter]:
    """The parameters that laws give values to. The others keep their defaults."""
    named = (Passing.POSITION, Passing.EITHER, Passing.KEYWORD)
    plain = [one for one in operation.parameters if one.passing in named]
    needed = [one for one in plain if not one.optional]
    if operation.constructs or len(needed) > operation.has_receiver:
        return needed
    return needed if operation.has_receiver else plain[:1]


def as_tuple(names: Sequence[str]) -> str:
    return names[0] if len(names) == 1 else f"({', '.join(names)})"


def snake(name: str) -> str:
    return "_".join(words_of(name))


def words_of(name: str) -> list[str]:
    return [word.lower() for word in re.findall(r"[A-Z]+(?![a-z])\d*|[^\W_][^\W_A-Z]*", name)]
