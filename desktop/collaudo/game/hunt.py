"""Choosing the next bug to hide in the mutant hunt."""

import ast
import threading
import zlib
from collections.abc import Sequence
from typing import NamedTuple

from collaudo.base.errors import CollaudoError
from collaudo.base.language import tr
from collaudo.game.match_session import MatchSession
from collaudo.game.mutants import judge, known_killable
from collaudo.game.progress_events import mutant_subject
from collaudo.measure.results import Mutant
from collaudo.store.records import EventKind


class Bug(NamedTuple):
    mutant: Mutant
    left: int
    """How many bugs the tests still let through, with this one."""


def next_bug(session: MatchSession, skipped: Sequence[Mutant], stop: threading.Event | None) -> Bug | None:
    """A bug that a robot is known to catch and the player's tests miss. None if they miss none."""
    setup, tests = session.setup, session.work.tests
    raising = _lines_of_raises(setup.source)  # A changed error message makes a dull bug.
    pool = [mutant for mutant in known_killable(setup, stop) if mutant.line not in raising]
    if not pool:
        raise CollaudoError(
            tr(
                "The robots of {name} catch no bug, so there is none to hide. Choose another class.",
                name=setup.name,
            )
        )
    uncaught = [
        judged.mutant for judged in judge(setup, tests, None, stop, pool).mutants if not judged.caught
    ]
    caught = [
        event.subject for event in session.store.events(session.profile) if event.kind is EventKind.BUG_CAUGHT
    ]
    seen = [*caught, *(mutant_subject(setup.name, mutant) for mutant in skipped)]
    last_seen = {subject: place for place, subject in enumerate(seen)}

    def priority(mutant: Mutant) -> tuple[int, int, int]:
        """Bugs not yet seen come first, in an order that looks random and is the same after a restart."""
        subject = mutant_subject(setup.name, mutant)
        return last_seen.get(subject, -1), zlib.crc32(subject.encode()), mutant.start

    return Bug(min(uncaught, key=priority), len(uncaught)) if uncaught else None


def _lines_of_raises(source: str) -> set[int]:
    raises = [node for node in ast.walk(ast.parse(source)) if isinstance(node, ast.Raise)]
    return {line for node in raises for line in range(node.lineno, (node.end_lineno or 0) + 1)}
