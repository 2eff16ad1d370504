"""The rules of the stars, as pure functions. They add to those of `rules.py`, and change none of them."""

from collections.abc import Iterable, Mapping, Sequence
from typing import NamedTuple

from collaudo.game.rules import passed_in, score_of
from collaudo.measure.results import Measurement, Mutation, Outcome
from collaudo.store.records import Match, MatchOutcome, Mode

MOST_STARS = 3

Duel = tuple[str, str]
"""A class and one of its robots, by name."""


class StarTally(NamedTuple):
    """What the stars go by, for a player's tests or a robot's."""

    passed: int
    instructions: int
    bugs: int
    checks: bool
    """Whether the tests check something."""


def tally_of(result: Measurement, bugs: Mutation) -> StarTally:
    caught = bugs.figure.covered
    asserts = any(test.outcome is Outcome.PASSED and not test.asserts_nothing for test in result.tests)
    # A caught bug is the proof, but a class may be too small to hold any.
    checks = caught > 0 if bugs.mutants else asserts
    return StarTally(passed_in(result), score_of(result).instructions, caught, checks)


def stars_earned(player: StarTally, robot: StarTally, *, hinted: bool) -> int:
    if not player.passed or player.instructions < robot.instructions:
        return 0
    if not player.checks or player.bugs < robot.bugs:
        return 1
    return 2 if hinted or player.bugs == robot.bugs else 3


def stars_so_far(match: Match) -> dict[str, int]:
    """By robot, what the best GIOCA has earned. A hint's call takes the third star, whenever it is shown."""
    return {robot: min(count, 2) if match.hints else count for robot, count in match.stars or ()}


def stars_won(match: Match) -> dict[str, int]:
    """By robot, the stars that a game gave. A win is one, even if its bugs were never counted."""
    if match.mode is Mode.HUNT and match.outcome is MatchOutcome.CLOSED:
        return stars_so_far(match)
    return {match.robot: 1} | stars_so_far(match) if match.outcome is MatchOutcome.WON else {}


def best_stars(won: Iterable[tuple[Duel, int]], weaker: Mapping[Duel, Sequence[str]]) -> dict[Duel, int]:
    """The most against each robot. Stars won against one count for those that are `weaker` too."""
    best: dict[Duel, int] = {}
    for (name, robot), count in won:
        for each in robot, *weaker.get((name, robot), ()):
            best[name, each] = max(count, best.get((name, each), 0))
    return best
