"""Says what kind of bug a faulty version has, and in which function, without giving it away."""

import ast
from itertools import zip_longest

from collaudo.exam.running.statements import DEFINITIONS

# By the syntax that differs. Each is a key of the report's wording.
_KINDS: dict[type[ast.AST], str] = {
    ast.Compare: "bug_comparison",
    ast.BoolOp: "bug_condition",
    ast.If: "bug_condition",
    ast.IfExp: "bug_condition",
    ast.BinOp: "bug_calculation",
    ast.AugAssign: "bug_calculation",
    ast.Subscript: "bug_index",
    ast.Call: "bug_call",
    ast.For: "bug_loop",
    ast.While: "bug_loop",
    ast.Raise: "bug_error",
    ast.Return: "bug_result",
    ast.Assign: "bug_variable",
}


def kind_of_bug(right: str, faulty: str) -> tuple[str, str]:
    """For `age < 18` turned into `age <= 18` in `fee`, that is `("bug_comparison", "fee")`."""
    around = _path_to_difference(code_of(right), code_of(faulty)) or []
    function = ".".join(node.name for node in around if isinstance(node, DEFINITIONS))
    kinds = (_KINDS[type(node)] for node in reversed(around) if type(node) in _KINDS)
    return next(kinds, "bug_other"), function


def code_of(source: str) -> ast.Module:
    """The syntax tree without docstrings, in which a teacher may have described the bug."""
    tree = ast.parse(source)
    for node in ast.walk(tree):
        if isinstance(node, (ast.Module, *DEFINITIONS)) and ast.get_docstring(node) is not None:
            del node.body[0]
    return tree


def _path_to_difference(right: object, faulty: object) -> list[ast.AST] | None:
    """The right version's nodes around the first difference, the outermost first. None if there is none."""
    if isinstance(right, ast.AST) and type(right) is type(faulty):
        pairs = [(value, getattr(faulty, field)) for field, value in ast.iter_fields(right)]
        around = [right]
    elif isinstance(right, list) and isinstance(faulty, list):
        pairs, around = list(zip_longest(right, faulty)), []
    elif isinstance(right, ast.AST):
        return [right]
    else:
        return None if right == faulty and type(right) is type(faulty) else []
    for pair in pairs:
        if (inner := _path_to_difference(*pair)) is not None:
            return around + inner
    return None
