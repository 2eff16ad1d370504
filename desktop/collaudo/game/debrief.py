"""The content of the page after a game: verdict, stars, progress, missed bugs and lines, and what is next."""

import math
import threading
from itertools import islice
from typing import NamedTuple

from collaudo.base.files import read_source
from collaudo.base.language import tr
from collaudo.game import wording
from collaudo.game.advice import advice
from collaudo.game.coaching import HintTarget, bugs_left, gaps_left
from collaudo.game.history import History, Points, climbs, load_history
from collaudo.game.library import load_library
from collaudo.game.match_session import Gioca, MatchSession
from collaudo.game.next_goal import NextGoal, next_goal
from collaudo.game.personas import persona
from collaudo.game.standings import known_bugs
from collaudo.game.stars import stars_won
from collaudo.measure.results import Gap, Mutant
from collaudo.store.records import Match, MatchOutcome, Mode, Work

MOST_ADVICE = 3
MOST_BUGS = 3


class Debrief(NamedTuple):
    best: Gioca
    missed: list[HintTarget]
    """What the robot reached and the player did not; without a robot, all that is left."""
    bugs: list[Mutant]
    """A few that the tests let through, and that a robot is known to catch."""
    advice: list[str]
    robot_tests: str
    """Only after a win."""
    history: History
    goal: NextGoal | None


def debrief(session: MatchSession, stop: threading.Event) -> Debrief:
    match, robot, target = session.match, session.setup.robot, session.setup.robot_result
    best = session.best or session.measure(session.work.best_tests, stop)
    missed = [
        gap
        for gap in gaps_left(best.result)
        if target is None or (isinstance(gap.aim, Gap) and gap.aim.goal in target.goals)
    ]
    judged = session.judged or (session.judge(best, stop) if session.setup.game_class else None)
    left = list(bugs_left(judged.bugs, (), known_bugs(session.setup.game_class, stop))) if judged else []
    told = list(islice(advice(judged.gioca if judged else best, missed, left), MOST_ADVICE))
    if not match.plays:
        told = [tr("Press GIOCA early and often: it costs nothing, and the colours show what to test next.")]
    robot_tests = read_source(robot.path) if robot and match.outcome is MatchOutcome.WON else ""
    library = load_library()
    history = load_history(session.store, session.profile, library)
    return Debrief(best, missed, _varied(left), told, robot_tests, history, next_goal(library, history))


def _varied(bugs: list[Mutant]) -> list[Mutant]:
    """The first few, from different functions where there are enough, and else from different lines."""
    chosen: list[Mutant] = []

    def likeness(bug: Mutant) -> tuple[bool, bool]:
        return any(bug.line == each.line for each in chosen), any(bug.function == e.function for e in chosen)

    for _ in bugs[:MOST_BUGS]:
        chosen.append(min((bug for bug in bugs if bug not in chosen), key=likeness))
    return sorted(chosen, key=lambda bug: bug.line)


def star_conditions(match: Match) -> list[str]:
    """What each star asks for, with the figures of this game where it has them."""
    player, robot = wording.coverages(match)
    first, second, third = map(tr, wording.STAR_CONDITIONS)
    if match.robot and match.plays:
        first += ": " + tr("you {player}, the robot {robot}", player=player, robot=robot)
    if match.robot_bugs:
        second += ": " + tr("you {player}, the robot {robot}", player=match.bugs, robot=match.robot_bugs)
    if match.hints:
        third += " (" + tr("calls from hints: {count}", count=match.hints) + ")"
    return [first, second, third]


def best_duel(match: Match, robots: list[str]) -> tuple[str, int]:
    """The strongest of `robots`, which are weakest first, against which the game gave its most stars."""
    won = stars_won(match)
    robot = max(reversed([each for each in robots if each in won]), key=won.__getitem__, default=match.robot)
    return robot, won.get(robot, 0)


def verdict(session: MatchSession) -> str:
    match = session.match
    if session.bugs_caught:
        return tr("Bugs caught: {count}", count=session.bugs_caught)
    words = {MatchOutcome.WON: tr("You won!"), MatchOutcome.EXPIRED: tr("Time ran out")}.get(
        match.outcome, tr("Not this time") if match.robot else tr("Well practised")
    )
    return f"{words}  {match.xp:+} XP" if match.xp else words


def summary(match: Match) -> str:
    seconds = max(0, min(match.ended or 0, match.deadline or math.inf) - match.opened)
    time = tr("time: {time}", time=wording.minutes_and_seconds(seconds))
    return time if match.robot else f"{tr('{player} covered', player=wording.coverages(match)[0])} · {time}"


def goes_on(match: Match) -> bool:
    """Whether the main button leads to the next goal, rather than back into the same game."""
    return climbs(match) if match.mode is Mode.LADDER else match.outcome is MatchOutcome.WON


def onward_caption(match: Match, goal: NextGoal | None) -> str:
    if not goes_on(match):
        if match.outcome is MatchOutcome.WON:
            return tr("Go for the second star")
        return tr("Try again") if match.robot else tr("Carry on")
    if goal and goal.mode is Mode.LADDER:
        return tr("Next rung")
    if goal and goal.robot and goal.game_class.name == match.class_name:
        return tr("Next robot: {robot}", robot=persona(goal.robot.name).name)
    return tr("Next class: {title}", title=tr(goal.game_class.title)) if goal else tr("Next robot")


def coverage_curve(match: Match, work: Work) -> tuple[Points, str]:
    """Returns a point (time, percent of instructions covered) for each GIOCA, and the unit of time."""
    unit, seconds = ("min", 60) if work.curve and work.curve[-1][0] > 180 else ("s", 1)
    points = [(moment / seconds, wording.percent(match, covered)) for moment, covered in work.curve]
    return [(0, 0), *points] if points else [], unit
