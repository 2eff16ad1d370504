"""Starting a new game, and resuming one that a crash or a power cut left open."""

import threading
from collections.abc import Callable

from msgspec.structs import replace

from collaudo.base.errors import CollaudoError
from collaudo.base.language import tr
from collaudo.game import rules
from collaudo.game.generator_lock import source_digest
from collaudo.game.guide import STARTER
from collaudo.game.history import climbs
from collaudo.game.library import load_library, starter_tests
from collaudo.game.match_session import MatchSession, with_totals
from collaudo.game.setup import Setup, class_setup, training_setup
from collaudo.store.match_lock import lock_match
from collaudo.store.records import Match, MatchOutcome, Mode, Work
from collaudo.store.store import Store


def start(
    store: Store,
    profile: str,
    setup: Setup,
    now: float,
    minutes: float | None = None,
    tests: str | None = None,
) -> MatchSession:
    """Saves and locks a new match. Without `tests`, it begins with the last ones or with a starter file."""
    match = Match(
        mode=setup.mode,
        class_name=setup.name,
        robot=setup.robot.name if setup.robot else "",
        module=str(setup.module),
        digest=source_digest(setup.source),
        opened=now,
        deadline=now + 60 * minutes if minutes else None,
        stars=(),
    )
    if setup.robot_result:
        target = rules.score_of(setup.robot_result)
        match = replace(
            with_totals(match, setup.robot_result),
            robot_instructions=target.instructions,
            robot_weak_mutants=target.weak_mutants,
        )
    if tests is None and setup.mode is Mode.FIRST:
        tests = STARTER
    elif tests is None:
        tests = _last_tests(store, profile, match) or starter_tests(setup.module)
    work = Work(id=match.id, tests=tests)
    lock = lock_match(store.folder, match.id)
    assert lock, "nobody else knows of this match yet"
    try:
        store.save_match(profile, match, work)
        session = MatchSession(store, profile, setup, match, work, lock)
    except CollaudoError:
        lock.release(for_good=True)
        raise
    session.save_and_warm_up()
    return session


def tests_so_far(store: Store, profile: str, setup: Setup) -> str | None:
    """The tests of the latest game on this class, in any mode, in which GIOCA was pressed."""
    played_on = setup.name, source_digest(setup.source)
    for earlier in store.matches(profile):
        if earlier.plays and (earlier.class_name, earlier.digest) == played_on:
            return store.work(profile, earlier.id).tests
    return None


def resume(
    store: Store,
    profile: str,
    now: float,
    stop: threading.Event | None,
    tell: Callable[[str], object],
    penalty: bool,
    wanted: Callable[[Match, Work], bool] = lambda match, work: True,
) -> MatchSession | None:
    """Reopens the latest open match that is `wanted`, can go on, and is in no other window.

    Those that cannot go on are closed, and `tell` gets a sentence about each. One whose time ran out after
    the robot was matched is reopened, so that the player can press TERMINA for the point.
    """
    for listed in store.open_matches(profile):
        if (lock := lock_match(store.folder, listed.id)) is None:
            continue
        session = None
        try:
            # Its window may have saved or ended it between the listing and the lock.
            match = next((each for each in store.open_matches(profile) if each.id == listed.id), None)
            if match is None:
                continue
            work = store.work(profile, match.id)
            if not rules.in_time(match, now) and not rules.has_matched(match):
                closed, notice = _close_as_expired(match, now, penalty)
            elif not wanted(match, work):
                continue
            elif setup := _setup_again(match, stop):
                session = MatchSession(store, profile, setup, match, work, lock)
                return session
            else:
                closed, notice = _close_as_changed(match, now)
            store.save_match(profile, replace(closed, revision=closed.revision + 1), work)
            lock.release(for_good=True)
            tell(notice)
        finally:
            if session is None:
                lock.release()
    return None


def _close_as_expired(match: Match, now: float, penalty: bool) -> tuple[Match, str]:
    notice = tr("Time ran out in your match on {name}. Its tests are in your profile.", name=match.class_name)
    return rules.ended(match, rules.MatchEnding.TIME_UP, now, penalty=penalty), notice


def _close_as_changed(match: Match, now: float) -> tuple[Match, str]:
    notice = tr(
        "{name} or its robot has changed or gone, so that game was ended. Its tests are in your profile.",
        name=match.class_name,
    )
    return rules.ended(match, rules.MatchEnding.TERMINA, now, penalty=False), notice


def _setup_again(match: Match, stop: threading.Event | None) -> Setup | None:
    """What the match was played on, or None if its class or robot has changed or gone."""
    try:
        if match.mode is Mode.TRAINING:
            return training_setup(match)
        game_class = load_library().find(match.class_name)
        robot = game_class.robot(match.robot) if match.robot else None
    except CollaudoError:
        return None
    setup = class_setup(match.mode, game_class, robot, stop)
    return None if source_digest(setup.source) != match.digest else setup


def _last_tests(store: Store, profile: str, match: Match) -> str:
    """Without a timer, the player carries on from where the last session on this module stopped."""
    if match.mode is Mode.MATCH:
        return ""
    for earlier in store.matches(profile):
        same_module = earlier.module == match.module or earlier.digest == match.digest
        if earlier.mode is match.mode and earlier.class_name == match.class_name and same_module:
            is_done = climbs(earlier) if match.mode is Mode.LADDER else earlier.outcome is MatchOutcome.WON
            return "" if is_done else store.work(profile, earlier.id).tests
    return ""
