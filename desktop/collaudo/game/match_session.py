"""A game in progress, in any mode: its state, how a GIOCA changes it, and saving it."""

import threading
from collections.abc import Iterable
from typing import NamedTuple

from msgspec.structs import replace

from collaudo.base.errors import CollaudoError
from collaudo.base.files import read_source
from collaudo.base.language import tr
from collaudo.game import rules
from collaudo.game.beginner_mistakes import oversights
from collaudo.game.bugs import judge_bugs
from collaudo.game.coaching import failure_notes
from collaudo.game.generator_lock import source_digest
from collaudo.game.progress_events import UntimedEvent, events_of_mutation, events_of_tests
from collaudo.game.setup import Setup, robot_folders
from collaudo.game.shown_calls import call_subject, holds_shown_call
from collaudo.game.standings import ranked_robots, robot_tally
from collaudo.game.stars import stars_earned, stars_so_far, tally_of
from collaudo.measure.bugs import credited
from collaudo.measure.empty_checks import loose_tests, with_empty_checks_marked
from collaudo.measure.results import Measurement, Mutation
from collaudo.store.match_lock import MatchLock
from collaudo.store.records import Badge, BadgeKind, EventKind, Match, Mode, ProgressEvent, StarsWon, Work
from collaudo.store.store import Store


class Gioca(NamedTuple):
    """One run of the player's tests."""

    tests: str
    source: str
    result: Measurement
    oversights: dict[int, str]
    notes: dict[int, str]
    """For the editor, by line: the oversights and the failures."""


class Judgement(NamedTuple):
    """The second half of a GIOCA: the bugs that its tests catch, and the stars that this is worth."""

    gioca: Gioca
    bugs: Mutation
    robot_bugs: int
    stars: StarsWon
    events: list[UntimedEvent]
    holds_shown_call: bool


class _State(NamedTuple):
    match: Match
    work: Work
    badges: tuple[Badge, ...] = ()
    events: frozenset[ProgressEvent] = frozenset()


