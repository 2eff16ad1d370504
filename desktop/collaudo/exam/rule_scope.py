"""Which of a student's code a rule holds for: a function with all that it uses, or else a whole file."""

import ast
import os
import posixpath
from collections.abc import Container, Iterator
from contextlib import suppress
from pathlib import Path

from collaudo.base.errors import CollaudoError
from collaudo.base.files import read_source
from collaudo.exam.constructs import StudentCode
from collaudo.exam.hand_in import HandIn
from collaudo.exam.names import (
    bound_names,
    changed_names,
    global_reads,
    needed_statements,
    without_earlier_tries,
)
from collaudo.exam.running.statements import DEFINITIONS, fingerprint, is_blank
from collaudo.exam.student.preparations import is_main_guard, with_preparations

_UNREADABLE = CollaudoError, SyntaxError, ValueError, RecursionError, MemoryError

_Names = frozenset[str] | None  # None stands for a whole module


def code_of(
    hand_in: HandIn,
    first: str,
    definitions: tuple[str, ...],
    given: Container[str] = (),
    left_out: Container[str] = (),
) -> Iterator[tuple[str, StudentCode]]:
    """Each file with its part that counts. Without `definitions`, that is all of the first.

    What is `given` by the stub is not the student's code. The functions and classes that are named in
    `left_out` do not count either, nor does what only they use.
    """
    waiting: list[tuple[str, _Names]] = [
        (first, frozenset(name.partition(".")[0] for name in definitions) or None)
    ]
    for path, names in waiting:
        with suppress(*_UNREADABLE):
            source = source_of(hand_in, path)
            tree = ast.parse(source)
            if names is None:
                statements, used = tree.body, global_reads(source) | bound_names(tree.body)
            else:
                in_force = [n for n in _in_force(tree, names) if getattr(n, "name", "") not in left_out]
                statements, used = needed_statements(ast.Module(in_force, []), names)
            statements = [node for node in statements if _likeness(node) not in given]
            yield path, StudentCode(tree, statements)
            for module, wanted in (*_imported_by(statements, used), *_starred_in(tree, used)):
                other = posixpath.join(posixpath.dirname(first), *module.split(".")) + ".py"
                if (other, wanted) not in waiting:
                    waiting.append((other, wanted))


def given_by(stub: str) -> set[str]:
    """The functions and classes of a stub, in a form by which unchanged copies are known."""
    with suppress(*_UNREADABLE):
        return {_likeness(node) for node in ast.parse(stub).body if isinstance(node, DEFINITIONS)}
    return set()


def _likeness(node: ast.stmt) -> str:
    return f"{node.name} {fingerprint(node)}" if isinstance(node, DEFINITIONS) else ""


def has_written(hand_in: HandIn, path: str, name: str) -> bool:
    with suppress(*_UNREADABLE):
        body = ast.parse(source_of(hand_in, path)).body
        return any(
            isinstance(node, DEFINITIONS) and node.name == name and not is_blank(node) for node in body
        )
    return False


def _in_force(tree: ast.Module, names: frozenset[str]) -> list[ast.stmt]:
    """Without the student's experiments: the main guard, trial calls, and earlier tries at a function."""
    body = [node for node in with_preparations(tree, names).body if not is_main_guard(node)]
    modules = bound_names(node for node in body if isinstance(node, ast.Import))
    return without_earlier_tries([node for node in body if _is_more_than_a_trial(node, modules)])


def _is_more_than_a_trial(statement: ast.stmt, modules: set[str]) -> bool:
    """A statement such as `math.sqrt(4)` looks like a change to `math`, which every user of it would need."""
    changed = changed_names(statement)
    return not changed or not changed <= modules


def _imported_by(statements: list[ast.stmt], used: set[str]) -> Iterator[tuple[str, _Names]]:
    """Each module that may be the student's, with what these statements take from it."""
    nodes = [node for statement in statements for node in ast.walk(statement)]
    read = used | {node.id for node in nodes if isinstance(node, ast.Name)}

    def members(module: str) -> _Names:
        dotted = [n.attr for n in nodes if isinstance(n, ast.Attribute) and ast.unparse(n.value) == module]
        return frozenset(dotted) or None

    for node in nodes:
        match node:
            case ast.Import(aliases):
                yield from ((alias.name, members(alias.asname or alias.name)) for alias in aliases)
            case ast.ImportFrom(module, aliases):
                for alias in (each for each in aliases if (each.asname or each.name) in read):
                    yield module or "", frozenset([alias.name])
                    yield f"{module or ''}.{alias.name}".lstrip("."), members(alias.asname or alias.name)


def _starred_in(tree: ast.Module, used: set[str]) -> Iterator[tuple[str, _Names]]:
    """`from helper import *` brings what is used, and not defined again further down."""
    for number, node in enumerate(tree.body):
        if isinstance(node, ast.ImportFrom) and node.names[0].name == "*":
            yield node.module or "", frozenset(used - bound_names(tree.body[number + 1 :]))


def source_of(hand_in: HandIn, path: str) -> str:
    """Raises CollaudoError if the student has no such file."""
    if path in hand_in.answers or (path in hand_in.files and hand_in.text is None):
        return hand_in.source(path)
    if not hand_in.folder:
        raise CollaudoError(path)
    return read_source(Path(os.fsdecode(hand_in.folder), path))
