"""Loads two functions side by side, so that one input can be given to both."""

import inspect
import re
import sys
from collections.abc import Callable
from dataclasses import replace
from pathlib import Path
from types import ModuleType
from typing import Any

from msgspec import structs

from collaudo.base.errors import CollaudoError
from collaudo.base.language import tr
from collaudo.hosting.host import InterruptingHost
from collaudo.measure.instrument import instrument
from collaudo.measure.probes import Probes
from collaudo.sandbox import Link
from collaudo.search.building import Builder, resolve
from collaudo.search.catalog import Catalog
from collaudo.search.execution import Runner
from collaudo.search.shapes import Guess, Name, Operation, Parameter, Passing
from collaudo.search.targets import suggestions

_SCRATCH = re.compile(r"_\w*|memo\w*|cache|acc\w*|visited|seen|lookup|depth")


class _Substituting(Builder):
    """Builds the reference's inputs for the candidate: with its own classes where it has them."""

    def __init__(self, module: ModuleType, reference: ModuleType, renamed: dict[str, str]) -> None:
        super().__init__(module)
        self._reference = reference
        self._renamed = renamed

    def resolve(self, name: Name) -> Any:
        head, dot, rest = name.path.partition(".")
        path = self._renamed.get(name.path) or self._renamed.get(head, head) + dot + rest
        try:
            return super().resolve(name if name.module else Name("", path))
        except AttributeError:
            return resolve(name, self._reference)


class Sides:
    def __init__(
        self, left: tuple[str, str], right: tuple[str, str], link: Link, texts: tuple[str | None, str | None]
    ) -> None:
        earlier, host = set(sys.modules), InterruptingHost(link)
        self.left = Runner(_probes(left[0], texts[0]), host, scripts=True)
        if Path(left[0]).parent != Path(right[0]).parent:
            _forget_neighbours(self.left.probes.root, earlier)
        self.right = Runner(_probes(right[0], texts[1]), host, scripts=True)
        self.catalog = Catalog(self.left.module, self.left.probes.program.source)
        theirs = Catalog(self.right.module, self.right.probes.program.source)
        if left[1] not in self.catalog.operations:
            raise _missing(*left, self.catalog)
        self.operation = self.catalog.operations[left[1]]
        try:
            candidate = resolve(Name("", right[1]), self.right.module)
        except AttributeError:
            raise _missing(*right, theirs) from None
        renamed = {left[1]: right[1]}
        if self.operation.has_receiver:
            owner, _, method = right[1].rpartition(".")
            if method != self.operation.method:
                raise CollaudoError(tr("A method can be compared only with a method of the same name."))
            renamed = {left[1].rpartition(".")[0]: owner}
        if not self.operation.template:
            _keep_shared_parameters(self.operation, candidate, right[1])
        self._borrowing: list[tuple[Parameter, list[Guess]]] = []
        if twin := theirs.operations.get(right[1]):
            self._learn_from(twin, theirs)
        self.right.builder = _Substituting(self.right.module, self.left.module, renamed)

    def forget_borrowed_types(self) -> bool:
        """Goes back from the candidate's annotations to the reference's own guesses, if it took any."""
        for parameter, guesses in self._borrowing:
            parameter.guesses, parameter.annotated = guesses, False
        return bool(self._borrowing)

    def settled_operation(self) -> Operation:
        """A copy that takes only what the reference has been seen to accept, and learns no more."""
        parameters = [
            replace(
                one,
                annotated=True,
                guesses=[replace(guess, reached=set()) for guess in one.guesses if guess.accepted],
            )
            for one in self.operation.parameters
        ]
        return replace(self.operation, parameters=parameters, examples=[])

    def _learn_from(self, twin: Operation, theirs: Catalog) -> None:
        """The candidate's constants, its annotations, and its need for sorted input."""
        own, other = self.catalog.constants(self.operation), theirs.constants(twin)
        own.numbers += [one for one in other.numbers if one not in own.numbers]
        own.texts += [one for one in other.texts if one not in own.texts]
        for parameter, counterpart in zip(self.operation.parameters, twin.parameters, strict=False):
            if counterpart.annotated and not parameter.annotated and not parameter.optional:
                if not any(guess.shape.name for guess in counterpart.guesses):
                    self._borrowing.append((parameter, parameter.guesses))
                    parameter.guesses, parameter.annotated = counterpart.guesses, True
            elif any(guess.shape.ordered for guess in counterpart.guesses):
                for guess in parameter.guesses:
                    guess.shape = structs.replace(guess.shape, ordered=guess.shape.kind == "list")


def _probes(path: str, text: str | None) -> Probes:
    return Probes.of(Path(path)) if text is None else Probes(instrument(text, path)[1])


def _forget_neighbours(root: Path, earlier: set[str]) -> None:
    """The candidate may have neighbours of the same names."""
    sys.path.remove(str(root))
    sys.path.append(str(root))
    for name in set(sys.modules) - earlier:
        if str(getattr(getattr(sys.modules[name], "__spec__", None), "origin", None)).startswith(str(root)):
            del sys.modules[name]


def _missing(path: str, name: str, catalog: Catalog) -> CollaudoError:
    return CollaudoError(
        tr(
            "{path} defines no function named {name}. It has: {names}.",
            path=path,
            name=name,
            names=suggestions(name, list(catalog.operations)),
        )
    )


def _keep_shared_parameters(operation: Operation, candidate: Callable[..., Any], name: str) -> None:
    """An optional parameter is given a value only if both have it, and it is not there for the recursion."""
    if not callable(candidate):
        raise CollaudoError(tr("{name} is not a function.", name=name))
    try:
        signature = inspect.signature(candidate)
    except (TypeError, ValueError):
        return
    kept: list[Parameter] = []
    places = []
    for place, one in enumerate(operation.parameters):
        starred = one.passing in (Passing.STAR, Passing.DOUBLE_STAR)
        if (
            starred
            or not one.optional
            or (one.name in signature.parameters and not _SCRATCH.fullmatch(one.name))
        ):
            if (
                one.optional
                and one.passing is Passing.EITHER
                and (len(kept) < place or list(signature.parameters).index(one.name) != place)
            ):
                one.passing = Passing.KEYWORD
            kept.append(one)
            places.append(place)
    operation.parameters = kept
    operation.examples = [tuple(example[place] for place in places) for example in operation.examples]
    needed = [one for one in kept if not one.optional]
    try:
        signature.bind(
            *[None for one in needed if one.passing is not Passing.KEYWORD],
            **{one.name: None for one in needed if one.passing is Passing.KEYWORD},
        )
    except TypeError as error:
        raise CollaudoError(
            tr(
                "{right} cannot be called as {left} is: {cause}.",
                right=name,
                left=operation.name,
                cause=error,
            )
        ) from error