class MatchSession:
    """Changes are made in memory, by one thread. `measure`, `judge`, `save` and `end` block, on another.

    Each save writes the whole state, so after a full disk or a lock the next one catches up.
    """

    def __init__(
        self, store: Store, profile: str, setup: Setup, match: Match, work: Work, lock: MatchLock
    ) -> None:
        self.store = store
        self.profile = profile
        self.setup = setup
        self.best: Gioca | None = None
        self.judged: Judgement | None = None
        """That of the latest GIOCA to be judged."""
        self._lock = lock
        self._state = _State(match, work)
        self._saved = self._state
        self._saving = threading.Lock()
        duel = match.class_name, match.robot
        self._earlier_badges = [
            each for each in store.badges(profile) if (each.class_name, each.robot) == duel
        ]
        self._earlier_calls = store.events(profile, EventKind.CALL_SHOWN)

    @property
    def match(self) -> Match:
        return self._state.match

    @property
    def work(self) -> Work:
        return self._state.work

    @property
    def badges(self) -> set[BadgeKind]:
        """The player's badges against this robot, from this game and earlier ones."""
        return {badge.kind for badge in (*self._earlier_badges, *self._state.badges)}

    @property
    def new_badges(self) -> list[BadgeKind]:
        """Those earned in this game, also before a crash."""
        badges = *self._earlier_badges, *self._state.badges
        return sorted({badge.kind for badge in badges if badge.time >= self.match.opened})

    @property
    def stars(self) -> int:
        """What the game would give if it ended now. In the hunt, the sum over the class's robots."""
        return max(sum(stars_so_far(self.match).values()), int(rules.has_matched(self.match)))

    @property
    def is_saved(self) -> bool:
        return self._saved is self._state

    @property
    def awards_saved(self) -> int:
        return len(self._saved.badges) + len(self._saved.events)

    @property
    def bugs_caught(self) -> int:
        return sum(event.kind is EventKind.BUG_CAUGHT for event in self._state.events)

    def edit(self, tests: str) -> None:
        if tests != self.work.tests:
            self._update(self._state._replace(work=replace(self.work, tests=tests)))

    def take_hint(self, call: str, now: float) -> None:
        """Notes a ready-made call that the player was shown. Only games that give stars count them.

        The `call`, if it is given, is remembered for later games too.
        """
        if call and self.setup.game_class:
            self.record([(EventKind.CALL_SHOWN, call_subject(self.setup.name, call))], now)
        if self.setup.mode is not Mode.TRAINING:
            self._update(self._state._replace(match=replace(self.match, hints=self.match.hints + 1)))

    def measure(self, tests: str, stop: threading.Event | None) -> Gioca:
        from collaudo.measure.engine import measure

        source = read_source(self.setup.module)
        if self.setup.mode is not Mode.TRAINING and source_digest(source) != self.match.digest:
            raise CollaudoError(
                tr(
                    "{path} has changed since the match began. Undo that, or start a new match.",
                    path=self.setup.module,
                )
            )
        result = measure(self.setup.module, self.setup.tests(tests), stop=stop, hidden=robot_folders())
        result = with_empty_checks_marked(result, tests)
        overlooked = oversights(tests)
        advice = tr("Nearly any value passes this test, so a crash earns it no bug. Assert the value itself.")
        loose = loose_tests(tests).intersection(test.line for test in result.tests)
        overlooked = dict.fromkeys(loose, advice) | overlooked
        return Gioca(tests, source, result, overlooked, overlooked | failure_notes(result, source))

    def count(self, gioca: Gioca, pressed: float) -> list[BadgeKind]:
        """Adds a GIOCA to the match, if the moment `pressed` was in time. Returns the new badges."""
        match, work, badges, events = self._state
        if not rules.in_time(match, pressed):
            return []
        score = rules.score_of(gioca.result)
        if rules.is_best(match, score):
            self.best = gioca
            work = replace(work, best_tests=gioca.tests)
            match = with_totals(match, gioca.result)
        match = rules.after_gioca(match, score, rules.passed_in(gioca.result))
        if (
            not gioca.result.problem
        ):  # tests that could not run, for a syntax error say, are not plotted as 0%
            work = replace(work, curve=(*work.curve, (max(0.0, pressed - match.opened), score.instructions)))
        new = []
        if match.mode is Mode.MATCH:
            new = sorted(rules.badges_earned(score, rules.robot_score(match)) - self.badges)
        badges += tuple(Badge(kind, match.class_name, match.robot, pressed) for kind in new)
        self._update(_State(match, work, badges, events))
        self.record(events_of_tests(match.class_name, gioca.tests, gioca.result), pressed)
        return new

    def judge(self, gioca: Gioca, stop: threading.Event | None) -> Judgement:
        setup = self.setup
        tests = setup.tests(gioca.tests)
        bugs = credited(judge_bugs(setup.module, tests, gioca.result, stop, robot_folders()))
        rivals = {}
        if (game_class := setup.game_class) and setup.mode is Mode.HUNT:
            robots = ranked_robots(game_class, stop)
            rivals = {robot.name: robot_tally(game_class, robot, stop) for robot, _ in robots}
        elif game_class and setup.robot:
            rivals = {setup.robot.name: robot_tally(game_class, setup.robot, stop)}
        player = tally_of(gioca.result, bugs)
        hinted = holds_shown_call(setup.name, gioca.tests, self._earlier_calls)
        earned = {name: stars_earned(player, rival, hinted=hinted) for name, rival in rivals.items()}
        return Judgement(
            gioca,
            bugs,
            rivals[setup.robot.name].bugs if setup.robot else 0,
            tuple((name, count) for name, count in earned.items() if count),
            list(events_of_mutation(setup.name, bugs)),
            hinted,
        )

    def count_stars(self, judgement: Judgement, now: float) -> None:
        """Adds the judgement of a GIOCA that was counted. The most stars stand, and then the most bugs."""
        self.judged = judgement
        match, caught = self.match, judgement.bugs.figure.covered
        new, old = (sum(count for _, count in stars or ()) for stars in (judgement.stars, match.stars))
        if (new, caught) >= (old, match.bugs):
            match = replace(match, stars=judgement.stars, bugs=caught, robot_bugs=judgement.robot_bugs)
            work = replace(self.work, star_tests=judgement.gioca.tests if judgement.stars else "")
            self._update(self._state._replace(match=match, work=work))
        self.record(judgement.events, now)

    def record(self, events: Iterable[UntimedEvent], now: float) -> None:
        """Adds, with the time `now`, the events that this session has not had yet."""
        known = {(event.kind, event.subject) for event in self._state.events}
        new = {ProgressEvent(kind, subject, now) for kind, subject in set(events) - known}
        if new:
            self._update(self._state._replace(events=self._state.events | new))

    def save(self) -> None:
        with self._saving:
            if not self.is_saved:
                self._write(self._state)

    def save_and_warm_up(self) -> None:
        """Also gets the engine ready for the tests as they are now, so that GIOCA need not wait for it."""
        from collaudo.measure.engine import warm_up

        self.save()
        warm_up(self.work.tests)

    def end(self, ending: rules.MatchEnding, now: float, *, penalty: bool) -> None:
        """If the ending cannot be saved, the match stays open and may be ended again."""
        with self._saving:
            match = rules.ended(self.match, ending, now, penalty=penalty)
            state = self._state._replace(match=replace(match, revision=match.revision + 1))
            self._write(state)
            self._state = state
        self._lock.release(for_good=True)

    def _update(self, state: _State) -> None:
        """Every change raises the revision, by which the store tells a newer save from an older."""
        self._state = state._replace(match=replace(state.match, revision=state.match.revision + 1))

    def _write(self, state: _State) -> None:
        self.store.save_match(
            self.profile, state.match, state.work, state.badges, state.events - self._saved.events
        )
        self._saved = state


def with_totals(match: Match, result: Measurement) -> Match:
    return replace(
        match,
        total_instructions=result.metrics["instruction"].total or 0,
        total_weak_mutants=result.metrics["weak_mutation"].total or 0,
    )
