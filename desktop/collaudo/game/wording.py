"""The names and sentences for modes, outcomes and objectives, in the window and on the command line."""

import time
from collections.abc import Collection
from typing import NamedTuple

from collaudo.base.language import phrase, tr
from collaudo.game.history import Duel, History, Level
from collaudo.game.rules import has_matched, in_time
from collaudo.measure.results import Figure
from collaudo.store.records import BadgeKind, Match, MatchOutcome, Mode


class ModeWords(NamedTuple):
    icon: str
    name: str
    brief: str
    full: str


MODES = {
    Mode.MATCH: ModeWords(
        "robot",
        phrase("Partita Singola"),
        phrase("Beat a robot, earn XP"),
        phrase("Cover as many instructions as the robot's tests before the time runs out."),
    ),
    Mode.FIRST: ModeWords(
        "sprout",
        phrase("First match"),
        phrase("New to tests? Start here"),
        phrase(
            "Five guided minutes, from your very first test to a win. "
            "Nothing can go wrong, and no clock runs."
        ),
    ),
    Mode.TRAINING: ModeWords(
        "dumbbell",
        phrase("Training"),
        phrase("No timer, no robot"),
        phrase(
            "Practise on any class, or on a file of your own. Hints are free, and your tests "
            "wait for you next time."
        ),
    ),
    Mode.LADDER: ModeWords(
        "ladder",
        phrase("Ladder"),
        phrase("Harder at every rung"),
        phrase("Match each rung's robot to reach the next. No clock runs, and your place is saved."),
    ),
    Mode.HUNT: ModeWords(
        "bug",
        phrase("Mutant hunt"),
        phrase("Catch hidden bugs"),
        phrase(
            "One bug at a time is hidden in a copy of the class. "
            "Write a test that passes on the class and fails on the bug."
        ),
    ),
}
_OUTCOME_NAMES = {
    MatchOutcome.OPEN: phrase("In progress"),
    MatchOutcome.WON: phrase("Won"),
    MatchOutcome.CLOSED: phrase("Closed"),
    MatchOutcome.EXPIRED: phrase("Time ran out"),
    MatchOutcome.ELSEWHERE: phrase("Open on another PC"),
}


def outcome_name(match: Match) -> str:
    if match.outcome is MatchOutcome.CLOSED and not match.robot:
        return tr("Finished")
    return tr(_OUTCOME_NAMES[match.outcome])


def opponent(match: Match) -> str:
    mode = tr(MODES[match.mode].name)
    return match.robot if match.mode is Mode.MATCH else " · ".join(filter(None, [mode, match.robot]))


def prizes(history: History, duel: Duel) -> str:
    """What has been won against one robot, such as "Beaten, Outcovered"."""
    beaten = [tr("Beaten")] if duel in history.beaten else []
    return ", ".join(beaten + [tr(kind.rule.name) for kind in sorted(history.badges_of.get(duel, ()))])


def level_name(level: Level) -> str:
    return tr("Level {number} · {rank}", number=level.number, rank=level.rank)


def points(match: Match) -> str:
    return f"{match.xp:+}" if match.xp else ""


def percent(match: Match, instructions: int) -> float:
    return 100 * instructions / (match.total_instructions or 1)


def coverages(match: Match) -> tuple[str, str]:
    """The player's best instruction coverage, and the robot's."""
    player, robot = (
        Figure(n, match.total_instructions) for n in (match.instructions, match.robot_instructions)
    )
    return str(player), str(robot) if match.robot else ""


def date_and_time(moment: float) -> str:
    return time.strftime("%Y-%m-%d %H:%M", time.localtime(moment))


def minutes_and_seconds(seconds: float) -> str:
    return "{}:{:02}".format(*divmod(int(seconds), 60))


def objective(match: Match, badges: Collection[BadgeKind], now: float) -> str:
    """One sentence that tells a player where they stand and what to aim for."""
    if not match.robot:
        if match.mode is Mode.HUNT:
            return tr("Write a test that passes on the code shown, and fails on the code with the bug.")
        return tr("No timer, no robot and no XP: turn every line green, then go after the mutants.")
    if not has_matched(match):
        target, covered = match.robot_instructions, match.instructions
        if not covered:
            return tr("To win, cover as many instructions as the robot: {target}.", target=target)
        return tr(
            "Your best covers {covered} instructions and the robot {target}: {missing} to go.",
            covered=covered,
            target=target,
            missing=target - covered,
        )
    if match.mode is not Mode.MATCH:
        return tr("You have matched the robot! Press TERMINA to finish.")
    if not in_time(match, now):
        return tr("Time is up, and you have matched the robot. Press TERMINA to collect your point.")
    if BadgeKind.OUTCOVERED not in badges and match.robot_instructions < match.total_instructions:
        return tr("You have matched the robot! TERMINA gives you the point; one more instruction, a badge.")
    if BadgeKind.OUTMUTATED not in badges and match.robot_weak_mutants < match.total_weak_mutants:
        return tr("You can win with TERMINA, or first beat the robot's weak mutation for the second badge.")
    return tr("You have beaten the robot. Press TERMINA to collect your point.")
