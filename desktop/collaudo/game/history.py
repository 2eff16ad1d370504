"""What a profile has done so far, and what follows from it: XP, level and the robots beaten."""

from collections import defaultdict
from dataclasses import dataclass
from functools import cached_property
from typing import NamedTuple

from collaudo.base.language import phrase, tr
from collaudo.game.rules import experience
from collaudo.store.records import Badge, BadgeKind, Feat, FeatKind, Match, Mode, Outcome, Report
from collaudo.store.store import Store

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
    feats: list[Feat]
    reports: list[Report]

    @cached_property
    def xp(self) -> int:
        return experience(self.matches)

    @cached_property
    def wins(self) -> list[Match]:
        return self.won_in(Mode.MATCH)

    @cached_property
    def beaten(self) -> set[Duel]:
        return {(match.class_name, match.robot) for match in self.wins}

    @cached_property
    def climbed(self) -> set[str]:
        """By class, since a new class shifts the robots along the ladder."""
        return {match.class_name for match in self.won_in(Mode.LADDER)}

    @cached_property
    def badges_of(self) -> dict[Duel, set[BadgeKind]]:
        kinds = defaultdict(set)
        for badge in self.badges:
            kinds[badge.class_name, badge.robot].add(badge.kind)
        return dict(kinds)

    def bugs_caught(self, class_name: str) -> int:
        return sum(
            f.kind is FeatKind.BUG_CAUGHT and f.subject.startswith(f"{class_name}:") for f in self.feats
        )

    def won_in(self, mode: Mode) -> list[Match]:
        return [match for match in self.matches if match.mode is mode and match.outcome is Outcome.WON]


def load_history(store: Store, name: str) -> History:
    return History(name, store.matches(name), store.badges(name), store.feats(name), store.reports(name))
