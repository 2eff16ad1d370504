"""The operations of a loaded module, each with what is known of its parameters."""

import ast
import enum
import functools
import inspect
import re
import sys
import textwrap
from collections import ChainMap
from collections.abc import Callable, Iterator, Set
from contextlib import suppress
from types import ModuleType
from typing import Any

from msgspec.structs import replace

from collaudo.measure.instrument import compiling
from collaudo.search.building import resolve
from collaudo.search.cases import OMITTED, Snippet, from_value
from collaudo.search.shapes import ANY, STR, Guess, Name, Operation, Parameter, Passing, Shape, union
from collaudo.search.study import operators
from collaudo.search.study.annotations import (
    KINDS,
    Annotations,
    Scope,
    callable_shape,
    is_protocol,
    scope_of,
)
from collaudo.search.study.constants import ConstantFinder, Constants, examples_in
from collaudo.search.study.fields import assignable_fields, changes_state, is_frozen, known_fields
from collaudo.search.study.guessing import Guesser
from collaudo.search.study.type_variables import ELEMENT, VALUE, TypeVariable
from collaudo.search.study.usage import Usage

MAX_FOREIGN = 10

_PASSING = {
    inspect.Parameter.POSITIONAL_ONLY: Passing.POSITION,
    inspect.Parameter.POSITIONAL_OR_KEYWORD: Passing.EITHER,
    inspect.Parameter.VAR_POSITIONAL: Passing.STAR,
    inspect.Parameter.KEYWORD_ONLY: Passing.KEYWORD,
    inspect.Parameter.VAR_KEYWORD: Passing.DOUBLE_STAR,
}
_LINK = re.compile(r"next|prev|left|right|parent|tail|rest|link|succ|node|child")
_WANTS_ORDER = re.compile(
    r"(binary|ternary|jump|interpolation|exponential|fibonacci)_?search|bisect|(lower|upper)_bound|^merge\b"
    r"|\b(in|of|into|from|given|takes|merges?|search(es)?) (an? |the |two )?(\w+ )?sorted (list|array|seq)"
    r"|must be sorted",
    re.IGNORECASE,
)


