"""Puts a condition or a literal into the words of a test's name: `x < 0` is "when_x_is_negative"."""

import ast
import re

from collaudo.generate.spelling import snake_case
from collaudo.measure.plan import Branch
from collaudo.measure.results import GapKind

_RELATIONS: dict[type, tuple[str, str]] = {
    ast.Lt: ("less_than", "at_least"), ast.LtE: ("at_most", "more_than"), ast.Gt: ("more_than", "at_most"),
    ast.GtE: ("at_least", "less_than"), ast.Eq: ("is", "is_not"), ast.NotEq: ("is_not", "is"),
    ast.Is: ("is", "is_not"), ast.IsNot: ("is_not", "is"), ast.In: ("in", "not_in"),
    ast.NotIn: ("not_in", "in"),
}  # fmt: skip
_AGAINST_ZERO = {
    "less_than": "is_negative",
    "more_than": "is_positive",
    "at_most": "is_not_positive",
    "at_least": "is_not_negative",
}
_SIGNS = {
    "+": "plus", "-": "dash", "*": "star", "/": "slash", "(": "open_paren", ")": "close_paren", "=": "equals",
    " ": "space", ",": "comma", ".": "dot", ":": "colon", "\n": "newline", "\t": "tab", "#": "hash",
    "": "empty", "?": "question_mark", '"': "quote", "'": "quote", "\\": "backslash", "%": "percent",
}  # fmt: skip
_OPERATORS: dict[type, str] = {ast.Add: "plus", ast.Sub: "minus", ast.Mult: "times", ast.Mod: "mod"}
_ADJECTIVE = re.compile(r"(is|has|can)_\w+|\w*(frozen|open|ed|full|empty|ready|done|over|valid|ive|ble)")


def branch_phrase(branch: Branch, brief: bool = False) -> str:
    """The condition under which a branch is taken, or "". `brief` leaves out arithmetic."""
    try:
        node = ast.parse(f"({branch.code})", mode="eval").body
    except SyntaxError:
        return ""
    holds = branch.lack in (GapKind.TRUE, GapKind.MATCH, GapKind.ENTER)
    while isinstance(node, ast.UnaryOp) and isinstance(node.op, ast.Not):
        node, holds = node.operand, not holds
    match node:
        case ast.Constant():
            return ""
        case ast.Compare(left, [operator], [right]):
            while brief and isinstance(left, ast.BinOp):
                left = left.left
            while brief and isinstance(right, ast.BinOp):
                right = right.left
            when_true, when_false = _RELATIONS[type(operator)]
            relation = when_true if holds else when_false
            words = [_words(left), relation, _words(right)]
            if words[0] == words[2]:
                words[2] = "same" if relation.startswith("is") else "other"
            if words[2] == "zero" and relation in _AGAINST_ZERO:
                words[1:] = [_AGAINST_ZERO[relation]]
        case ast.Compare(_, _, [middle, _]) if not isinstance(middle, ast.Constant):
            words = [_words(middle), "in_range" if holds else "out_of_range"]
        case ast.Call(ast.Name("isinstance"), [value, kinds]):
            words = [_words(value), "is" if holds else "is_not", _words(kinds)]
        case ast.Name() | ast.Attribute() if not _ADJECTIVE.fullmatch(_words(node)):
            return f"{'with' if holds else 'without'}_{_words(node)}"
        case _:
            words = [_words(node)] if holds else ["not", _words(node)]
    return f"when_{'_'.join(words)}" if all(words) else ""


def literal_phrase(value: object) -> str:
    """A literal in words, or "" if it is too long: -2.5 is "minus_2_point_5"."""
    if isinstance(value, str):
        plain = re.fullmatch(r"[A-Za-z0-9_ ]{1,14}", value) and value.strip("_ ")
        return _SIGNS.get(value, "_".join(value.lower().split()).strip("_") if plain else "")
    if value is None or isinstance(value, bool):
        return str(value).lower()
    if (
        isinstance(value, int | float)
        and not abs(value) >= 1e7
        and re.fullmatch("[^e]{1,6}", text := f"{value:g}")
    ):
        return "zero" if value == 0 else text.replace("-", "minus_").replace(".", "_point_")
    return ""


def _words(node: ast.expr) -> str:
    """An expression in a few words, or "" if it cannot be: `len(items)` is "items_length"."""
    parts: list[str]
    match node:
        case ast.Name(name) | ast.Attribute(_, name):
            return snake_case(name)
        case ast.Constant(value):
            return literal_phrase(value)
        case ast.UnaryOp(ast.USub(), operand):
            parts = ["minus", _words(operand)]
        case ast.Subscript(_, ast.Constant(str(key))):
            return literal_phrase(key)
        case ast.Call(ast.Name("Decimal"), [ast.Constant(str(digits))]):
            return digits.replace(".", "_point_").replace("-", "minus_")
        case ast.Subscript(value):
            parts = [_words(value), "item"]
        case ast.BinOp(left, operator, right):
            parts = [_words(left), _OPERATORS.get(type(operator), ""), _words(right)]
        case ast.Call(ast.Name("len"), [value]):
            parts = [_words(value), "length"]
        case ast.Call(ast.Attribute(ast.Name("self"), name)):
            return snake_case(name)
        case ast.Call(ast.Attribute(value, name), arguments):
            parts = [_words(value), snake_case(name), *filter(None, map(_words, arguments[:1]))]
        case ast.Call(ast.Name(name), arguments):
            parts = [snake_case(name), *filter(None, map(_words, arguments[:1]))]
        case ast.Tuple([first, *_]) | ast.BinOp(first):
            return _words(first)
        case _:
            return ""
    return "_".join(parts) if all(parts) else ""
