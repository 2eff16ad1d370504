"""Reads a function's signature into parameters, each with its guesses, and into example calls."""

import ast
import inspect
import re
from collections import ChainMap
from collections.abc import Callable, Mapping
from contextlib import suppress
from typing import Any

from msgspec.structs import replace

from collaudo.search.cases import OMITTED, Snippet, from_value
from collaudo.search.shapes import ANY, STR, Guess, Name, Operation, Parameter, Passing, Shape, union
from collaudo.search.study.annotations import (
    KINDS,
    Annotations,
    Scope,
    callable_shape,
)
from collaudo.search.study.examples import Example
from collaudo.search.study.fields import known_fields
from collaudo.search.study.guessing import Guesser
from collaudo.search.study.module_variables import Function
from collaudo.search.study.type_variables import ELEMENT, VALUE, TypeVariable
from collaudo.search.study.usage import Usage

_NAMESPACES = (Name("argparse", "Namespace"), Name("types", "SimpleNamespace"))
_PASSING = {
    inspect.Parameter.POSITIONAL_ONLY: Passing.POSITION,
    inspect.Parameter.POSITIONAL_OR_KEYWORD: Passing.EITHER,
    inspect.Parameter.VAR_POSITIONAL: Passing.STAR,
    inspect.Parameter.KEYWORD_ONLY: Passing.KEYWORD,
    inspect.Parameter.VAR_KEYWORD: Passing.DOUBLE_STAR,
}


_WANTS_ORDER = re.compile(
    r"(binary|ternary|jump|interpolation|exponential|fibonacci)_?search|bisect|(lower|upper)_bound|^merge\b"
    r"|\b(in|of|into|from|given|takes|merges?|search(es)?) (an? |the |two )?(\w+ )?sorted (list|array|seq)"
    r"|must be sorted",
    re.IGNORECASE,
)


