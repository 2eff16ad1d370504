"""Textbook algorithms without annotations, each with a one-line bug.

In the files beside this one, a line that ends in `# bug: CODE` is right, and CODE is its faulty version.
"""

import ast
from collections.abc import Iterator
from pathlib import Path
from typing import NamedTuple

MARK = "  # bug: "


class Problem(NamedTuple):
    name: str
    """Of the function."""
    topic: str
    correct: str
    """A whole module."""
    buggy: str


def problems() -> Iterator[Problem]:
    for file in sorted(Path(__file__).parent.glob("[a-z]*.py")):
        source = file.read_text("utf-8")
        lines, body = source.splitlines(), ast.parse(source).body
        imports = [ast.unparse(node) for node in body if isinstance(node, ast.Import | ast.ImportFrom)]
        for node in body:
            if isinstance(node, ast.FunctionDef):
                own = [*imports, "", "", *lines[node.lineno - 1 : node.end_lineno], ""]
                correct = "\n".join(line.partition(MARK)[0] for line in own)
                yield Problem(node.name, file.stem, correct, "\n".join(map(_with_bug, own)))


def _with_bug(line: str) -> str:
    code, _, bug = line.partition(MARK)
    return code.removesuffix(code.lstrip()) + bug if bug else line
