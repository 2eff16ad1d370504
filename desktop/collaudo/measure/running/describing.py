"""Finds a collected test's name and line, and whether it asserts anything, without running it."""

import inspect
import linecache
import opcode
from collections.abc import Container
from types import CodeType, FunctionType
from typing import Any

import pytest

from collaudo.measure.messages import CollectedTest

_RAISE = opcode.opmap["RAISE_VARARGS"]
_ASSERTING_NAMES = ("assert", "raises", "warns", "fail", "deprecated_call", "RaisesGroup")


def describe(item: Any, tests_path: str, sources: Container[str]) -> CollectedTest:
    """`sources` are the paths of the code under test."""
    name = "::".join(node.name for node in item.listchain() if isinstance(node, pytest.Class | pytest.Item))
    function: Any = getattr(item.cls, item.originalname, None) if item.cls else item.obj
    hypothesis = getattr(function, "hypothesis", None)
    function = inspect.unwrap(getattr(hypothesis, "inner_test", function))
    if not isinstance(function, FunctionType):
        return CollectedTest(name, None, False, False)
    code = function.__code__
    line = _def_line(code) if code.co_filename == tests_path else None
    asserts = _asserts_something(function, item.cls, sources, set())
    return CollectedTest(name, line, not asserts, hypothesis is not None)


def _def_line(code: CodeType) -> int:
    """The line of the `def` itself. `co_firstlineno` is that of the first decorator."""
    line = code.co_firstlineno
    while text := linecache.getline(code.co_filename, line):
        if text.lstrip().startswith(("def ", "async def ")):
            return line
        line += 1
    return code.co_firstlineno


def _asserts_something(
    function: FunctionType, owner: type | None, sources: Container[str], seen: set[FunctionType]
) -> bool:
    """Whether it asserts or raises, itself or through a helper outside the module under test."""
    seen.add(function)
    codes = [function.__code__]
    for code in codes:
        # An `assert` compiles to a raise. Every second byte of the code is an operation.
        if _RAISE in code.co_code[::2] or any(name.startswith(_ASSERTING_NAMES) for name in code.co_names):
            return True
        codes += [constant for constant in code.co_consts if type(constant) is CodeType]
    helpers = [
        function.__globals__.get(name, getattr(owner, name, None)) for code in codes for name in code.co_names
    ]
    return any(
        _asserts_something(helper, owner, sources, seen)
        for helper in helpers
        if type(helper) is FunctionType and helper not in seen and helper.__code__.co_filename not in sources
    )
