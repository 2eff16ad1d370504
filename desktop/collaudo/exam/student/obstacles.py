"""Tells the errors that may be this PC's fault, or the hand-in's, from those of the student's code."""

import ast
import errno
import os
from collections.abc import Set

from collaudo.exam.messages import Obstacle
from collaudo.exam.names import needed_statements, without_earlier_tries
from collaudo.exam.student.preparations import prepares
from collaudo.sandbox import Forbidden, Refusal

_MACHINE_ERRORS = errno.ENOSPC, errno.EDQUOT, errno.EIO, errno.ENFILE, errno.ENOMEM, errno.EROFS
_LONGEST_CHAIN = 10


def obstacle_behind(error: BaseException | None) -> Obstacle | None:
    """Also looks at the errors that were being handled when this one was raised."""
    for _ in range(_LONGEST_CHAIN):
        if error is None:
            break
        if isinstance(error, ModuleNotFoundError) and error.name:
            return Obstacle("no_library", error.name)
        if isinstance(error, ImportError) and "-packages" in (error.path or ""):
            return Obstacle("other_library", str(error).partition(" (")[0])
        if isinstance(error, OSError) and error.errno in _MACHINE_ERRORS:
            return Obstacle("machine", os.strerror(error.errno))
        if isinstance(error, RuntimeError) and error.args == ("can't start new thread",):
            return Obstacle("machine", str(error))
        if isinstance(error, UnicodeDecodeError) and error.encoding == "utf-8":
            return Obstacle("encoding", error.reason)
        if isinstance(error, PermissionError) and error.errno is None:  # the sandbox's own has no number
            return Obstacle("refused", str(error))
        error = error.__context__
    return None


def obstacle_in(refusal: Refusal | None) -> Obstacle | None:
    """What the sandbox refuses may well work under plain Python. `input()` would not."""
    return Obstacle("refused", str(refusal)) if refusal and refusal.kind is not Forbidden.INPUT else None


def is_needed(source: str, line: int, wanted: Set[str]) -> bool:
    """Whether the `wanted` names depend on the top-level statement at this line.

    What an unused import or a stray experiment runs into is no excuse for a function that fails.
    """
    tree = ast.parse(source)
    statement = next(node for node in tree.body if line <= (node.end_lineno or line))
    if any(isinstance(node, ast.alias) and node.name == "*" for node in ast.walk(statement)):
        return True
    tree.body = without_earlier_tries(tree.body)
    needed, _ = needed_statements(tree, wanted)
    # A block can fill a table through a function that it calls.
    is_block = isinstance(statement, ast.For | ast.With | ast.Try)
    return statement in needed or (is_block and prepares(tree, statement, wanted))
