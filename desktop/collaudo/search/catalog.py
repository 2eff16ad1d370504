"""Lists what can be called in a loaded module: functions, constructors, methods and operators."""

import ast
import enum
import inspect
import re
import sys
from collections.abc import Iterator, Set
from contextlib import suppress
from types import ModuleType
from typing import Any

from collaudo.adapters.python_internals import is_protocol
from collaudo.measure.instrument import compiling
from collaudo.search.building import resolve
from collaudo.search.cases import OMITTED
from collaudo.search.own_errors import SURVIVABLE, OwnErrors
from collaudo.search.shapes import ARRAY_LIBRARIES, Guess, Name, Operation, Parameter, Passing, Shape
from collaudo.search.study import operators
from collaudo.search.study.annotations import KINDS, Annotations, Scope, scope_of
from collaudo.search.study.borrowed import Borrowed, definition_of
from collaudo.search.study.constants import Clue, ConstantFinder, Constants
from collaudo.search.study.examples import examples_in
from collaudo.search.study.fields import assignable_fields, changes_state, is_frozen, known_fields
from collaudo.search.study.signatures import SignatureReader, as_written
from collaudo.search.study.usage import Usage

MAX_IMPORTED_CLASSES = 10

_LINK_FIELD = re.compile(r"next|prev|left|right|parent|tail|rest|link|succ|node|child")


