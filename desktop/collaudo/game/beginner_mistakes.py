"""Advice on beginners' mistakes in tests: those that pytest reports, and those that it silently ignores."""

import ast
import re
from collections.abc import Iterator
from functools import lru_cache

from collaudo.base.language import phrase, tr

_Function = ast.FunctionDef | ast.AsyncFunctionDef

_LONGEST_READ = 600
_GAVE = phrase("`{call}` gave `{got}`, but your test expects `{wanted}`.")
_WHERE = r"\n(.*\n)*? \+  where (?P=got) = (<.*>\.)?(?P<call>.+)"

# By how the message begins. The first that fits is used.
_REMEDIES = {
    r"SyntaxError: expected '[:(]'": phrase(
        "A test begins like this, with no space in its name: `def test_a_child_pays_4():` "
        "Lines with `with`, `if` or `for` also end in a colon."
    ),
    r"IndentationError: expected an indented": phrase(
        "What belongs under a colon is indented. Put the cursor in front of this line and press Tab."
    ),
    r"IndentationError|TabError": phrase(
        "Line this up with the line above. Tab moves it to the right, and Shift+Tab to the left."
    ),
    r"SyntaxError: invalid character '[“”‘’]": phrase("Type the quotes again: curly ones are not Python's."),
    r"SyntaxError": phrase("Check that brackets and quotes come in pairs. To compare, write `==`, not `=`."),
    r"EOFError(.|\n)*: in <module>": phrase(
        "The file starts to run as soon as it is imported. In your own editor, indent the lines that "
        'are in no function under `if __name__ == "__main__":`, save, and press GIOCA again.'
    ),
    r"fixture '(?P<name>\w+)' not found": phrase(
        "A plain test takes no parameters: remove `{name}` from the brackets after its name."
    ),
    r"NameError: name '(?P<name>\w+)'": phrase(
        "Check how `{name}` is spelt, and that it is imported or made in this test. Text needs quotes."
    ),
    r"(AttributeError: .* has no attribute|ImportError: cannot import name) '(?P<name>\w+)'": phrase(
        "Look in the code on the right for how `{name}` is spelt."
    ),
    r"TypeError: .*\(\) (missing|takes) \d+ ": phrase(
        "Compare the call with its `def`. To make an object, put brackets after the name of its class."
    ),
    r"TypeError: .*('str' and '(int|float)'|'(int|float)' and 'str')": phrase(
        "A number is written without quotes: `8`, not `'8'`."
    ),
    r"(Failed: )?DID NOT RAISE": phrase(
        "Nothing in the `with` block raised that exception. Look at the `if` above the `raise`."
    ),
    r"assert .*\d\.\d{12,}": phrase(
        "Decimal numbers are rarely exact. Compare them like this: `x == pytest.approx(0.33, abs=0.01)`"
    ),
    r"assert (?P<name>\w+) .*\n \+  where (?P=name) = .*\.(?P=name)\b": phrase(
        "This names `{name}` without calling it. Put brackets after it: `{name}()`"
    ),
    rf"assert (?P<got>.+) == (?P<wanted>.+){_WHERE}": _GAVE,
    rf"assert (?P<wanted>.+) == (?P<got>.+){_WHERE}": _GAVE,
    r".*OSError\(28,": phrase("The disk is full, which is no fault of your tests. Free some space."),
}


def remedy(message: str, source: str) -> str:
    """What to do about a test of `source` that failed with `message`, if it is a well-known mistake."""
    for pattern, advice in _REMEDIES.items():
        if found := re.match(pattern, message[:_LONGEST_READ]):
            return tr(advice, **found.groupdict())
    if (found := re.match(r"(?:\w+\.)*(\w+)(:|$)", message)) and re.search(rf"raise {found[1]}\b", source):
        return tr(
            "If the code is right to refuse this, put the call under `with pytest.raises({name}):`",
            name=found[1],
        )
    return ""


@lru_cache(maxsize=1)
def parsed_tests(tests: str) -> ast.Module:
    """An empty tree if the tests are not valid Python. Running them will report that."""
    try:
        return ast.parse(tests)
    except (SyntaxError, ValueError, RecursionError, MemoryError):
        return ast.Module([], [])


def oversights(tests: str) -> dict[int, str]:
    """By line, notes on code that looks like a test or a check but is not, like `x == 1` without assert."""
    tree = parsed_tests(tests)
    try:
        found = [*_misnamed_tests(tree, tests), *_shadowed_tests(tree), *_checks_without_effect(tree, tests)]
    except RecursionError:
        return {}
    return dict(sorted(found))


def _functions(body: list[ast.stmt]) -> list[_Function]:
    return [node for node in body if isinstance(node, _Function)]


def _is_unused(function: _Function, tests: str) -> bool:
    return len(re.findall(rf"\b{function.name}\b", tests)) == 1


def _misnamed_tests(tree: ast.Module, tests: str) -> Iterator[tuple[int, str]]:
    for function in _functions(tree.body):
        if function.name.startswith(("test", "setup", "setUp", "teardown", "tearDown")):
            continue
        checks = any(isinstance(node, ast.Assert | ast.With) for node in ast.walk(function))
        if checks and not function.decorator_list and _is_unused(function, tests):
            yield function.lineno, tr("This never runs: to be a test, its name must start with test_.")


def _shadowed_tests(tree: ast.Module) -> Iterator[tuple[int, str]]:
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


def _checks_without_effect(outer: ast.Module | ast.stmt, tests: str) -> Iterator[tuple[int, str]]:
    # Only statements are visited, not expressions, since the result of a GIOCA waits for this.
    for node in (*getattr(outer, "body", ()), *getattr(outer, "orelse", ())):
        match outer, node:
            case ast.Module(), ast.Assert():
                yield node.lineno, tr("This check is in no test. Indent it under a line like def test_it():")
            case ast.FunctionDef(), ast.FunctionDef(name) if name.startswith("test") and _is_unused(
                node, tests
            ):
                note = tr("This test never runs: it is inside another. Select it and press Shift+Tab.")
                yield node.lineno, note
            case ast.FunctionDef(name), ast.Return(ast.Compare()) if name.startswith("test"):
                yield node.lineno, tr("This checks nothing. Write assert in place of return.")
            case ast.With(
                [ast.withitem(ast.Call(ast.Attribute(attr="raises")))], [*_, ast.Expr(), last]
            ), ast.Assert() if node is last:
                note = tr(
                    "This is skipped if a line above it raises. Move it out of the with block: Shift+Tab."
                )
                yield node.lineno, note
            case ast.With(), ast.Expr():
                pass  # Under pytest.raises, a comparison may be what is tested.
            case _, ast.Expr(ast.Compare()):
                yield node.lineno, tr("This compares, but checks nothing. Put assert in front of it.")
            case _, ast.Assert(ast.Tuple([_, *_])):
                yield node.lineno, tr("This is always true. Remove the brackets: assert result == expected")
            case _, ast.Assert(ast.Call(), ast.Constant(int() | float())):
                yield node.lineno, tr("What follows the comma is only a message. To compare, write ==")
            case _:
                yield from _checks_without_effect(node, tests)
