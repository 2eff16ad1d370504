"""Finds the members that code gets by a name which it puts together: `getattr(self, f"do_{verb}")`."""

import ast
import re
from collections.abc import Iterable

_HOLE = r"(\w+)"
_PLACEHOLDER = re.compile(r"%s|\{\w*\}")


def dispatched(function: ast.AST, names: Iterable[str]) -> dict[str, list[str]]:
    """Those of `names` that the function may put together, each with the texts that would lead to it.

    With `f"do_{verb}"`, the method `do_go_on` gives "go_on" and "go-on".
    """
    patterns = filter(None, dict.fromkeys(map(_pattern, ast.walk(function))))
    found = {}
    for pattern in patterns:
        if _HOLE in pattern and re.fullmatch(r"\w{2,}", pattern.replace(_HOLE, "")):
            for match in filter(None, map(re.compile(pattern).fullmatch, names)):
                found[match[0]] = [text for part in match.groups() for text in (part, part.replace("_", "-"))]
    return found


def _pattern(node: ast.AST) -> str:
    """A regular expression for the texts that an expression puts together. Empty for any other node."""
    match node:
        case ast.Constant(str(text)):
            return _HOLE.join(map(re.escape, _PLACEHOLDER.split(text)))
        case ast.JoinedStr(parts):
            return "".join(_pattern(part) or _HOLE for part in parts)
        case ast.BinOp(left, ast.Add(), right):
            return (_pattern(left) or _HOLE) + (_pattern(right) or _HOLE)
    return ""
