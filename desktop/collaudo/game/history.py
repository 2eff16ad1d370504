"""Totals worked out from a profile's saved games: XP, level, rank and the robots beaten."""

from collections import Counter, defaultdict
from dataclasses import dataclass
from functools import cached_property
from typing import NamedTuple

from collaudo.base.language import phrase, tr
from collaudo.game.rules import experience, experience_by_match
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
Duel = tuple[str, str]
"""A class and one of its robots, by name."""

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
    def beaten(self) -> set[Duel]:
        return {(match.class_name, match.robot) for match in self.wins}

    @cached_property
    def climbed(self) -> set[str]:
        """The classes whose rung is won. The robot is left out: adding a class changes each rung's robot."""
        return {match.class_name for match in self.won_in(Mode.LADDER)}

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


def load_history(store: Store, name: str) -> History:
    return History(name, store.matches(name), store.badges(name), store.events(name), store.reports(name))
