"""The names and sentences for modes, outcomes and objectives, in the window and on the command line."""

import time
from typing import NamedTuple

from collaudo.base.language import phrase, tr
from collaudo.game.history import History, Level
from collaudo.game.personas import full_name
from collaudo.game.rules import has_matched, in_time
from collaudo.game.stars import MOST_STARS, Duel
from collaudo.measure.results import Figure
from collaudo.store.records import Match, MatchOutcome, Mode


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
        phrase("Cover as much as the robot before the time runs out. Catch its bugs too, for more stars."),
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
        phrase("Two stars against a rung's robot open the next. No clock runs, and your place is saved."),
    ),
    Mode.HUNT: ModeWords(
        "bug",
        phrase("Mutant hunt"),
        phrase("Catch hidden bugs"),
        phrase(
            "One bug at a time is hidden in a copy of the class. "
            "Write a test that passes on the class and fails on the bug. Your tests earn stars too."
        ),
    ),
}
STAR_CONDITIONS = (
    phrase("Cover as much as the robot"),
    phrase("Catch as many bugs as the robot"),
    phrase("Catch more, with no call from a hint"),
)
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
    robot = full_name(match.robot)
    return robot if match.mode is Mode.MATCH else " · ".join(filter(None, [mode, robot]))


def prizes(history: History, duel: Duel) -> str:
    """What has been won against one robot, such as "Beaten, Outcovered"."""
    beaten = [tr("Beaten")] if duel in history.beaten else []
    return ", ".join(beaten + [tr(kind.rule.name) for kind in sorted(history.badges_of.get(duel, ()))])


def star_text(count: int) -> str:
    return "★" * count + "☆" * (MOST_STARS - count)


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


def objective(match: Match, stars: int, now: float, *, holds_shown_call: bool = False) -> str:
    """Tells a player where they stand and what to aim for."""
    if not match.robot:
        return tr("No timer, no robot and no XP: turn every line green, then go after the bugs.")
    if not has_matched(match):
        target, covered = match.robot_instructions, match.instructions
        if not covered:
            return tr("To win, cover as many instructions as the robot: {target}.", target=target)
        return tr(
            "Your best covers {covered} instructions, and the robot covers {target}. "
            "You need {missing} more.",
            covered=covered,
            target=target,
            missing=target - covered,
        )
    if not in_time(match, now):
        return tr("Time is up, and you have matched the robot. Press TERMINA to collect your point.")
    if match.mode is Mode.MATCH:
        ending = tr("TERMINA collects your point and your stars.")
    elif match.mode is Mode.LADDER and stars < 2:
        ending = tr("Two stars climb this rung.")
    else:
        ending = tr("TERMINA collects your stars.")
    return f"{_next_star(match, stars, holds_shown_call)} {ending}"


def _next_star(match: Match, stars: int, holds_shown_call: bool) -> str:
    if not match.stars:  # the bugs are still being counted
        return tr("You have matched the robot!")
    if stars == 1 and not match.bugs:
        return tr("One star! For the second, check exact results: no check of yours has caught a bug yet.")
    if stars == 1:
        return tr(
            "One star! Bugs still to catch for the second: {count}.", count=match.robot_bugs - match.bugs
        )
    if stars == MOST_STARS:
        return tr("Three stars: your tests catch more bugs than the robot's!")
    if match.hints:
        return tr("Two stars, which is the most once a hint has shown a call.")
    if holds_shown_call:
        return tr("Two stars! For the third, replace the call that a hint once showed you with your own.")
    return tr("Two stars! One more bug earns the third.")
