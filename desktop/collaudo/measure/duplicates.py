"""Finds tests that never run, because a later one has the same name."""

import ast
import re
from collections.abc import Iterator
from typing import NamedTuple

_TEST_NAME = re.compile(r"\b(?:def|class)\s+(\w*[tT]est\w*)")


class ShadowedTest(NamedTuple):
    name: str
    line: int
    later_line: int
    """The line of the one that takes its place."""


def may_shadow_tests(text: str) -> bool:
    """A quick look, which spares most files the parsing."""
    names = _TEST_NAME.findall(text)
    return len(names) != len(set(names))


def shadowed_tests(outer: ast.Module | ast.ClassDef) -> Iterator[ShadowedTest]:
    """Test functions, test methods and whole classes of tests."""
    tests = [
        node
        for node in outer.body
        if isinstance(node, ast.FunctionDef | ast.AsyncFunctionDef | ast.ClassDef) and _is_test(node)
    ]
    last = {node.name: node.lineno for node in tests}
    for node in tests:
        if last[node.name] != node.lineno:
            yield ShadowedTest(node.name, node.lineno, last[node.name])
        elif isinstance(node, ast.ClassDef):
            yield from shadowed_tests(node)


def _is_test(node: ast.stmt) -> bool:
    if isinstance(node, ast.ClassDef):
        return any(map(_is_test, node.body))
    return isinstance(node, ast.FunctionDef | ast.AsyncFunctionDef) and node.name.startswith("test")
