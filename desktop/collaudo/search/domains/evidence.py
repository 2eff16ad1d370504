"""What is known of a function before its domain is: its code, its examples, and what a call of it shows."""

import ast
from collections.abc import Callable, Sequence
from dataclasses import dataclass
from functools import cached_property
from typing import Any, NamedTuple

from collaudo.search.domains.domain import InputDomain
from collaudo.search.domains.places import Arguments
from collaudo.search.shapes import ANY, Shape, union
from collaudo.values import Value

_LONGEST_RECORD = 4


class CallTrial(NamedTuple):
    """How one call went."""

    is_meant: bool
    """False for a crash, a hang, or anything else that the author cannot have intended."""
    result: Value
    """All that a caller sees of it. Two calls did the same if their results are equal."""
    reached: frozenset[int] = frozenset()
    """The pieces of code that ran."""


Run = Callable[[Arguments], CallTrial]


@dataclass
class Evidence:
    name: str
    domain: InputDomain
    """The types, the examples and the code's constants, with no conditions yet."""
    code: Sequence[ast.FunctionDef]
    """The function, and then those that it calls."""
    docstring: str = ""

    @cached_property
    def nodes(self) -> list[ast.AST]:
        return [node for function in self.code for node in ast.walk(function)]

    @cached_property
    def names(self) -> set[str]:
        """Of the variables, functions and methods that the code uses."""
        names = {node.id for node in self.nodes if isinstance(node, ast.Name)}
        return names | {node.attr for node in self.nodes if isinstance(node, ast.Attribute)}

    @cached_property
    def takes_any_length(self) -> bool:
        """Whether the code loops, slices, asks for a length or calls itself."""
        signs = ast.For | ast.While | ast.comprehension | ast.Slice
        return bool({self.name, "len"} & self.names) or any(isinstance(node, signs) for node in self.nodes)

    @cached_property
    def subscripts(self) -> set[str]:
        """The variables that stand alone in square brackets."""
        inside = (node.slice for node in self.nodes if isinstance(node, ast.Subscript))
        return {node.id for node in inside if isinstance(node, ast.Name)}

    @cached_property
    def with_base_case(self) -> set[str]:
        """The variables for which an `if` singles out the smallest values, as in `if n < 2`."""
        tests = (node.test for node in self.nodes if isinstance(node, ast.If | ast.IfExp))
        names = set()
        for node in (part for test in tests for part in ast.walk(test)):
            match node:
                case ast.Compare(ast.Name(name), [ast.Lt() | ast.LtE()], [ast.Constant(1 | 2)]):
                    names.add(name)
        return names


def shape_of(values: Sequence[Any], is_inner: bool = False) -> Shape:
    """The narrowest shape that holds all these values. It is `ANY` where they show nothing.

    Two kinds are added to those of `Shape`: a "row" is a list with fields, as ["Ada", 36] is, and "seen"
    stands for values that can only be taken from the examples, such as functions.
    """
    shapes = []
    for cls in dict.fromkeys(map(type, values)):
        alike: list[Any] = [value for value in values if type(value) is cls]
        if cls is tuple and _are_records(alike, is_inner):
            shapes.append(Shape("tuple", tuple(shape_of(field, True) for field in zip(*alike, strict=True))))
        elif cls is list and is_inner and _are_records(alike, True) and _mixes_text(alike[0]):
            shapes.append(Shape("row", tuple(shape_of(field, True) for field in zip(*alike, strict=True))))
        elif cls in (list, tuple, set, frozenset):
            # Lists and tuples that are passed for the same parameter hold the same things.
            holders = [value for value in values if type(value) in (list, tuple, set, frozenset)]
            items = shape_of([item for holder in holders for item in holder], True)
            shapes.append(Shape("sequence" if cls is tuple else cls.__name__, (items,)))
        elif cls is dict:
            shapes.append(_dict_shape(alike))
        elif cls in (bool, int, float, str):
            shapes.append(Shape(cls.__name__))
        else:
            shapes.append(Shape("none" if alike[0] is None else "seen"))
    return union(*shapes) if shapes else ANY


def _are_records(rows: Sequence[Any], is_inner: bool) -> bool:
    """Whether each position has a meaning of its own, as in ("Ada", 36) or the point (3, 4)."""
    if len(set(map(len, rows))) > 1 or not rows[0]:
        return False
    if _mixes_text(rows[0]):
        return len({tuple(isinstance(field, str) for field in row) for row in rows}) == 1
    if isinstance(rows[0][0], list | tuple | dict) and not is_inner:
        return False
    return len(rows[0]) <= _LONGEST_RECORD and (is_inner or (len(rows) > 1 and len(rows[0]) == 2))


def _mixes_text(row: Sequence[Any]) -> bool:
    return len({isinstance(field, str) for field in row}) > 1


def _dict_shape(dicts: Sequence[dict[Any, Any]]) -> Shape:
    keys = tuple(dicts[0])
    has_fixed_keys = all(set(one) == set(keys) for one in dicts) and all(type(key) is str for key in keys)
    is_mixed = len({type(value) for value in dicts[0].values()}) > 1
    if keys and has_fixed_keys and (is_mixed or len({repr(one) for one in dicts}) > 2):
        return Shape("record", tuple(shape_of([one[key] for one in dicts], True) for key in keys), keys)
    values = [value for one in dicts for value in one.values()]
    return Shape("dict", (shape_of([key for one in dicts for key in one], True), shape_of(values, True)))
