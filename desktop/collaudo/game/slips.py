"""A beginner's slips, in plain words: those that pytest passes over in silence, and those that it reports."""

import ast
import re
from collections.abc import Iterator

from collaudo.base.language import phrase, tr

_Function = ast.FunctionDef | ast.AsyncFunctionDef

# By how pytest's message begins.
_REMEDIES = {
    r"fixture '(?P<name>\w+)' not found": phrase(
        "A plain test takes no parameters: remove `{name}` from the brackets after its name."
    ),
    r"NameError: name '(?P<name>\w+)'": phrase(
        "Check how `{name}` is spelt, and that it is imported or made in this test. Text needs quotes."
    ),
    r"TypeError: .*\(\) (missing|takes) \d+ ": phrase(
        "Compare the call with its `def`. To make an object, put brackets after the name of its class."
    ),
    r"(Failed: )?DID NOT RAISE": phrase(
        "Nothing in the `with` block raised that exception. Look at the `if` above the `raise`."
    ),
    r"assert .*\d\.\d{12,}": phrase(
        "Decimal numbers are rarely exact. Compare them like this: `x == pytest.approx(0.33, abs=0.01)`"
    ),
    r".*OSError\(28,": phrase("The disk is full, which is no fault of your tests. Free some space."),
}


def remedy(message: str, source: str) -> str:
    """What to do about a test of `source` that failed with `message`, if it is a well-known slip."""
    for pattern, advice in _REMEDIES.items():
        if found := re.match(pattern, message):
            return tr(advice, **found.groupdict())
    if (found := re.match(r"(?:\w+\.)*(\w+)(:|$)", message)) and re.search(rf"raise {found[1]}\b", source):
        return tr(
            "If the code is right to refuse this, put the call under `with pytest.raises({name}):`",
            name=found[1],
        )
    return ""


def oversights(tests: str) -> dict[int, str]:
    """By line, what looks like a test or a check and is none."""
    try:
        tree = ast.parse(tests)
        return dict(sorted([*_misnamed(tree, tests), *_hidden(tree), *_idle(tree, tests)]))
    except (SyntaxError, ValueError, RecursionError, MemoryError):
        return {}


def _functions(body: list[ast.stmt]) -> list[_Function]:
    return [node for node in body if isinstance(node, _Function)]


def _is_unused(function: _Function, tests: str) -> bool:
    return len(re.findall(rf"\b{function.name}\b", tests)) == 1


def _misnamed(tree: ast.Module, tests: str) -> Iterator[tuple[int, str]]:
    for function in _functions(tree.body):
        if function.name.startswith(("test", "setup", "setUp", "teardown", "tearDown")):
            continue
        checks = any(isinstance(node, ast.Assert | ast.With) for node in ast.walk(function))
        if checks and not function.decorator_list and _is_unused(function, tests):
            yield function.lineno, tr("This never runs: to be a test, its name must start with test_.")


def _hidden(tree: ast.Module) -> Iterator[tuple[int, str]]:
    classes = [node for node in tree.body if isinstance(node, ast.ClassDef)]
    for body in tree.body, *(each.body for each in classes):
        last = {function.name: function.lineno for function in _functions(body)}
        for function in _functions(body):
            if function.name.startswith("test") and (line := last[function.name]) != function.lineno:
                note = tr(
                    "This test never runs: the one on line {line} has the same name. Rename one of them.",
                    line=line,
                )
                yield function.lineno, note


def _idle(outer: ast.Module | ast.stmt, tests: str) -> Iterator[tuple[int, str]]:
    # Only statements are visited: the colours wait for this.
    for node in (*getattr(outer, "body", ()), *getattr(outer, "orelse", ())):
        match outer, node:
            case ast.Module(), ast.Assert():
                yield node.lineno, tr("This check is in no test. Indent it under a line like def test_it():")
            case ast.FunctionDef(), ast.FunctionDef(name) if name.startswith("test") and _is_unused(
                node, tests
            ):
                note = tr("This test never runs: it is inside another. Select it and press Shift+Tab.")
                yield node.lineno, note
            case ast.With(), ast.Expr():
                pass  # Under pytest.raises, a comparison may be what is tested.
            case _, ast.Expr(ast.Compare()):
                yield node.lineno, tr("This compares, but checks nothing. Put assert in front of it.")
            case _, ast.Assert(ast.Tuple([_, *_])):
                yield node.lineno, tr("This is always true. Remove the brackets: assert result == expected")
            case _:
                yield from _idle(node, tests)
