"""Turns a model's doctests into a test file, in which each docstring is a test of the answer."""

import ast
import doctest
import sys
from collections.abc import Iterator
from contextlib import suppress
from types import ModuleType

from collaudo.exam.running.statements import DEFINITIONS

_TEST = """
def test_{number}():
    {name!r}
    check_docstring({docstring!r}, answer, {imports!r})
"""


def as_test_file(model: ast.Module, module: str) -> str:
    """The examples may use what the model imports from the standard library."""
    imports = "\n".join(ast.unparse(node) for node in model.body if _is_standard_import(node))
    tests = (
        _TEST.format(number=number, name=name or module, docstring=docstring, imports=imports)
        for number, (name, docstring) in enumerate(_docstrings(model, ""))
    )
    head = f"from importlib import import_module\nfrom {__name__} import check_docstring\n"
    return f"{head}answer = import_module({module!r})\n{''.join(tests)}"


def names_with_examples(model: ast.Module) -> set[str]:
    return {name.partition(".")[0] for name, _ in _docstrings(model, "") if name}


def code_of_examples(model: ast.Module) -> ast.Module:
    """All the examples as one module, to see what they import and which files they name."""
    body: list[ast.stmt] = []
    for _, docstring in _docstrings(model, ""):
        for line in docstring.split("\n"):
            with suppress(SyntaxError, ValueError):
                body += ast.parse(line.partition(">>> ")[2]).body
    return ast.Module(body, [])


def _docstrings(node: ast.Module | ast.stmt, name: str) -> Iterator[tuple[str, str]]:
    """Students need not have the model's private helpers, so their examples are left out."""
    assert isinstance(node, (ast.Module, *DEFINITIONS))
    if ">>>" in (docstring := ast.get_docstring(node) or ""):
        yield name, docstring
    for inner in node.body if isinstance(node, ast.Module | ast.ClassDef) else ():
        if isinstance(inner, DEFINITIONS) and (not inner.name.startswith("_") or inner.name.endswith("__")):
            yield from _docstrings(inner, f"{name}.{inner.name}".lstrip("."))


def _is_standard_import(node: ast.stmt) -> bool:
    match node:
        case ast.Import(aliases):
            return all(alias.name.partition(".")[0] in sys.stdlib_module_names for alias in aliases)
        case ast.ImportFrom(str(module), _, 0):
            return module.partition(".")[0] in sys.stdlib_module_names
    return False


def check_docstring(docstring: str, answer: ModuleType, imports: str) -> None:
    """Runs in the answer's process. Raises for the first example that fails."""
    names: dict[str, object] = {}
    exec(imports, names)
    test = doctest.DocTestParser().get_doctest(docstring, names | vars(answer), "", None, 0)
    try:
        doctest.DebugRunner(verbose=False, optionflags=doctest.ELLIPSIS).run(test)
    except doctest.DocTestFailure as failure:
        difference = doctest.OutputChecker().output_difference(failure.example, failure.got, 0)
        raise AssertionError(f"\n>>> {failure.example.source}{difference}") from None
    except doctest.UnexpectedException as failure:
        error = failure.exc_info[1]
        assert error
        error.add_note(f">>> {failure.example.source.strip()}")
        raise error from error.__context__
