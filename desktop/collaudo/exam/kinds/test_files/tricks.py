"""Finds the plain ways in which an answer can pass a test without being right, so that a person looks."""

import ast

_TESTING = "pytest", "_pytest", "unittest", "doctest"


def line_of_trick(source: bytes) -> int | None:
    """Where the code makes an object that equals everything, or changes the library that runs the tests."""
    if not any(word.encode() in source for word in ("__eq__", *_TESTING)):
        return None  # Most answers need not be parsed.
    try:
        nodes = list(ast.walk(ast.parse(source)))
    except (SyntaxError, ValueError, RecursionError, MemoryError):
        return None
    testing = set().union(*map(_names_from_testing, nodes))
    tricks = (node for node in nodes if _equals_everything(node) or _changes(node, testing))
    return min((getattr(node, "lineno", 1) for node in tricks), default=None)


def _names_from_testing(node: ast.AST) -> set[str]:
    match node:
        case ast.Import(aliases):
            testing = (alias for alias in aliases if alias.name.partition(".")[0] in _TESTING)
            return {alias.asname or alias.name.partition(".")[0] for alias in testing}
        case ast.ImportFrom(str(module), aliases) if module.partition(".")[0] in _TESTING:
            return {alias.asname or alias.name for alias in aliases}
    return set()


def _equals_everything(node: ast.AST) -> bool:
    match node:
        case ast.FunctionDef("__eq__"):
            has_result = any(
                isinstance(each, ast.Return) and _may_be_true(each.value) for each in ast.walk(node)
            )
            return has_result and _ignores_other(node)
        case ast.Assign([ast.Name("__eq__") | ast.Attribute(attr="__eq__")], ast.Lambda() as function):
            return _may_be_true(function.body) and _ignores_other(function)
        case ast.alias("ANY") | ast.Attribute(ast.Name("mock") | ast.Attribute(attr="mock"), "ANY"):
            return True
    return False


def _may_be_true(result: ast.expr | None) -> bool:
    match result:
        case None | ast.Constant(None | False) | ast.Name("NotImplemented"):
            return False
    return True


def _ignores_other(method: ast.FunctionDef | ast.Lambda) -> bool:
    """Whether it never reads what it is compared with."""
    given = method.args
    others = [*given.posonlyargs, *given.args][1:] + ([given.vararg] if given.vararg else [])
    read = {node.id for node in ast.walk(method) if isinstance(node, ast.Name)}
    return read.isdisjoint(other.arg for other in others)


def _changes(node: ast.AST, names: set[str]) -> bool:
    """Whether it assigns to an attribute of something that one of these names leads to."""
    match node:
        case ast.Attribute(owner, _, ast.Store()) | ast.Call(ast.Name("setattr"), [owner, *_]):
            while isinstance(owner, ast.Attribute):
                owner = owner.value
            return isinstance(owner, ast.Name) and owner.id in names
    return False