class SignatureReader:
    def __init__(
        self,
        usage: Usage,
        annotations: Annotations,
        classes: list[type],
        examples: Mapping[str, list[Example]],
    ) -> None:
        """`classes` are the user's classes that the module defines, imports or inherits from."""
        self._usage = usage
        self._annotations = annotations
        self._classes = classes
        self._examples = examples
        self._guesser = Guesser(
            usage,
            {
                cls.__name__: (shape, known_fields(cls, usage), cls)
                for cls in classes
                if (shape := annotations.shape(cls, {})).kind != "any"
            },
        )

    def describe(
        self, operation: Operation, function: Callable[..., Any], scope: Scope, definition: str
    ) -> None:
        """Fills in the operation's parameters and examples. `definition` is its key in `Usage`."""
        try:
            signature = inspect.signature(function)
        except (ValueError, TypeError):
            return
        examples = self._bound_examples(operation, signature)
        type_vars = self._usage.parameters.get(definition, {})
        # Not only its class's module, which a package may have rewritten to its own name.
        written = inspect.unwrap(function.__init__ if isinstance(function, type) else function)  # type: ignore[misc]
        scope = ChainMap(scope, getattr(written, "__globals__", {}))
        wants_order = _WANTS_ORDER.search(f"{operation.name}\n{operation.documented}")
        for name, given in signature.parameters.items():
            type_var = type_vars.get(name) or (
                self._usage.fields[name] if operation.constructs else TypeVariable()
            )
            declared = self._annotations.shape(given.annotation, scope)
            passing, optional = _PASSING[given.kind], given.default is not given.empty
            if passing in (Passing.STAR, Passing.DOUBLE_STAR):
                guesses, optional = self._starred_guesses(name, passing, type_var, declared), True
            else:
                values = [example[name] for example in examples if name in example]
                if optional:
                    values.append(given.default)
                shapes = [shape for value in values if (shape := self._shape_of(value)) != ANY]
                type_var.hint(*(value for value in values if type(value) in (int, float, str)))
                own = self._usage.in_isolation(definition, name) if declared == ANY else None
                guesses = self._guesser.guesses(type_var, name, declared, shapes, operation.documented, own)
            if wants_order or "sorted" in name.split("_"):
                _keep_lists_sorted(guesses)
            stand_in = self._guesser.stand_in(type_var, name) if declared.members[0].name else None
            if stand_in and declared.name in _NAMESPACES:  # its class says nothing about its attributes
                guesses = [Guess(stand_in, stated=True, accepted=True)]
            operation.parameters.append(
                Parameter(name, guesses, passing, optional, declared != ANY, stand_in=stand_in)
            )
        operation.examples = [
            tuple(from_value(example[name]) if name in example else OMITTED for name in signature.parameters)
            for example in examples
        ]

    def field(self, name: str, annotation: Any, scope: Scope) -> Parameter:
        """The optional parameter for a field that a test assigns after the constructor has run."""
        declared = self._annotations.shape(annotation, scope)
        guesses = self._guesser.guesses(self._usage.fields[name], name, declared)
        return Parameter(name, guesses, Passing.FIELD, optional=True, annotated=declared != ANY)

    def result(self, definition: str, annotation: Any, scope: Scope) -> list[Guess]:
        """The guesses for what a method has to return, for a test that supplies the method itself."""
        declared = self._annotations.shape(annotation, scope)
        return self._guesser.guesses(self._usage.results[definition], definition.rpartition(".")[2], declared)

    def _bound_examples(self, operation: Operation, signature: inspect.Signature) -> list[dict[str, Any]]:
        """The example calls that fit the signature, each as its arguments by parameter name."""
        receiver = [None] if operation.has_receiver else []
        bound: list[dict[str, Any]] = []
        for arguments, keywords in self.shown(operation):
            with suppress(TypeError):
                bound.append(signature.bind(*receiver, *arguments, **keywords).arguments)
        return bound

    def _starred_guesses(
        self, name: str, passing: Passing, type_var: TypeVariable, declared: Shape
    ) -> list[Guess]:
        """Lists for `*args`, or dicts for `**kwargs` with the keys that the code looks up."""
        is_args = passing is Passing.STAR
        each = type_var.part(ELEMENT).unify(type_var.part(VALUE)) if is_args else type_var.part(VALUE)
        keys = tuple(Snippet(repr(role[0])) for role in type_var.root.parts if isinstance(role, tuple))
        key = Shape("choice", hints=keys or (Snippet("'a'"), Snippet("'b'")))
        guesses = self._guesser.guesses(each, name, declared)
        for guess in guesses:
            guess.shape = Shape("list", (guess.shape,)) if is_args else Shape("dict", (key, guess.shape))
        return guesses

    def shown(self, operation: Operation) -> list[Example]:
        """The calls of this operation that the module's doctests and top-level code show."""
        return self._examples[operation.name.rpartition(".")[2]]

    def _shape_of(self, value: Any, inside: bool = False) -> Shape:
        """The shape of a default or of an example's argument: `[1, 2]` gives `list[int]`."""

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


def _keep_lists_sorted(guesses: list[Guess]) -> None:
    for guess in guesses:
        if guess.shape.kind == "list":
            guess.shape = replace(guess.shape, ordered=True)


def as_written(function: Any, definition: Function, has_receiver: bool) -> Any:
    """The function, or one with the parameters of its `def` if a decorator hides them behind `*args`."""
    try:
        kinds = {_PASSING[one.kind] for one in inspect.signature(function).parameters.values()}
    except (ValueError, TypeError):
        return function
    is_hidden = kinds and kinds <= {Passing.STAR, Passing.DOUBLE_STAR}
    if not is_hidden or not definition.decorator_list or not definition.args.args:
        return function
    written = definition.args
    is_bound = not has_receiver and written.args[0].arg == "cls"
    required = len(written.args) - len(written.defaults)
    parameters = [
        inspect.Parameter(
            one.arg,
            inspect.Parameter.POSITIONAL_OR_KEYWORD,
            default=inspect.Parameter.empty if at < required else ...,
            annotation=ast.unparse(one.annotation) if one.annotation else inspect.Parameter.empty,
        )
        for at, one in enumerate(written.args)
    ]

    def stand_in() -> None:
        """Only its signature is read."""

    vars(stand_in)["__signature__"] = inspect.Signature(parameters[1:] if is_bound else parameters)
    return stand_in
