"""The names that the written file may use, alive here so that its laws can be tried."""

import ast
import builtins
import importlib
import keyword
import re
from collections.abc import Iterable, Sequence
from random import Random
from types import ModuleType
from typing import Any

from collaudo.generate.messages import Imports
from collaudo.properties.laws.internals import Pool, Row, Specimen
from collaudo.search.shapes import Name, Operation, Parameter, Passing

_LIBRARY: Imports = {
    "st": ("hypothesis", "strategies"),
    **{
        name: ("hypothesis", name)
        for name in ("assume", "reject", "given", "example", "settings", "HealthCheck")
    },
    **{name: (name, "") for name in ("pytest", "math", "string", "statistics", "bisect")},
    "deepcopy": ("copy", "deepcopy"),
    "deque": ("collections", "deque"),
    "suppress": ("contextlib", "suppress"),
    "SimpleNamespace": ("types", "SimpleNamespace"),
}
_HELPERS = {
    "close_to": "def close_to(expected):\n    return pytest.approx(expected, rel=1e-6, abs=1e-6)",
    "accepts": '''def accepts(method, *arguments):
    """Makes the call, and tells whether it went through."""
    with suppress(Exception):
        method(*arguments)
        return True
    return False''',
    "after": '''def after(subject, calls):
    """The object after these calls. One that it refuses is passed over."""
    for method, *arguments in deepcopy(calls):
        with suppress(Exception):
            getattr(subject, method)(*arguments)
    return subject''',
}
_LOCALS = ("result", "before", "calls", "LAW", "subject", "sys", "Path", "spec", "x", "y", "z")
_RESERVED = {*_LIBRARY, *_HELPERS, *_LOCALS, *dir(builtins), *keyword.kwlist}


def _imported(module: str, name: str) -> Any:
    home = importlib.import_module(module)
    return getattr(home, name) if name else home


# Imported before the user's module, which may have the name of one of these.
_LOADED = {identifier: _imported(*wanted) for identifier, wanted in _LIBRARY.items()}


class Scope:
    def __init__(self, module: ModuleType) -> None:
        self.module = module
        self.namespace: dict[str, Any] = dict(_LOADED)
        self._imports = dict(_LIBRARY)
        self._helpers: dict[str, str] = {}
        self._pools: dict[str, Pool] = {}
        for identifier, source in _HELPERS.items():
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
        name = {"l": "items", "O": "o", "I": "i", "self": "instance"}.get(name, name)
        hidden = {*taken, *(_RESERVED - {"x", "y", "z"}), *filter(self._is_callable, [name, name + "_"])}
        while name in hidden:
            name += "_"
        return name

    def define(self, identifier: str, source: str) -> None:
        exec(source, self.namespace)
        self._helpers[identifier] = source

    def pool(self, strategy: str) -> Pool:
        if strategy not in self._pools:
            self._pools[strategy] = Pool(eval(strategy, self.namespace))
        return self._pools[strategy]

    def rows(self, strategies: Iterable[str], count: int) -> list[Row]:
        """Each argument meets its simplest value early on, and equal arguments come up now and then."""
        random = Random(0)
        columns = [self.pool(strategy).first(count) for strategy in strategies]

        def specimen(at: int, place: int) -> Specimen:
            column = columns[place]
            if at in (0, place + 1):
                return column[0]
            return column[at % len(column)] if at % len(columns) == place else random.choice(column)

        places = range(len(columns))
        return [tuple(specimen(at, place) for place in places) for at in range(count * all(columns))]

    def needs(self, *sources: str) -> tuple[Imports, tuple[str, ...]]:
        """The imports and the helpers that these pieces of code use, directly or through a helper."""
        used: set[str] = set()
        pending = list(sources)
        while pending:
            names = {node.id for node in ast.walk(ast.parse(pending.pop())) if isinstance(node, ast.Name)}
            pending += [self._helpers[name] for name in names - used if name in self._helpers]
            used |= names
        imports = {name: wanted for name, wanted in self._imports.items() if name in used}
        return imports, tuple(source for name, source in self._helpers.items() if name in used)

    def _is_callable(self, name: str) -> bool:
        return callable(vars(self.module).get(name)) or name in self.namespace


def required(operation: Operation) -> list[Parameter]:
    """The parameters that laws give values to. The others keep their defaults."""
    named = (Passing.POSITION, Passing.EITHER, Passing.KEYWORD)
    plain = [one for one in operation.parameters if one.passing in named]
    needed = [one for one in plain if not one.optional]
    return needed if needed or operation.constructs else plain[:1]


def main_position(operation: Operation) -> int:
    """Of the argument that it works on: the first that is not `self`."""
    return int(operation.has_receiver and len(required(operation)) > 1)


def as_tuple(names: Sequence[str]) -> str:
    return names[0] if len(names) == 1 else f"({', '.join(names)})"


def snake(name: str) -> str:
    return "_".join(words_of(name))


def words_of(name: str) -> list[str]:
    return [word.lower() for word in re.findall(r"[A-Z]+(?![a-z])\d*|[^\W_][^\W_A-Z]*", name)]
