"""Gathers what a module says about a function's input, for `search.domains` to make a domain of."""

import ast
import math
from typing import Any

from collaudo.properties.sources import Sources
from collaudo.search.catalog import Catalog
from collaudo.search.domains import Evidence, InputDomain
from collaudo.search.domains.places import COLLECTION_TYPES
from collaudo.search.shapes import Operation, Shape

_SCALAR_TYPES: dict[str, tuple[type, ...]] = {
    "none": (type(None),),
    "bool": (bool,),
    "int": (int,),
    "any": (int,),
    "float": (int, float),
    "str": (str,),
}


def evidence_of(operation: Operation, domain: InputDomain, sources: Sources) -> Evidence:
    documentation = "\n\n".join([operation.documented, *notes_on(operation.name, sources)])
    return Evidence(operation.name, domain, sources.functions_reached(operation.name), documentation)


def notes_on(name: str, sources: Sources) -> list[str]:
    """The module's docstring and loose texts, if it has no other function that they could be about."""
    body = sources.tree.body
    defined = {node.name for node in body if isinstance(node, ast.FunctionDef)}
    is_alone = defined - {"main"} <= set(sources.names_reached(name))
    return loose_texts(sources.tree) if is_alone and name in defined else []


def loose_texts(module: ast.Module) -> list[str]:
    values = (node.value for node in module.body if isinstance(node, ast.Expr))
    return [one.value for one in values if isinstance(one, ast.Constant) and isinstance(one.value, str)]


def constants_of(operation: Operation, catalog: Catalog) -> tuple[int | float | str, ...]:
    found = catalog.constants(operation)
    return tuple(dict.fromkeys([*found.numbers, *found.texts, *found.separators]))


def fits(value: Any, shape: Shape) -> bool:
    """Whether a value is of this plain shape. No shape has infinite numbers."""
    kind, items = shape.kind, shape.items
    if kind == "union":
        return any(fits(value, member) for member in items)
    if kind in _SCALAR_TYPES:
        return type(value) in _SCALAR_TYPES[kind] and (type(value) is not float or math.isfinite(value))
    if kind in COLLECTION_TYPES:
        is_of_kind = type(value) is COLLECTION_TYPES[kind]
        return is_of_kind and all(fits(item, items[0]) for item in value)
    if kind in ("tuple", "row"):
        return type(value) in (tuple, list) and len(value) == len(items) and all(map(fits, value, items))
    if type(value) is not dict:
        return False
    if kind == "record":
        return set(value) == set(shape.keys) and all(map(fits, map(value.get, shape.keys), items))
    return kind == "dict" and all(fits(key, items[0]) and fits(value[key], items[1]) for key in value)