class Catalog:
    """`operations` are named as in the source: `f`, `Account` (its constructor) and `Account.deposit`."""

    def __init__(self, module: ModuleType, source: str) -> None:
        self.module = module
        self.own_errors = OwnErrors()
        with compiling(vars(module).get("__file__", "")):  # a long chain of `elif` is a deep tree
            try:
                self._study(ast.parse(source))
            except SURVIVABLE as error:  # one odd class elsewhere must not cost the module its tests
                self.own_errors.note(error)
                self._study(ast.parse(source), alone=True)

    def _study(self, tree: ast.Module, alone: bool = False) -> None:
        """`alone` leaves out what other modules define."""
        module = self.module
        examples = examples_in(tree)
        self._defined = {node.name for node in ast.walk(tree) if isinstance(node, ast.ClassDef)}
        self._own = list(self._classes_in(module, ""))
        borrowed = Borrowed({}, [], []) if alone else self._borrowed(tree)
        seen = [one for one in vars(module).values() if isinstance(one, type)] + borrowed.classes
        seen += [base for cls in self._own for base in cls.__mro__]
        self._classes = list(dict.fromkeys(self._own + ([] if alone else list(filter(self.is_users, seen)))))
        # Imported classes are read too, to learn how to build them and bring them into a state.
        imported = [cls for cls in self._classes if cls.__name__ not in self._defined][:MAX_IMPORTED_CLASSES]
        tree.body += [node for cls in imported for node in definition_of(cls)]
        tree.body += borrowed.functions.values()
        self._classes = list(dict.fromkeys(self._classes + ([] if alone else self._other_classes())))
        self._usage = Usage(tree, frozenset(borrowed.functions))
        holders = [vars(one) for one in (module, *self._own, *imported)]
        self._finder = ConstantFinder(holders + borrowed.scopes, self._usage)
        self._constants: dict[str, Constants] = {}
        self._reached: dict[str, list[str]] = {}
        self._members: dict[type, set[str]] = {}
        self._makers: dict[Name, list[Operation]] = {}
        self._methods: dict[Name, list[Operation]] = {}
        self._annotations = Annotations(self.name_of, self._classes)
        self._annotations.more_names = {cls.__name__: cls for cls in reversed(self._classes)}
        self._signatures = SignatureReader(self._usage, self._annotations, self._classes, examples)
        self.operations: dict[str, Operation] = {}
        for name, node in self._usage.definitions.items():
            if "." not in name and callable(function := vars(module).get(name)):
                with self.own_errors.contained(name):
                    self._add(Operation(name, callee=Name("", name)), function, vars(module), node.name)
        for cls in self._own + imported:
            with self.own_errors.contained(cls.__qualname__):
                self._add_class(cls)

    def name_of(self, cls: type) -> Name | None:
        """The name by which a test can import a class, or None if there is none."""
        if not isinstance(getattr(cls, "__module__", None), str):  # a proxy may have a property there
            return Name("", cls.__qualname__) if cls in self._own else None
        own = cls in self._own or cls.__module__ == self.module.__name__
        public = cls.__module__.partition("._")[0].lstrip("_")
        for home in [""] if own else [public, cls.__module__]:
            with suppress(AttributeError):
                name = Name(home, cls.__qualname__)
                if (not home or home in sys.modules) and resolve(name, self.module) is cls:
                    return name
        return None

    def is_users(self, cls: type) -> bool:
        """Whether a class comes from outside the standard library, numpy and pandas."""
        home = str(getattr(cls, "__module__", ""))
        is_standard = (
            home.partition(".")[0] in sys.stdlib_module_names or home == "collaudo.search.event_loop"
        )
        return home == self.module.__name__ or not (is_standard or is_array_library(cls))

    def find(self, name: Name) -> Any:
        """The object that a name stands for, or None if there is no such thing."""
        try:
            return resolve(Name("", name.path) if name.module == self.module.__name__ else name, self.module)
        except (AttributeError, ImportError):
            return None

    def constants(self, operation: Operation) -> Constants:
        if operation.name not in self._constants:
            near = self._finder.near(self._definition(operation), self._signatures.shown(operation))
            self._constants[operation.name] = near
        return self._constants[operation.name]

    def mentions(self, operation: Operation, words: Set[str]) -> bool:
        """Whether the operation uses one of these names, or calls something that does."""
        return self._finder.mentions(self._definition(operation), words)

    def functions_reached(self, operation: Operation) -> list[str]:
        """The names of the module's functions that the operation seems to run."""
        if operation.name not in self._reached:
            self._reached[operation.name] = self._finder.reached([self._definition(operation)])
        return self._reached[operation.name]

    def classes_near(self, operation: Operation) -> list[type]:
        """The classes that are worth a try as arguments. Only a `BroadCatalog` knows any."""
        return []

    def values_near(self, operation: Operation) -> list[Name]:
        """The module's variables that are worth a try as arguments. Only a `BroadCatalog` knows any."""
        return []

    def clue(self, function: str, line: int) -> Clue:
        """What the condition on a line of this function depends on. Only a `BroadCatalog` knows."""
        return Clue()

    def shapes_having(self, attribute: str) -> list[Shape]:
        """The built-in types and the user's classes whose objects have an attribute."""
        classes = [cls for cls in KINDS if hasattr(cls, attribute)]
        classes += [cls for cls in self._classes if attribute in self._members_of(cls)]
        return [shape for cls in classes if (shape := self.shape_of(cls)).kind != "any"]

    def _members_of(self, cls: type) -> set[str]:
        if cls not in self._members:
            self._members[cls] = {*dir(cls), *known_fields(cls, self._usage)}
        return self._members[cls]

    def shape_of(self, cls: type) -> Shape:
        return self._annotations.shape(cls, {})

    def field_setters(self, name: Name) -> list[Operation]:
        """Assignments to the fields of a class that manages them itself. Only a `BroadCatalog` has any."""
        return []

    def uses_of(self, operation: Operation, result: object) -> list[Operation]:
        """New operations that go on from a result, such as calling it. Only a `BroadCatalog` has any."""
        return []

    def makers(self, name: Name) -> list[Operation]:
        """The constructors of a class and of its subclasses, then the module's factories for it."""
        if name not in self._makers:
            cls = resolve(name, self.module)
            family = [cls, *(one for one in self._classes if one is not cls and cls in one.__mro__)]
            if name.last.startswith("_"):
                family = [member for member in family if not member.__name__.startswith("_")] or family
            self._makers[name] = [one for member in family if (one := self._constructor(member))]
            self._makers[name] += self._factories(name, cls)
        return self._makers[name]

    def are_assignable(self, name: Name, fields: list[Parameter]) -> bool:
        """Whether a test may set these fields of the class from outside, as in `node.next = other`."""
        cls = resolve(name, self.module)
        # A class that changes itself keeps its own invariants, which a loose assignment would break.
        guarded = any(method.changes for method in self.methods(name))
        return (
            not is_frozen(cls)
            and not guarded
            and {one.name for one in fields} <= known_fields(cls, self._usage)
        )

    def methods(self, name: Name) -> list[Operation]:
        """What can be done to an object of this class, by its own methods or inherited ones."""
        if name not in self._methods:
            bases = set(map(self.name_of, resolve(name, self.module).__mro__))
            self._methods[name] = [
                one
                for one in self.operations.values()
                if one.has_receiver and one.owner in bases and not re.match("_[^_]", one.method)
                if one.template or not one.method.startswith("_") or one.method == "__call__"
            ]
        return self._methods[name]

    def _definition(self, operation: Operation) -> str:
        """Its key in `Usage.definitions`: a constructor is its `__init__`, and a setter its property."""
        return f"{operation.name}.__init__" if operation.constructs else operation.name.removesuffix("=")

    def _borrowed(self, tree: ast.Module) -> Borrowed:
        """What else to read along with the module."""
        return Borrowed({}, [], [])

    def _spell_out_kwargs(self, operation: Operation, definition: str, cls: type | None) -> None:
        """Only a `BroadCatalog` adds parameters that the signature does not show."""

    def _other_classes(self) -> list[type]:
        """Classes that may serve as inputs, although the module does not name them."""
        return []

    def _factories(self, name: Name, cls: type) -> list[Operation]:
        return [one for one in self.operations.values() if self._is_factory(one, cls)]

    def _classes_in(self, holder: Any, prefix: str) -> Iterator[type]:
        for key, one in list(vars(holder).items()):
            # Not by `__module__`, which a package may have rewritten to its own name.
            if isinstance(one, type) and key in self._defined and one.__qualname__ == prefix + key:
                yield one
                yield from self._classes_in(one, f"{prefix}{key}.")

    def _is_factory(self, operation: Operation, cls: type) -> bool:
        if operation.constructs or not operation.callee or operation.callee.last.startswith("_"):
            return False
        return cls.__name__ in self._usage.results[operation.name].root.classes

    def _constructor(self, cls: type) -> Operation | None:
        """None for a class that cannot be imported or instantiated."""
        name = self.name_of(cls)
        if not name or inspect.isabstract(cls) or is_protocol(cls) or issubclass(cls, enum.Enum):
            return None
        if (known := self.operations.get(name.path)) and known.callee == name:
            return known
        return self._described_constructor(cls, name)

    def _described_constructor(self, cls: Any, name: Name) -> Operation:
        operation = Operation(name.path, callee=name, owner=name, constructs=True)
        definition = self._first_written(cls, "__init__", "__new__")
        operation.documented = f"{cls.__doc__ or ''}\n\n{cls.__init__.__doc__ if definition else ''}"
        operation.has_code = bool(definition or self._first_written(cls, "__post_init__"))
        self._signatures.describe(operation, cls, scope_of(cls), definition)
        self._spell_out_kwargs(operation, definition, cls)
        _avoid_endless_nesting(operation)
        taken = {parameter.name for parameter in operation.parameters}
        for field, hint in assignable_fields(cls, self._usage).items():
            if field not in taken:
                operation.parameters.append(self._signatures.field(field, hint, scope_of(cls)))
        operation.examples = [
            one + (OMITTED,) * (len(operation.parameters) - len(one)) for one in operation.examples
        ]
        return operation

    def _first_written(self, cls: type, *methods: str) -> str:
        """The full name of the first of these methods that the class or a base defines, or ""."""
        names = (f"{base.__qualname__}.{method}" for base in cls.__mro__ for method in methods)
        return next((name for name in names if name in self._usage.definitions), "")

    def _add_class(self, cls: type) -> None:
        owner, scope = self.name_of(cls), scope_of(cls)
        if not owner or is_protocol(cls) or self._annotations.shape(cls, {}).kind not in ("object", "choice"):
            return
        if constructor := self._constructor(cls):
            self.operations[owner.path] = constructor
        for key, member in list(vars(cls).items()):  # reading a lazy member may add another
            name = f"{owner.path}.{key}"
            if name not in self._usage.definitions or key in operators.NEVER_CALLED:
                continue
            if getattr(member, "__isabstractmethod__", False):
                continue
            operation, function = Operation(name, method=key, owner=owner), None
            with suppress(Exception):  # a descriptor may work only on an object
                function = getattr(cls, key)
            if isinstance(member, staticmethod | classmethod):
                operation.method, operation.callee = "", Name(owner.module, name)
            elif isinstance(member, property) or (
                not callable(function) and hasattr(type(member), "__get__")
            ):
                operation.template, function = f"_0.{key}", _property_getter
            else:
                operation.template = operators.TEMPLATES.get(key, "")
            if callable(function):
                self._add(operation, function, scope, name)
            if setter := getattr(member, "fset", None):
                setting = Operation(f"{name}=", method=key, template=f"_0.{key} = _1", owner=owner)
                self._add(setting, setter, scope, name)

    def _add(self, operation: Operation, function: Any, scope: Scope, definition: str) -> None:
        operation.documented = ast.get_docstring(self._usage.definitions[definition]) or ""
        function = as_written(function, self._usage.definitions[definition], operation.has_receiver)
        self._signatures.describe(operation, function, scope, definition)
        self._spell_out_kwargs(operation, definition, self.find(operation.owner) if operation.owner else None)
        if operation.template:
            fit_to_template(operation)
        if operation.has_receiver and operation.owner:
            returns_own_class = operation.owner.last in self._usage.results[definition].root.classes
            is_getter = operation.template == f"_0.{operation.method}"
            operation.changes = returns_own_class or (
                not is_getter and changes_state(definition, self._usage)
            )
            _set_receiver(operation, self._annotations.shape(resolve(operation.owner, self.module), {}))
        self.operations[operation.name] = operation


