"""Learns from a call's result what else can be called: on the result, and to make such objects."""

from typing import Any

from collaudo.search.catalog import Catalog, fit_to_template
from collaudo.search.result_uses import PLAIN_DATA, ResultUse, own_signature, result_uses
from collaudo.search.shapes import INT, Operation, Parameter, Passing, Shape
from collaudo.search.study import operators
from collaudo.search.study.signatures import SignatureReader

MAX_USES = 150
MAX_CHAIN = 3  # a decorator's factory gives the decorator, which gives the wrapper, which is called


class FollowUps:
    def __init__(self, catalog: Catalog, signatures: SignatureReader, path: str) -> None:
        self._catalog, self._signatures, self._path = catalog, signatures, path
        self._uses: set[tuple[Operation, str, str]] = set()
        self._givers: set[tuple[Operation, type]] = set()

    def uses_of(self, operation: Operation, result: object) -> list[Operation]:
        if type(result) in PLAIN_DATA or len(self._uses) >= MAX_USES:
            return []
        cls: Any = result if issubclass(type(result), type) else type(result)
        name = self._catalog.name_of(cls)
        if name and cls is not result and not operation.constructs:
            self._note_giver(operation, cls)
        if _chain_length(operation) >= MAX_CHAIN:
            return []
        found = []
        for use in result_uses(result, self._path, is_listed=name is not None):
            is_tried = operation.constructs and not operation.follows and use.method in operators.PROTOCOLS
            if (key := (operation, use.method, use.template)) not in self._uses and not is_tried:
                self._uses.add(key)
                found.append(self._following(operation, use))
        return found

    def _note_giver(self, operation: Operation, cls: type) -> None:
        """An operation that was seen to return an object becomes one more way to make such objects."""
        if (
            (operation, cls) in self._givers
            or not self._catalog.is_users(cls)
            or operation.follows
            or operation.last_resort
        ):
            return
        self._givers.add((operation, cls))
        if (
            operation.has_receiver
            and operation.owner
            and issubclass(cls, self._catalog.find(operation.owner))
        ):
            return  # such a method is a step in the object's history already
        for name in filter(None, map(self._catalog.name_of, filter(self._catalog.is_users, cls.__mro__))):
            if operation not in self._catalog.makers(name):
                self._catalog.makers(name).append(operation)
                operation.gives = operation.gives or name

    def _following(self, first: Operation, use: ResultUse) -> Operation:
        operation = Operation("", method=use.method, template=use.template, follows=first)
        if use.function:
            function = own_signature(use.function)
            written = getattr(getattr(function, "__code__", None), "co_qualname", "")
            self._signatures.describe(operation, function, {}, written.replace(".<locals>.", ":"))
        elif "_1" in use.template:
            operation.parameters.append(Parameter.known("value", INT))
        is_self_first = (
            use.is_bound and operation.parameters and operation.parameters[0].passing is not Passing.STAR
        )
        noun = "function" if use.method == "__call__" else "made"
        operation.parameters[: 1 if is_self_first else 0] = [result_of(first, noun)]
        if use.template:
            fit_to_template(operation)
        operation.name = first.name
        operation.documented = first.documented
        operation.last_resort = first.last_resort or not use.is_usual
        return operation


def result_of(operation: Operation, noun: str) -> Parameter:
    return Parameter.known(noun, Shape("result", hints=(operation,)), Passing.POSITION)


def _chain_length(operation: Operation) -> int:
    return 1 + _chain_length(operation.follows) if operation.follows else 0
