"""Brings the collected tests up to date with an edit inside some functions, without collecting them again."""

import __future__

import ast
import warnings
from types import CodeType, FunctionType

from collaudo.adapters.pytest_internals import has_rewritten_asserts, rewrite_asserts
from collaudo.measure.project.child.live_functions import Replacement
from collaudo.measure.project.messages import EditedFile


def edited_test_file(functions: list[FunctionType], edit: EditedFile) -> list[Replacement] | None:
    """What gives the loaded functions of a test file their new code or lines. None if nothing can."""
    codes = {function: _moved(function.__code__, edit) for function in functions}
    for name, (before, after) in edit.tests.items():
        named = [function for function in functions if function.__code__.co_qualname == name]
        if len(named) != 1:
            return None
        loaded, old, new = codes[named[0]], _compiled(before, named[0]), _compiled(after, named[0])
        # A decorator or a plugin may have rewritten it in a way of its own.
        if not (old and new) or (old.co_names, old.co_varnames) != (loaded.co_names, loaded.co_varnames):
            return None
        if _outside(new) != _outside(loaded):
            return None
        codes[named[0]] = new
    return [(function, "__code__", code) for function, code in codes.items()]


def _outside(code: CodeType) -> object:
    """What must stay the same for the function to take other code."""
    return code.co_firstlineno, code.co_freevars, code.co_flags


def _moved(code: CodeType, edit: EditedFile) -> CodeType:
    if not (distance := edit.new_line(code.co_firstlineno) - code.co_firstlineno):
        return code
    inner = tuple(_moved(part, edit) if type(part) is CodeType else part for part in code.co_consts)
    return code.replace(co_firstlineno=code.co_firstlineno + distance, co_consts=inner)


def _compiled(excerpt: str, function: FunctionType) -> CodeType | None:
    """The code that pytest would make for `function` from this text. None after an error or a warning."""
    loaded = function.__code__
    flags = loaded.co_flags & __future__.annotations.compiler_flag
    try:
        with warnings.catch_warnings(action="error"):
            tree = ast.parse(excerpt)
            if has_rewritten_asserts(function):
                rewrite_asserts(tree, excerpt, loaded.co_filename)
            codes: list[CodeType] = [compile(tree, loaded.co_filename, "exec", flags, dont_inherit=True)]
    except (SyntaxError, Warning, RecursionError):
        return None
    for code in codes:
        if code.co_qualname == loaded.co_qualname:
            return code
        codes += [part for part in code.co_consts if type(part) is CodeType]
    return None
