"""Finds the example calls that a module shows: in its doctests and in its top-level code."""

import ast
import doctest
import re
import textwrap
from collections import defaultdict
from collections.abc import Iterator
from contextlib import suppress
from itertools import chain
from typing import Any

from collaudo.search.study.module_variables import Function

Example = tuple[list[Any], dict[str, Any]]  # the arguments, by position and by keyword

# Markdown puts code between fences, and reStructuredText indents it after a line with "::".
_BLOCKS = re.compile(r"```\w*\n(?s:(.*?))```|::[ \w]*\n((?:[ \t].*\n|\n)*(?:[ \t].*)?)")
_PROSE = re.compile(r'"""(?s:.*?)"""|#.*')
_QUOTED = re.compile(r"""(?<![\w:`])(``?|'|")([^`'"\n]{1,60})\1(?!\w)""")


def examples_in(tree: ast.Module) -> defaultdict[str, list[Example]]:
    """The calls with literal arguments, by function name: `>>> f(1, x=2)` gives `([1], {"x": 2})`."""
    scripts = [
        _doctest_statements(ast.get_docstring(node) or "")
        for node in ast.walk(tree)
        if isinstance(node, ast.Module | ast.ClassDef | Function)
    ]
    top = [one for node in tree.body for one in (node.body if isinstance(node, ast.If) else [node])]
    scripts.append([node for node in top if isinstance(node, ast.Expr | ast.Assign | ast.Assert)])
    examples = defaultdict(list)
    for name, example in chain.from_iterable(map(_calls, scripts)):
        examples[name].append(example)
    return examples


def scripts_in(text: str, examples_only: bool) -> list[list[ast.stmt]]:
    """The code in a text. For Python, that is its statements and the examples of each docstring.

    `examples_only` leaves out the statements, but for those under `if __name__ == "__main__":`.
    """
    try:
        tree = ast.parse(text)
    except (SyntaxError, ValueError):
        return [_code_in(text)]
    documented = (node for node in ast.walk(tree) if isinstance(node, ast.Module | ast.ClassDef | Function))
    shown = [_code_in(prose) for node in documented if (prose := ast.get_docstring(node))]
    demos = [one.body for one in tree.body if isinstance(one, ast.If) and "__main__" in ast.unparse(one.test)]
    return shown + demos if examples_only else [tree.body, *shown]


def quoted_in(source: str) -> list[str]:
    """What docstrings and comments put in quotes or backticks. That is often a sample of the input."""
    quotes = (_QUOTED.findall(prose.strip('"')) for prose in _PROSE.findall(source))
    return list(dict.fromkeys(text for found in quotes for _, text in found))


def _code_in(prose: str) -> list[ast.stmt]:
    """The statements of the doctests and blocks of code in a docstring or a page of a manual."""
    statements = _doctest_statements(prose)
    for fenced, indented in _BLOCKS.findall(prose):
        with suppress(SyntaxError, ValueError):
            statements += ast.parse(textwrap.dedent(fenced or indented)).body
    return statements


def _doctest_statements(prose: str) -> list[ast.stmt]:
    statements = []
    with suppress(ValueError):
        for example in doctest.DocTestParser().get_examples(prose):
            with suppress(SyntaxError):
                statements += ast.parse(example.source).body
    return statements


def _calls(statements: list[ast.stmt]) -> Iterator[tuple[str, Example]]:
    """The calls whose arguments are literals, or variables that were assigned a literal before."""
    known: dict[str, ast.expr] = {}

    def value(node: ast.expr) -> Any:
        return ast.literal_eval(known.get(getattr(node, "id", ""), node))

    for statement in statements:
        for node in ast.walk(statement):
            if isinstance(node, ast.Call):
                with suppress(ValueError, TypeError):
                    name = getattr(node.func, "id", None) or getattr(node.func, "attr", "")
                    yield (
                        name,
                        (list(map(value, node.args)), {str(k.arg): value(k.value) for k in node.keywords}),
                    )
        if isinstance(statement, ast.Assign) and isinstance(statement.targets[0], ast.Name):
            known[statement.targets[0].id] = statement.value
