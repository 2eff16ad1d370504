"""Calls of special methods that no operator makes, such as a descriptor's `__get__` or a metaclass's."""

from collections.abc import Iterator
from typing import Any

from collaudo.adapters.python_internals import is_protocol
from collaudo.search.cases import Reference
from collaudo.search.catalog import Catalog
from collaudo.search.shapes import INT, Name, Operation, Parameter, Shape, union
from collaudo.search.study import operators
from collaudo.search.study.annotations import scope_of
from collaudo.search.study.signatures import SignatureReader
from collaudo.search.support import helper


class Protocols:
    def __init__(self, catalog: Catalog, signatures: SignatureReader) -> None:
        self._catalog, self._signatures = catalog, signatures

    def operations_of(self, cls: type) -> Iterator[Operation]:
        if not (owner := self._catalog.name_of(cls)) or is_protocol(cls):
            return
        receiver = Parameter.known("self", Shape("object", name=owner))
        for method, templates in operators.PROTOCOLS.items():
            for template in templates if method in vars(cls) else ():
                operation = Operation(f"{owner.path}.{method}", [receiver], None, method, template, owner)
                if "_1" in template:
                    operation.parameters.append(self._operand(operation.name, vars(cls)[method], cls))
                yield operation
        for method in "__exit__", "__aexit__":
            if method in vars(cls):
                template = f"_0.{method}(None, None, None)"
                yield Operation(
                    f"{owner.path}.{method}", [receiver], None, method, template, owner, last_resort=True
                )
        for method in "__eq__", "__ne__":
            if method in vars(cls):  # linters reject `a == a`, so `if self is other` needs this spelling
                template = f"_0.{method}(_1)"
                itself = Parameter.known("other", Shape("choice", hints=(Reference(owner, -1),)))
                yield Operation(
                    f"{owner.path}.{method}", [receiver, itself], None, "", template, owner, last_resort=True
                )
        yield from self._class_methods_of_subclasses(cls, owner)
        itself = Parameter.known("base", Shape("choice", hints=(owner,)))
        if "__init_subclass__" in vars(cls):
            yield Operation(f"{owner.path}.__init_subclass__", [itself], callee=helper("subclass"))
        if issubclass(cls, type):
            for template in "_0('Made', (), {'size': 1})", "_0('Made', (), {})()":
                yield Operation(owner.path, [itself], template=template)

    def _class_methods_of_subclasses(self, cls: type, owner: Name) -> Iterator[Operation]:
        """A base's class method often works only when it is called on a subclass."""
        written = [key for key, member in vars(cls).items() if type(member) is classmethod]
        shapes = [
            maker.parameters[0].shape if maker.follows else Shape("choice", hints=(maker.callee,))
            for maker in (self._catalog.makers(owner) if written else [])
            if maker.constructs and maker.callee != owner
        ]
        for key in written if shapes else []:
            if on_base := self._catalog.operations.get(f"{owner.path}.{key}"):
                parameters = [Parameter.known("concrete", union(*shapes)), *on_base.parameters]
                yield Operation(on_base.name, parameters, method=key, documented=on_base.documented)

    def _operand(self, definition: str, function: Any, cls: type) -> Parameter:
        """The value that a descriptor is given, or the name of the attribute that is asked for."""
        if "getatt" in definition.rpartition(".")[2]:
            return Parameter.known(
                "name", union(Shape("str", label="name"), Shape("choice", hints=("real", "upper")))
            )
        described = Operation(definition)
        self._signatures.describe(described, function, scope_of(cls), definition)
        is_setter = definition.endswith("__set__") and len(described.parameters) == 3
        return described.parameters[2] if is_setter else Parameter.known("value", INT)
