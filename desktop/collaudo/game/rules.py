"""The rules of a match, as pure functions: who wins, what XP it gives, and when time is up."""

from collections.abc import Iterable
from enum import Enum, auto

from msgspec.structs import replace

from collaudo.measure import results
from collaudo.measure.results import Measurement
from collaudo.store.badges import Score as Score
from collaudo.store.records import BadgeKind, Match, MatchOutcome, Mode


class MatchEnding(Enum):
    TERMINA = auto()
    CLOSE = auto()
    TIME_UP = auto()


def score_of(result: Measurement) -> Score:
    return Score(result.metrics["instruction"].covered, result.metrics["weak_mutation"].covered)


def passed_in(result: Measurement) -> int:
    return sum(test.outcome is results.Outcome.PASSED for test in result.tests)


def robot_score(match: Match) -> Score:
    return Score(match.robot_instructions, match.robot_weak_mutants)


def badges_earned(player: Score, robot: Score) -> set[BadgeKind]:
    return {kind for kind in BadgeKind if kind.rule.is_earned(player, robot)}


def has_matched(match: Match) -> bool:
    """Whether the best GIOCA so far covers as much as the robot."""
    return bool(match.robot) and match.passed > 0 and match.instructions >= match.robot_instructions


def seconds_left(match: Match, now: float) -> float | None:
    if match.deadline is None:
        return None
    # A clock that is set back gives no more than the whole limit.
    return max(0.0, match.deadline - max(now, match.opened))


def in_time(match: Match, moment: float) -> bool:
    return match.outcome is MatchOutcome.OPEN and seconds_left(match, moment) != 0


def is_best(match: Match, score: Score) -> bool:
    return match.passed == 0 or score > Score(match.instructions, match.weak_mutants)


def after_gioca(match: Match, score: Score, passed: int) -> Match:
    match = replace(match, plays=match.plays + 1)
    if not is_best(match, score):
        return match
    return replace(match, instructions=score.instructions, weak_mutants=score.weak_mutants, passed=passed)


def ended(match: Match, ending: MatchEnding, now: float, *, penalty: bool) -> Match:
    """The match with its outcome and XP: +1 for a win, and with `penalty` -1 for not matching the robot."""
    if match.outcome is not MatchOutcome.OPEN:
        return match
    matched = has_matched(match)
    # Nothing is at stake outside a match, so there a win stands however the player leaves.
    if matched and (ending is MatchEnding.TERMINA or match.mode is not Mode.MATCH):
        outcome, xp = MatchOutcome.WON, 1
    else:
        outcome = MatchOutcome.EXPIRED if ending is MatchEnding.TIME_UP else MatchOutcome.CLOSED
        xp = -1 if penalty and not matched else 0
    moment = min(now, match.deadline) if outcome is MatchOutcome.EXPIRED and match.deadline else now
    return replace(match, outcome=outcome, ended=moment, xp=xp if match.mode is Mode.MATCH else 0)


def experience_by_match(matches: Iterable[Match]) -> list[int]:
    """The XP at the start and after each match, in the order in which they ended. It never goes below 0."""
    steps = [0]
    counted = [match for match in matches if match.xp or (match.mode is Mode.MATCH and match.ended)]
    for match in sorted(counted, key=lambda match: (match.ended or match.opened, match.id)):
        steps.append(max(0, steps[-1] + match.xp))
    return steps


def experience(matches: Iterable[Match]) -> int:
    return experience_by_match(matches)[-1]
