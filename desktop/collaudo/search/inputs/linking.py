"""Finds the fields that link nodes, such as `next`, so that inputs can be lists, trees and graphs."""

from dataclasses import dataclass

from collaudo.search.cases import Snippet
from collaudo.search.catalog import Catalog
from collaudo.search.shapes import Name, Operation, Parameter, Passing, Shape
from collaudo.search.support import STAND_IN

MAX_DEPTH = 3
LINKING = "<link>"


@dataclass
class Linkage:
    """How to make the nodes of one class, and how to link them."""

    cls: Name
    maker: Operation
    links: dict[str, Operation]
    """For each field that leads to other nodes, the assignment to it."""


def node_class(shape: Shape) -> Name | None:
    """The class of a shape's objects, or None if they are not objects that can be linked."""
    return STAND_IN if shape.linked else shape.name


def linkage_in(shape: Shape, catalog: Catalog, depth: int = 0) -> Linkage | None:
    """The linkage of the first class in the shape that has fields which hold more of its own kind."""
    if cls := node_class(shape):
        maker = _standin_maker(shape) if shape.linked else next(iter(catalog.makers(cls)), None)
        fields = [one for one in maker.parameters if _leads_to(one.shape, cls)] if maker else []
        if not maker or not fields or not (shape.linked or catalog.are_assignable(cls, fields)):
            return None
        return Linkage(cls, maker, {one.name: _assignment(shape, one) for one in fields})
    inside = (linkage_in(item, catalog, depth + 1) for item in shape.items if depth < MAX_DEPTH)
    return next(filter(None, inside), None)


def blank(field: Parameter) -> Snippet:
    """What a field holds until it is linked."""
    return Snippet({"list": "[]", "dict": "{}", "set": "set()"}.get(field.shape.members[0].kind, "None"))


def _leads_to(shape: Shape, cls: Name, depth: int = 0) -> bool:
    if found := node_class(shape):
        return found == cls
    return depth < MAX_DEPTH and any(_leads_to(item, cls, depth + 1) for item in shape.items)


def _standin_maker(shape: Shape) -> Operation:
    fields = [
        Parameter.known(key, item, Passing.KEYWORD) for key, item in zip(shape.keys, shape.items, strict=True)
    ]
    return Operation(STAND_IN.path, fields, callee=STAND_IN, owner=STAND_IN, constructs=True)


def _assignment(node: Shape, field: Parameter) -> Operation:
    parameters = [Parameter.known("self", node), Parameter.known(field.name, field.shape)]
    return Operation(LINKING, parameters, template=f"_0.{field.name} = _1", owner=node_class(node))
