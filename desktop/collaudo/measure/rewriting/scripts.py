"""Tells the statements outside functions that do work from those that only define something.

Imports, functions, classes and constants are definitions. A call, a loop or an `if` does work, and so does an
assignment whose value such a statement uses, as `age = int(input())` does before `print(age)`.
"""

import ast

_ASSIGNMENTS = ast.Assign, ast.AnnAssign
_CODE_HOLDERS = ast.FunctionDef, ast.AsyncFunctionDef, ast.ClassDef
_WORK = (
    ast.AugAssign, ast.Assert, ast.Raise, ast.If, ast.For, ast.While, ast.With, ast.Try, ast.TryStar,
    ast.Match,
)  # fmt: skip
_MAIN_TESTS = "__name__ == '__main__'", "'__main__' == __name__"
_TYPING_TESTS = "TYPE_CHECKING", "typing.TYPE_CHECKING"


def is_main_guard(node: ast.stmt) -> bool:
    """Whether it is `if __name__ == "__main__":`."""
    return isinstance(node, ast.If) and _simple_test(node) in _MAIN_TESTS


def is_skipped_by_import(node: ast.stmt) -> bool:
    """Whether it is that, or `if TYPE_CHECKING:`."""
    return isinstance(node, ast.If) and _simple_test(node) in (*_MAIN_TESTS, *_TYPING_TESTS)


def _simple_test(node: ast.If) -> str:
    match node.test:
        case ast.Name(name):
            return name
        case ast.Attribute(ast.Name()) | ast.Compare(
            ast.Name("__name__") | ast.Constant(), [ast.Eq()], [ast.Name() | ast.Constant()]
        ):
            return ast.unparse(node.test)
    return ""


def working_statements(module: ast.Module) -> set[ast.stmt]:
    """In a file with no function and no class, so is every assignment that works its value out."""
    is_all_script = not any(isinstance(node, _CODE_HOLDERS) for node in module.body)
    working, used = set(), set[str]()
    for node in reversed(module.body):
        if isinstance(node, _ASSIGNMENTS):
            # `__all__`, `__version__` and the like describe the module.
            assigned = {name for name in _names(node, ast.Store) if not name.startswith("__")}
            works = bool(assigned if is_all_script and not _is_literal(node.value) else assigned & used)
        elif isinstance(node, ast.Expr):
            works = not isinstance(node.value, ast.Constant)
        else:
            works = isinstance(node, _WORK) and not is_skipped_by_import(node)
        if works:
            working.add(node)
            used |= _names(node, ast.Load) | _names(node, ast.Store)
    return working


def _is_literal(value: ast.expr | None) -> bool:
    """Whether it is written out, as a setting or a table of numbers is."""
    return not value or not any(isinstance(part, ast.Name | ast.BinOp) for part in ast.walk(value))


def _names(node: ast.AST, use: type[ast.expr_context]) -> set[str]:
    return {part.id for part in ast.walk(node) if isinstance(part, ast.Name) and isinstance(part.ctx, use)}
