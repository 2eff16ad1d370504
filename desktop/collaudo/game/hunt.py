"""Choosing the next bug to hide in the mutant hunt."""

import threading
import zlib
from collections.abc import Collection, Sequence
from typing import NamedTuple

from collaudo.base.errors import CollaudoError
from collaudo.base.language import tr
from collaudo.game.bugs import caught_in
from collaudo.game.match_session import MatchSession
from collaudo.game.progress_events import mutant_subject
from collaudo.game.standings import known_bugs
from collaudo.measure.results import Mutant
from collaudo.store.records import EventKind


class Bug(NamedTuple):
    mutant: Mutant
    left: int
    """How many bugs the tests still let through, with this one."""


def next_bug(
    session: MatchSession, skipped: Sequence[Mutant], wanted: Collection[Mutant], stop: threading.Event | None
) -> Bug | None:
    """A bug that a robot is known to catch and the player's tests miss, one of `wanted` if any is left."""
    setup, tests = session.setup, session.work.tests
    pool = known_bugs(setup.game_class, stop)
    if not pool:
        raise CollaudoError(
            tr(
                "The robots of {name} catch no bug, so there is none to hide. Choose another class.",
                name=setup.name,
            )
        )
    judged = session.judged
    if judged is None or judged.gioca.tests != tests:
        judged = session.judge(session.measure(tests, stop), stop)
    uncaught = pool - caught_in(judged.bugs)
    caught = [event.subject for event in session.store.events(session.profile, EventKind.BUG_CAUGHT)]
    seen = [*caught, *(mutant_subject(setup.name, mutant) for mutant in skipped)]
    last_seen = {subject: place for place, subject in enumerate(seen)}

    def priority(mutant: Mutant) -> tuple[bool, int, int, int]:
        """Bugs not yet seen come first, in an order that looks random and is the same after a restart."""
        subject = mutant_subject(setup.name, mutant)
        can_wait = mutant not in wanted or mutant in skipped
        return can_wait, last_seen.get(subject, -1), zlib.crc32(subject.encode()), mutant.start

    return Bug(min(uncaught, key=priority), len(uncaught)) if uncaught else None
