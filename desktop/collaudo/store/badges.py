"""The badges that can be won against a robot: each is one entry of `BadgeKind`.

The table is in the store because a saved or imported badge is checked against it.
"""

from collections.abc import Callable
from enum import StrEnum
from typing import NamedTuple, Self

from collaudo.base.language import phrase


class Score(NamedTuple):
    """The two figures that decide a match. The greater score is the better GIOCA."""

    instructions: int
    weak_mutants: int


class BadgeRule(NamedTuple):
    name: str
    earned: str
    """What the player is told once they have it."""
    goal: str
    """What they are told before."""
    colour: str
    """The name of one of the theme's colours."""
    is_earned: Callable[[Score, Score], bool]
    """From the player's score and the robot's."""


class BadgeKind(StrEnum):
    """The string is what is saved, so it never changes. It also names the picture in `resources/badges`."""

    rule: BadgeRule

    def __new__(cls, value: str, rule: BadgeRule) -> Self:
        kind = str.__new__(cls, value)
        kind._value_, kind.rule = value, rule
        return kind

    OUTCOVERED = (
        "outcovered",
        BadgeRule(
            name=phrase("Outcovered"),
            earned=phrase("You covered more instructions than the robot."),
            goal=phrase("Cover more instructions than the robot to earn this badge."),
            colour="robot",
            is_earned=lambda player, robot: player.instructions > robot.instructions,
        ),
    )
    OUTMUTATED = (
        "outmutated",
        BadgeRule(
            name=phrase("Outmutated"),
            earned=phrase("You matched the robot's coverage and infected more weak mutants."),
            goal=phrase("Match the robot's coverage and beat its weak mutation to earn this badge."),
            colour="keyword",
            is_earned=lambda player, robot: (
                player.instructions >= robot.instructions and player.weak_mutants > robot.weak_mutants
            ),
        ),
    )
