"""The catalog for generating tests: it adds the ways to call a module that only a test file can spell.

Here they are the rest of the package's classes and factories, and subclasses of abstract classes.
`broadening/` has the others.
"""

import ast
import inspect
import re
import sys
from dataclasses import replace
from itertools import islice
from types import FunctionType, ModuleType
from typing import Any

from collaudo.adapters.python_internals import is_protocol
from collaudo.search.broadening.abstract_members import missing_members
from collaudo.search.broadening.follow_ups import FollowUps, result_of
from collaudo.search.broadening.named_things import NamedThings
from collaudo.search.broadening.protocols import Protocols
from collaudo.search.broadening.surroundings import Surroundings
from collaudo.search.catalog import Catalog
from collaudo.search.shapes import Name, Operation, Parameter, Shape
from collaudo.search.study import library_makers
from collaudo.search.study.annotations import scope_of
from collaudo.search.study.borrowed import Borrowed, borrowed_by, foreign_methods
from collaudo.search.study.conditions import deciding
from collaudo.search.study.constants import Clue
from collaudo.search.study.fields import initial_fields
from collaudo.search.study.forwarding import spell_out_kwargs
from collaudo.search.study.package import Package
from collaudo.search.support import helper

MAX_FACTORIES = 4


class BroadCatalog(Catalog):
    """Making one may import more of the module's package, so make it inside a call of the host."""

    def __init__(self, module: ModuleType, source: str, path: str) -> None:
        self._package = Package(module)
        self._forwarded: dict[FunctionType, Operation] = {}
        self._setters: dict[Name, list[Operation]] = {}
        # Not what a `try` or an `if` imports: the tests have to run where that is missing too.
        always_imported = _imported_at_top(source) & sys.modules.keys()
        super().__init__(module, source)
        self._things = NamedThings(module, self._usage)
        self._follow_ups = FollowUps(self, self._signatures, path)
        self.protocols: list[Operation] = []
        """More ways to call methods, such as `__get__`. Several may have one name."""
        for cls in self._own:
            with self.own_errors.contained():
                self.protocols += Protocols(self, self._signatures).operations_of(cls)
        Surroundings(self, self._usage, always_imported).add_to_operations(source)

    def classes_near(self, operation: Operation) -> list[type]:
        """The classes that the operation's code names, as in `isinstance(x, OrderedDict)`."""
        found = (
            one
            for name in self.functions_reached(operation)
            for one in self._things.in_function(name).values()
        )
        return list(dict.fromkeys(one for one in found if issubclass(type(one), type)))

    def values_near(self, operation: Operation) -> list[Name]:
        """The markers and other objects that the operation's code names, as in `x is MISSING`."""
        named = map(self._things.in_function, self.functions_reached(operation))
        return list(dict.fromkeys(name for things in named for name in self._things.markers(things)))

    def clue(self, function: str, line: int) -> Clue:
        if function not in self._usage.definitions:
            return Clue()
        expressions = deciding(self._usage.definitions[function], line)
        things = self._things.in_code(expressions)
        members = [one for thing in things.values() for one in (thing if type(thing) is tuple else [thing])]
        classes = [one for one in members if issubclass(type(one), type) and one is not type]
        return replace(self._finder.clue(expressions), classes=classes, markers=self._things.markers(things))

    def field_setters(self, name: Name) -> list[Operation]:
        if name not in self._setters:
            cls, self._setters[name] = self.find(name), []
            for field in initial_fields(cls, self._usage):
                value = self._signatures.field(field, Any, scope_of(cls))
                # The assignment may break the class's invariants, so such a case never counts as well typed.
                guesses = [replace(guess, accepted=False) for guess in value.guesses]
                parameters = [
                    Parameter.known("self", Shape("object", name=name)),
                    Parameter(field, guesses, annotated=True),
                ]
                self._setters[name].append(
                    Operation(f"<{field}>", parameters, template=f"_0.{field} = _1", owner=name)
                )
        return self._setters[name]

    def _borrowed(self, tree: ast.Module) -> Borrowed:
        borrowed = borrowed_by(tree, self.module)
        borrowed.classes.extend(self._package.classes_defining(foreign_methods(tree, self.module)))
        return borrowed

    def _spell_out_kwargs(self, operation: Operation, definition: str, cls: type | None) -> None:
        spell_out_kwargs(operation, definition, cls, self._usage, vars(self.module), self._forwarded_to)

    def _forwarded_to(self, function: FunctionType) -> Operation:
        """Described once, so what one subclass learns about its base's parameters serves them all."""
        if function not in self._forwarded:
            self._forwarded[function] = operation = Operation("")
            self._signatures.describe(operation, function, {}, function.__qualname__)
        return self._forwarded[function]

    def _other_classes(self) -> list[type]:
        self._package.import_users_of(self._classes)
        return self._package.classes(self._classes)

    def makers(self, name: Name) -> list[Operation]:
        if name not in self._makers and (cls := self.find(name)):
            columns = map(library_makers.column_names, self._usage.definitions.values())
            if special := library_makers.library_makers(name, cls, columns):
                self._makers[name] = special
        return super().makers(name)

    def _factories(self, name: Name, cls: type) -> list[Operation]:
        found = super()._factories(name, cls)
        if not inspect.isabstract(cls) and (subclass := self._subclass_constructor(cls, name)):
            found.append(subclass)
        for home, holder, function in islice(self._package.factories(cls), MAX_FACTORIES):
            path = f"{holder.__qualname__}.{function.__name__}" if holder else function.__name__
            factory = Operation(f"<{path}>", callee=Name(home, path), gives=name)
            if callable(called := self.find(Name(home, path))):
                self._signatures.describe(factory, called, {}, "")
                if holder and type(vars(holder).get(function.__name__)) is FunctionType:
                    factory.callee, factory.method, factory.owner = (
                        None,
                        function.__name__,
                        self.name_of(holder),
                    )
                    factory.parameters[:1] = [Parameter.known("self", Shape("object", name=factory.owner))]
                if factory.callee or factory.owner:
                    found.append(factory)
        return found

    def _constructor(self, cls: type) -> Operation | None:
        if inspect.isabstract(cls) and (name := self.name_of(cls)) and self.is_users(cls):
            return self._subclass_constructor(cls, name)
        return super()._constructor(cls)

    def _subclass_constructor(self, cls: type, name: Name) -> Operation | None:
        """Makes an object of a subclass that fills in the missing methods. None if none is missing."""
        base = Parameter.known("base", Shape("choice", hints=(name,)))
        members = list(missing_members(cls, name, self._usage, self._signatures))
        if not members or is_protocol(cls):
            return None
        subclassing = Operation("<subclass>", [base, *members], callee=helper("subclass"))
        constructor = self._described_constructor(cls, name)
        parameters = [result_of(subclassing, "concrete"), *constructor.parameters]
        return replace(
            constructor,
            parameters=parameters,
            callee=None,
            method="__call__",
            follows=subclassing,
            examples=[],
        )

    def uses_of(self, operation: Operation, result: object) -> list[Operation]:
        return self._follow_ups.uses_of(operation, result)


def _imported_at_top(source: str) -> set[str]:
    lines = re.findall(r"^import (.*)|^from (\w+)", source, re.MULTILINE)
    return set(re.findall(r"\w+", " ".join(map("".join, lines))))
