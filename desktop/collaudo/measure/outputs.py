"""The metric "Outputs": the kinds of result, such as negative, zero and positive, that each type has."""

import ast
from collections import deque
from decimal import Decimal
from enum import Enum
from fractions import Fraction
from typing import Any

OUTPUT = "output"

_SIZED = (
    "str bytes bytearray list tuple set frozenset dict deque defaultdict OrderedDict Counter List Tuple Set "
    "FrozenSet Dict Deque DefaultDict Sequence MutableSequence Mapping MutableMapping Collection"
)
_SIZED_TYPES: tuple[Any, ...] = str, list, dict, tuple, bytes, set, frozenset, bytearray, deque
_KINDS = {
    "bool": ["true", "false"],
    **dict.fromkeys(("int", "float", "Decimal", "Fraction"), ["negative", "zero", "positive"]),
    **dict.fromkeys(_SIZED.split(), ["empty", "not empty"]),
    **dict.fromkeys(("Any", "object"), ["None", "not None"]),
    **dict.fromkeys(("NoReturn", "Never"), []),
}


def _last_name(node: ast.expr) -> str:
    """`List` for both `List` and `typing.List`."""
    if isinstance(node, ast.Name):
        return node.id
    return node.attr if isinstance(node, ast.Attribute) else ""


def enum_members(tree: ast.Module) -> dict[str, list[str]]:
    """The kinds of each enum that the module defines, such as `{"Colour": [".RED", ".BLUE"]}`."""
    return {
        node.name: [
            f".{target.id}"
            for member in node.body
            if isinstance(member, ast.Assign)
            for target in member.targets
            if isinstance(target, ast.Name) and not target.id.startswith("_")
        ]
        for node in tree.body
        if isinstance(node, ast.ClassDef)
        and any(_last_name(b).endswith(("Enum", "Flag")) for b in node.bases)
    }


def allowed_kinds(annotation: ast.expr, enums: dict[str, list[str]]) -> list[str]:
    """The kinds that a return annotation allows: `bool | None` gives `["true", "false", "None"]`.

    `None` alone gives nothing, since such a function has no results to tell apart.
    """
    kinds = list(dict.fromkeys(_allowed(annotation, enums)))
    return [] if kinds == ["None"] else kinds


def _allowed(node: ast.expr, enums: dict[str, list[str]]) -> list[str]:
    match node:
        case ast.Constant(None):
            return ["None"]
        case ast.Constant(str(text)):
            try:
                return _allowed(ast.parse(text.strip(), mode="eval").body, enums)
            except (SyntaxError, ValueError):
                return []
        case ast.BinOp(left, ast.BitOr(), right):
            return _allowed(left, enums) + _allowed(right, enums)
        case ast.Subscript(origin, inside):
            arguments = inside.elts if isinstance(inside, ast.Tuple) else [inside]
            match _last_name(origin):
                case "Optional":
                    return [*_allowed(inside, enums), "None"]
                case "Union":
                    return [kind for argument in arguments for kind in _allowed(argument, enums)]
                case "Annotated":
                    return _allowed(arguments[0], enums)
                case "TypeGuard" | "TypeIs":
                    return _KINDS["bool"]
                case "Literal":
                    return [
                        kinds_of(a.value)[0] if isinstance(a, ast.Constant) else "not None" for a in arguments
                    ]
                case "tuple" | "Tuple" if arguments and ast.unparse(arguments[-1]) != "...":
                    return ["not empty"]
            return _allowed(origin, enums)
    name = _last_name(node)
    return enums.get(name) or _KINDS.get(name, ["not None"])


def kinds_of(value: Any) -> list[str]:
    """The kinds of a value, most specific first: -3 gives `["negative", "not None"]`. Runs no user's code."""
    kind = type(value)
    if value is None:
        return ["None"]
    if kind is bool:
        return ["true" if value else "false", "not None"]
    found = []
    if issubclass(kind, Enum):
        # A member that `__new__` is still making has no name yet.
        if name := vars(value).get("_name_"):
            found.append(f".{name}")
    elif kind is int or kind is float or kind is Fraction or (kind is Decimal and not value.is_nan()):
        if value == 0:
            found.append("zero")
        elif value > 0:
            found.append("positive")
        elif value < 0:  # NaN is none of the three
            found.append("negative")
    elif issubclass(kind, _SIZED_TYPES):
        for sized in _SIZED_TYPES:
            if issubclass(kind, sized):
                return ["not empty" if sized.__len__(value) else "empty", "not None"]
    return [*found, "not None"]
