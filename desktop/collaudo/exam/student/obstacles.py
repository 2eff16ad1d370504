"""Tells the errors that may be this PC's fault, or the hand-in's, from those of the student's code."""

import ast
import errno
import os
from collections.abc import Iterable

from collaudo.exam.messages import Obstacle
from collaudo.exam.names import bound_names, needed_statements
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
        error = error.__context__
    return None


def obstacle_in(refusal: Refusal | None) -> Obstacle | None:
    """What the sandbox refuses may well work under plain Python. `input()` would not."""
    return Obstacle("refused", str(refusal)) if refusal and refusal.kind is not Forbidden.INPUT else None


def obstacle_at_top_level(
    source: str, line: int, error: BaseException, wanted: Iterable[str] | None
) -> Obstacle | None:
    """None if the `wanted` names do without that statement, as they do without an unused import.

    With None for `wanted`, every name of the module is. A data file may have been forgotten at the hand-in.
    """
    obstacle = obstacle_behind(error)
    if not obstacle and isinstance(error, FileNotFoundError) and isinstance(error.filename, str):
        obstacle = Obstacle("no_data", os.path.basename(error.filename))
    if not obstacle:
        return None
    tree = ast.parse(source)
    failed = next(node for node in tree.body if line <= (node.end_lineno or line))
    if isinstance(failed, ast.ImportFrom) and failed.names[0].name == "*":
        return obstacle
    needed, _ = needed_statements(tree, bound_names(tree.body) if wanted is None else wanted)
    # A loop or a `with` block can fill a table without binding its name.
    return obstacle if failed in needed or isinstance(failed, ast.For | ast.With) else None