def is_array_library(cls: type) -> bool:
    return str(getattr(cls, "__module__", "")).partition(".")[0] in ARRAY_LIBRARIES


def _property_getter(self: object) -> None:
    """The signature of reading a property."""


def fit_to_template(operation: Operation) -> None:
    """An operator such as `_0 + _1` takes exactly the operands that it shows, by position."""
    operands = len(set(re.findall(r"\b_\d", operation.template)))
    del operation.parameters[operands:]
    for parameter in operation.parameters:
        parameter.optional, parameter.passing = False, Passing.POSITION
    operation.examples = []


def _set_receiver(method: Operation, receiver: Shape) -> None:
    """Gives `self` its class's shape, and suggests the same for the other operand of `+` or `<`."""
    if not method.parameters or method.parameters[0].passing is Passing.STAR:
        method.parameters.insert(0, Parameter("self", []))
        method.examples = []
    method.parameters[0] = Parameter.known("self", receiver)
    if operators.takes_its_own_kind(method.method) and len(method.parameters) > 1:
        operand = method.parameters[1]
        others = [guess for guess in operand.guesses if guess.shape != receiver]
        if not operand.annotated or len(others) < len(operand.guesses):
            operand.guesses = [Guess(receiver, stated=True, accepted=True), *others]


def _avoid_endless_nesting(constructor: Operation) -> None:
    """Drops the guess that a constructor requires its own class: no first object could be built."""
    for parameter in constructor.parameters:
        others = [guess for guess in parameter.guesses if guess.shape.name != constructor.owner]
        if others and not (parameter.annotated or parameter.optional or _LINK_FIELD.search(parameter.name)):
            parameter.guesses = others
            max(others, key=lambda guess: guess.prior).accepted = True
