"""Totals worked out from a profile's saved games: XP, level, rank and stars."""

from collections import Counter, defaultdict
from collections.abc import Collection
from dataclasses import dataclass, field
from functools import cached_property
from typing import NamedTuple

from collaudo.base.language import phrase, tr
from collaudo.game.library import Library, load_library
from collaudo.game.rules import experience, experience_by_match
from collaudo.game.standings import weaker_robots
from collaudo.game.stars import Duel, best_stars, stars_won
from collaudo.store.records import (
    Badge,
    BadgeKind,
    EventKind,
    ExamReport,
    Match,
    MatchOutcome,
    Mode,
    ProgressEvent,
)
from collaudo.store.store import Store

RECENT_GAMES = 30
MOST_POINTS = 200

Points = list[tuple[float, float]]

RANKS = (
    phrase("Newcomer"),
    phrase("Apprentice"),
    phrase("Tester"),
    phrase("Bug spotter"),
    phrase("Branch walker"),
    phrase("Boundary hunter"),
    phrase("Robot tamer"),
    phrase("Mutant slayer"),
    phrase("Test architect"),
    phrase("Grand master"),
)


class Level(NamedTuple):
    number: int
    from_xp: int
    next_xp: int

    @property
    def rank(self) -> str:
        return tr(RANKS[min(self.number, len(RANKS)) - 1])


def level_at(xp: int) -> Level:
    """Leaving level `n` takes `n` points."""
    level = Level(1, 0, 1)
    while xp >= level.next_xp:
        level = Level(level.number + 1, level.next_xp, level.next_xp + level.number + 1)
    return level


@dataclass(frozen=True)
class History:
    name: str
    matches: list[Match]
    """Of every mode, newest first."""
    badges: list[Badge]
    events: list[ProgressEvent]
    reports: list[ExamReport]
    weaker: dict[Duel, list[str]] = field(default_factory=dict)
    """For each robot that stars were won against, the weaker ones, for which they count too."""

    @cached_property
    def xp(self) -> int:
        return experience(self.matches)

    @property
    def level(self) -> Level:
        return level_at(self.xp)

    @cached_property
    def wins(self) -> list[Match]:
        return self.won_in(Mode.MATCH)

    @cached_property
    def stars(self) -> dict[Duel, int]:
        """The best so far against each robot that is beaten."""
        return best_stars(_stars_by_game(self.matches), self.weaker)

    @property
    def beaten(self) -> Collection[Duel]:
        return self.stars.keys()

    def stars_on(self, class_name: str) -> int:
        return self._stars_by_class[class_name]

    @cached_property
    def _stars_by_class(self) -> Counter[str]:
        totals = Counter[str]()
        for (name, _), count in self.stars.items():
            totals[name] += count
        return totals

    @cached_property
    def climbed(self) -> set[str]:
        """The classes whose rung is won with two stars, or was won before there were stars.

        The robot is left out: adding a class changes each rung's robot.
        """
        return {match.class_name for match in self.won_in(Mode.LADDER) if climbs(match)}

    @cached_property
    def lessons_done(self) -> set[str]:
        return {event.subject for event in self.events if event.kind is EventKind.LESSON_DONE}

    @cached_property
    def badges_of(self) -> dict[Duel, set[BadgeKind]]:
        kinds = defaultdict(set)
        for badge in self.badges:
            kinds[badge.class_name, badge.robot].add(badge.kind)
        return dict(kinds)

    @cached_property
    def bugs_caught(self) -> Counter[str]:
        """By class."""
        return Counter(f.subject.partition(":")[0] for f in self.events if f.kind is EventKind.BUG_CAUGHT)

    @cached_property
    def xp_curve(self) -> Points:
        """The XP after each match, thinned out when there are many."""
        points: Points = list(enumerate(experience_by_match(self.matches)))
        return points[:: -(1 + len(points) // MOST_POINTS)][::-1] if len(points) > 1 else []

    @cached_property
    def recent_percentages(self) -> tuple[Points, Points]:
        """Instruction coverage and weak mutation in the latest games that were played, oldest first."""
        played = list(enumerate([match for match in self.matches if match.plays][:RECENT_GAMES][::-1], 1))
        return (
            [(n, 100 * match.instructions / (match.total_instructions or 1)) for n, match in played],
            [(n, 100 * match.weak_mutants / (match.total_weak_mutants or 1)) for n, match in played],
        )

    def won_in(self, mode: Mode) -> list[Match]:
        return [match for match in self.matches if match.mode is mode and match.outcome is MatchOutcome.WON]


def climbs(match: Match) -> bool:
    """Whether a game on the ladder opens the next rung."""
    return stars_won(match).get(match.robot, 0) >= (1 if match.stars is None else 2)


def _stars_by_game(matches: list[Match]) -> list[tuple[Duel, int]]:
    return [((m.class_name, robot), count) for m in matches for robot, count in stars_won(m).items()]


def load_history(store: Store, name: str, library: Library | None = None) -> History:
    matches = store.matches(name)
    duels = {duel for duel, _ in _stars_by_game(matches)}
    weaker = weaker_robots(library or load_library(), duels) if duels else {}
    return History(name, matches, store.badges(name), store.events(name), store.reports(name), weaker)
