"""The content of the page after a game: verdict, coverage curve, missed lines and advice."""

import math
import threading
from typing import NamedTuple

from collaudo.base.files import read_source
from collaudo.base.language import tr
from collaudo.game import wording
from collaudo.game.coaching import HintTarget, gaps_left
from collaudo.game.history import Points
from collaudo.game.match_session import Gioca, MatchSession
from collaudo.game.rules import has_matched
from collaudo.measure.results import Gap, GapKind, Measurement
from collaudo.store.records import Match, MatchOutcome, Mode, Work

MOST_ADVICE = 3


class Debrief(NamedTuple):
    best: Gioca
    missed: list[HintTarget]
    """What the robot reached and the player did not; without a robot, all that is left."""
    advice: list[str]
    robot_tests: str
    """Only after a win."""


def debrief(session: MatchSession, stop: threading.Event) -> Debrief:
    match, robot, goal = session.match, session.setup.robot, session.setup.robot_result
    best = session.best or session.measure(session.work.best_tests, stop)
    missed = [
        target
        for target in gaps_left(best.result)
        if goal is None or (isinstance(target.aim, Gap) and target.aim.goal in goal.goals)
    ]
    robot_tests = read_source(robot.path) if robot and match.outcome is MatchOutcome.WON else ""
    return Debrief(best, missed, _advice(match, best.result, goal, missed)[:MOST_ADVICE], robot_tests)


def verdict(session: MatchSession) -> str:
    match = session.match
    if session.bugs_caught:
        return tr("Bugs caught: {count}", count=session.bugs_caught)
    words = {MatchOutcome.WON: tr("You won!"), MatchOutcome.EXPIRED: tr("Time ran out")}.get(
        match.outcome, tr("Not this time") if match.robot else tr("Well practised")
    )
    return f"{words}  {match.xp:+} XP" if match.xp else words


def summary(match: Match) -> str:
    player, robot = wording.coverages(match)
    seconds = max(0, min(match.ended or 0, match.deadline or math.inf) - match.opened)
    parts = [
        tr("you {player}, the robot {robot}", player=player, robot=robot)
        if robot
        else tr("{player} covered", player=player),
        tr("time: {time}", time=wording.minutes_and_seconds(seconds)),
    ]
    if match.hints:
        parts.append(tr("calls from hints: {count}", count=match.hints))
    return " · ".join(parts)


def onward_caption(match: Match) -> str:
    if match.outcome is not MatchOutcome.WON:
        return tr("Try again") if match.robot else tr("Carry on")
    captions = {Mode.LADDER: tr("Next rung"), Mode.FIRST: tr("Play a real match")}
    return captions.get(match.mode, tr("Next robot"))


def coverage_curve(match: Match, work: Work) -> tuple[Points, str]:
    """Returns a point (time, percent of instructions covered) for each GIOCA, and the unit of time."""
    unit, seconds = ("min", 60) if work.curve and work.curve[-1][0] > 180 else ("s", 1)
    points = [(moment / seconds, wording.percent(match, covered)) for moment, covered in work.curve]
    return [(0, 0), *points] if points else [], unit


def _advice(
    match: Match, player: Measurement, robot: Measurement | None, missed: list[HintTarget]
) -> list[str]:
    """The most useful first."""
    if not match.plays:
        return [tr("Press GIOCA early and often: it costs nothing, and the colours show what to test next.")]
    methods, weak = player.metrics["method"], player.metrics["weak_mutation"]
    advice = []
    if not player.none_failed:
        advice.append(
            tr("Some tests did not pass, and so earned nothing. Put those right before writing more.")
        )
    if any(test.asserts_nothing for test in player.tests):
        advice.append(
            tr("Give every test an assert: a test that checks nothing covers lines, but catches no bug.")
        )
    if methods.covered != methods.total:
        advice.append(
            tr("Some functions were never called. One test for each is the quickest way to more coverage.")
        )
    if missed and not has_matched(match):
        # A condition that never went one way says more than the code that it kept from running.
        line, gap = min(missed, key=lambda each: isinstance(each.aim, Gap) and each.aim.lack is GapKind.RUN)
        advice.append(tr("Aim a test at line {line}: {gap}.", line=line, gap=gap))
    if robot and robot.metrics["exception"].covered > player.metrics["exception"].covered:
        advice.append(tr("The robot provoked more exceptions. Test each raise with pytest.raises."))
    if weak.covered != weak.total:
        advice.append(
            tr("Test on the boundaries: for age < 18, try both 17 and 18. That raises weak mutation.")
        )
    if match.mode is not Mode.HUNT:
        advice.append(tr("Try the mutant hunt on a class that you know: only sharp assertions win there."))
    return advice or [tr("Choose a harder class.")]