class Catalog:
    """`operations` are named as in the source: `f`, `Account` (its constructor) and `Account.deposit`."""

    def __init__(self, module: ModuleType, source: str, keyboard: bool = False) -> None:
        """With `keyboard`, what calls `input` gets one more parameter: the lines to be typed."""
        self.module = module
        with compiling(vars(module).get("__file__", "")):  # a long chain of `elif` is a deep tree
            self._study(ast.parse(source), keyboard)

    def _study(self, tree: ast.Module, keyboard: bool) -> None:
        module = self.module
        self._examples = examples_in(tree)
        self._defined = {node.name for node in ast.walk(tree) if isinstance(node, ast.ClassDef)}
        self._own = list(self._classes_in(module, ""))
        seen = [one for one in vars(module).values() if isinstance(one, type)]
        seen += [base for cls in self._own for base in cls.__mro__]
        self._classes = list(dict.fromkeys(self._own + list(filter(self.is_users, seen))))
        # Imported classes are read too, to learn how to build them and bring them into a state.
        foreign = [cls for cls in self._classes if cls.__name__ not in self._defined][:MAX_FOREIGN]
        tree.body += [node for cls in foreign for node in _definition_of(cls)]
        self._usage = Usage(tree)
        self._finder = ConstantFinder(module, self._usage)
        self._constants: dict[str, Constants] = {}
        self._makers: dict[Name, list[Operation]] = {}
        self._methods: dict[Name, list[Operation]] = {}
        self._annotations = Annotations(self.name_of, self._classes)
        self._guesser = Guesser(
            self._usage,
            {
                cls.__name__: (shape, known_fields(cls, self._usage), cls)
                for cls in self._classes
                if (shape := self._annotations.shape(cls, {})).kind != "any"
            },
        )
        self.operations: dict[str, Operation] = {}
        for name, node in self._usage.definitions.items():
            if "." not in name and callable(function := vars(module).get(name)):
                self._add(Operation(name, callee=Name("", name)), function, vars(module), node.name)
        for cls in self._own + foreign:
            self._add_class(cls)
        if keyboard and self._usage.typed:
            self._add_typing(self._usage.typed.root)

    def name_of(self, cls: type) -> Name | None:
        """None for a class that no test could import."""
        own = cls in self._own or cls.__module__ == self.module.__name__
        public = cls.__module__.partition("._")[0].lstrip("_")
        for home in [""] if own else [public, cls.__module__]:
            with suppress(AttributeError):
                name = Name(home, cls.__qualname__)
                if (not home or home in sys.modules) and resolve(name, self.module) is cls:
                    return name
        return None

    def is_users(self, cls: type) -> bool:
        home = str(cls.__module__)
        return home == self.module.__name__ or home.partition(".")[0] not in sys.stdlib_module_names

    def find(self, name: Name) -> Any:
        """None if there is no such thing."""
        try:
            return resolve(Name("", name.path) if name.module == self.module.__name__ else name, self.module)
        except (AttributeError, ImportError):
            return None

    def constants(self, operation: Operation) -> Constants:
        if operation.name not in self._constants:
            near = self._finder.near(self._definition(operation), self._shown(operation))
            self._constants[operation.name] = near
        return self._constants[operation.name]

    def mentions(self, operation: Operation, words: Set[str]) -> bool:
        """Whether it uses one of these names, or calls something that does."""
        return self._finder.mentions(self._definition(operation), words)

    def makers(self, name: Name) -> list[Operation]:
        """The constructors of a class and of its subclasses, then the module's factories for it."""
        if name not in self._makers:
            cls = resolve(name, self.module)
            family = [cls, *(one for one in self._classes if one is not cls and cls in one.__mro__)]
            if name.last.startswith("_"):
                family = [member for member in family if not member.__name__.startswith("_")] or family
            self._makers[name] = [one for member in family if (one := self._constructor(member))]
            self._makers[name] += [one for one in self.operations.values() if self._is_factory(one, cls)]
        return self._makers[name]

    def are_assignable(self, name: Name, fields: list[Parameter]) -> bool:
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
        return operation.name.removesuffix("=") + ".__init__" * operation.constructs

    def _add_typing(self, line: TypeVariable) -> None:
        hints = tuple(hint for hint in line.hints if isinstance(hint, str))
        lines = Shape("typed", (Shape("str", hints=hints, label="typed"),))
        for operation in self.operations.values():
            if not operation.template and self.mentions(operation, {"input"}):
                operation.parameters.append(Parameter.known("typed", lines, Passing.TYPED))
                operation.examples = []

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
        name = self.name_of(cls)
        if not name or inspect.isabstract(cls) or is_protocol(cls) or issubclass(cls, enum.Enum):
            return None
        if (known := self.operations.get(name.path)) and known.callee == name:
            return known
        operation = Operation(name.path, callee=name, owner=name, constructs=True)
        definition = self._first_written(cls, "__init__", "__new__")
        operation.documented = f"{cls.__doc__ or ''}\n{cls.__init__.__doc__ if definition else ''}"
        operation.has_code = bool(definition or self._first_written(cls, "__post_init__"))
        self._describe(operation, cls, scope_of(cls), definition)
        for parameter in operation.parameters:
            # No object could be the first if each needed another of its class.
            others = [guess for guess in parameter.guesses if guess.shape.name != name]
            if others and not (parameter.annotated or parameter.optional or _LINK.search(parameter.name)):
                parameter.guesses = others
                max(others, key=lambda guess: guess.prior).accepted = True
        taken = {parameter.name for parameter in operation.parameters}
        for field, hint in assignable_fields(cls, self._usage).items():
            if field not in taken:
                declared = self._annotations.shape(hint, scope_of(cls))
                guesses = self._guesser.guesses(self._usage.fields[field], field, declared)
                operation.parameters.append(Parameter(field, guesses, Passing.FIELD, True, declared != ANY))
        operation.examples = [
            one + (OMITTED,) * (len(operation.parameters) - len(one)) for one in operation.examples
        ]
        return operation

    def _first_written(self, cls: type, *methods: str) -> str:
        names = (f"{base.__qualname__}.{method}" for base in cls.__mro__ for method in methods)
        return next((name for name in names if name in self._usage.definitions), "")

    def _add_class(self, cls: type) -> None:
        owner, scope = self.name_of(cls), scope_of(cls)
        if not owner or is_protocol(cls) or self._annotations.shape(cls, {}).kind not in ("object", "choice"):
            return
        if constructor := self._constructor(cls):
            self.operations[owner.path] = constructor
        for key, member in vars(cls).items():
            name = f"{owner.path}.{key}"
            if name not in self._usage.definitions or key in operators.NEVER_CALLED:
                continue
            if getattr(member, "__isabstractmethod__", False):
                continue
            operation, function = Operation(name, method=key, owner=owner), getattr(cls, key, None)
            if isinstance(member, staticmethod | classmethod):
                operation.method, operation.callee = "", Name(owner.module, name)
            elif isinstance(member, property | functools.cached_property):
                operation.template, function = f"_0.{key}", _reader
            else:
                operation.template = operators.TEMPLATES.get(key, "")
            if callable(function):
                self._add(operation, function, scope, name)
            if setter := getattr(member, "fset", None):
                setting = Operation(f"{name}=", method=key, template=f"_0.{key} = _1", owner=owner)
                self._add(setting, setter, scope, name)

    def _add(self, operation: Operation, function: Any, scope: Scope, definition: str) -> None:
        operation.documented = ast.get_docstring(self._usage.definitions[definition]) or ""
        self._describe(operation, function, scope, definition)
        if operation.template:
            del operation.parameters[len(set(re.findall(r"\b_\d", operation.template))) :]
            for parameter in operation.parameters:
                parameter.optional, parameter.passing = False, Passing.POSITION
            operation.examples = []
        if operation.has_receiver and operation.owner:
            gives_another = operation.owner.last in self._usage.results[definition].root.classes
            reads = operation.template == f"_0.{operation.method}"
            operation.changes = gives_another or (not reads and changes_state(definition, self._usage))
            itself = self._annotations.shape(resolve(operation.owner, self.module), {})
            if not operation.parameters or operation.parameters[0].passing is Passing.STAR:
                operation.parameters.insert(0, Parameter("self", []))
                operation.examples = []
            operation.parameters[0] = Parameter.known("self", itself)
            if operators.takes_its_own_kind(operation.method):
                for other in operation.parameters[1:2]:
                    others = [guess for guess in other.guesses if guess.shape != itself]
                    if not other.annotated or len(others) < len(other.guesses):
                        other.guesses = [Guess(itself, 1, True, True), *others]
        self.operations[operation.name] = operation

    def _describe(
        self, operation: Operation, function: Callable[..., Any], scope: Scope, definition: str
    ) -> None:
        try:
            signature = inspect.signature(function)
        except (ValueError, TypeError):
            return
        bound = []
        for arguments, keywords in self._shown(operation):
            with suppress(TypeError):
                receiver = [None] * operation.has_receiver
                bound.append(signature.bind(*receiver, *arguments, **keywords).arguments)
        needs = self._usage.parameters.get(definition, {})
        # Not only its class's module, which a package may have rewritten to its own name.
        written = inspect.unwrap(function.__init__ if isinstance(function, type) else function)  # type: ignore[misc]
        scope = ChainMap(scope, getattr(written, "__globals__", {}))
        ordered = bool(_WANTS_ORDER.search(f"{operation.name}\n{operation.documented}"))
        for name, given in signature.parameters.items():
            need = needs.get(name) or (self._usage.fields[name] if operation.constructs else TypeVariable())
            shown = [example[name] for example in bound if name in example]
            parameter = self._parameter(given, need, shown, scope, operation.documented, definition)
            for guess in parameter.guesses:
                if guess.shape.kind == "list" and (ordered or "sorted" in name.split("_")):
                    guess.shape = replace(guess.shape, ordered=True)
            operation.parameters.append(parameter)
        operation.examples = [
            tuple(from_value(example[name]) if name in example else OMITTED for name in signature.parameters)
            for example in bound
        ]

    def _shown(self, operation: Operation) -> list[Any]:
        return self._examples[operation.name.rpartition(".")[2]]

    def _parameter(
        self,
        given: inspect.Parameter,
        need: TypeVariable,
        shown: list[Any],
        scope: Scope,
        documented: str,
        definition: str,
    ) -> Parameter:
        passing, declared = _PASSING[given.kind], self._annotations.shape(given.annotation, scope)
        parameter = Parameter(given.name, [], passing, given.default is not given.empty, declared != ANY)
        if passing in (Passing.STAR, Passing.DOUBLE_STAR):
            each = need.part(ELEMENT).join(need.part(VALUE)) if passing is Passing.STAR else need.part(VALUE)
            keys = tuple(Snippet(repr(role[0])) for role in need.root.parts if isinstance(role, tuple))
            key = Shape("choice", hints=keys or (Snippet("'a'"), Snippet("'b'")))
            parameter.optional = True
            parameter.guesses = self._guesser.guesses(each, given.name, declared)
            for guess in parameter.guesses:
                starred = passing is Passing.STAR
                guess.shape = Shape("list", (guess.shape,)) if starred else Shape("dict", (key, guess.shape))
            return parameter
        values = [*shown, given.default] if parameter.optional else shown
        shapes = [shape for value in values if (shape := self._shape_of(value)) != ANY]
        need.hint(*(value for value in values if type(value) in (int, float, str)))
        own = None if parameter.annotated else self._usage.alone(definition, given.name)
        parameter.guesses = self._guesser.guesses(need, given.name, declared, shapes, documented, own)
        return parameter

    def _shape_of(self, value: Any, inside: bool = False) -> Shape:
        def common(members: Any) -> Shape:
            shapes = [self._shape_of(member, True) for member in members]
            filled = [shape for shape in shapes if ANY not in shape.items] or shapes
            return union(*filled) if filled else ANY

        if type(value) is dict:
            return Shape("dict", (common(value), common(value.values())))
        if type(value) is tuple and value and (inside or len(set(map(type, value))) > 1):
            return Shape("tuple", tuple(self._shape_of(member, True) for member in value))
        if type(value) in (list, tuple, set, frozenset):
            return Shape(KINDS[type(value)], (common(value),))
        if type(value) in KINDS or type(value) in self._classes:
            return self._annotations.shape(type(value), {})
        if inspect.isroutine(value):
            return callable_shape(None, ANY)
        return STR if isinstance(value, str) else ANY


def _definition_of(cls: type) -> list[ast.stmt]:
    try:
        return ast.parse(textwrap.dedent(inspect.getsource(cls))).body
    except (OSError, TypeError, SyntaxError):
        return []


def _reader(self: object) -> None:
    """The signature of reading a property."""
