"""Refusing to generate tests for a module while a timed match on it, or on what it copies, is running."""

import ast
import hashlib
import time
from pathlib import Path

from collaudo.base.errors import CollaudoError
from collaudo.base.files import read_source
from collaudo.base.language import tr
from collaudo.game.imported_files import syntax_tree
from collaudo.store.store import Store

_Outline = tuple[str, ...]


def source_digest(source: str) -> str:
    """A hash of the source without its white space."""
    return hashlib.sha256("".join(source.split()).encode()).hexdigest()


def decline_during_match(module: Path) -> None:
    """Raises `CollaudoError` if a match's clock is running on this module, in any window or profile."""
    digest = source_digest(read_source(module))
    try:
        running = Store().running_matches(time.time())
    except CollaudoError:
        return  # No match can start on a store that cannot be read.
    if any(digest == played_digest or is_copy(module, Path(played)) for played, played_digest in running):
        raise CollaudoError(
            tr(
                "A match on {name} is running. Finish it first: these tests are yours to write.",
                name=module.name,
            )
        )


def is_copy(one: Path, other: Path) -> bool:
    """Whether the functions that the two modules share are most of the code of either.

    So a copy is still one after code is added to it, or all but one of its functions are taken away.
    """
    ours, theirs = _outlines(one), _outlines(other)
    shared, *sizes = (sum(map(len, outlines)) for outlines in (ours & theirs, ours, theirs))
    return 2 * shared > min(sizes)


def _outlines(module: Path) -> set[_Outline]:
    nodes = ast.walk(syntax_tree(module))
    return {_outline(node) for node in nodes if isinstance(node, ast.FunctionDef | ast.AsyncFunctionDef)}


def _outline(function: ast.FunctionDef | ast.AsyncFunctionDef) -> _Outline:
    """The kinds of the nodes of its body, in order. Names, values, comments and docstrings are left out."""
    body = function.body if ast.get_docstring(function) is None else function.body[1:]
    return tuple(type(node).__name__ for statement in body for node in ast.walk(statement))
