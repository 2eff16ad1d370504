"""Looking back at a sitting: how it went, what only the robot reached, and what to try next."""

from typing import NamedTuple

from collaudo.base.language import tr
from collaudo.game.coaching import Target, gaps_left
from collaudo.game.rules import has_matched
from collaudo.measure.results import Gap, Lack, Measurement, Outcome
from collaudo.store.records import Match, Work

MOST_ADVICE = 3


class Curve(NamedTuple):
    points: list[tuple[float, float]]
    """Time into the match, and the percentage of instructions covered."""
    time_unit: str
    robot_percent: float | None


class Debrief(NamedTuple):
    missed: list[Target]
    """What the robot reached and the player did not; without a robot, all that is left."""
    advice: list[str]


def coverage_curve(match: Match, work: Work) -> Curve:
    one_percent = (match.total_instructions or 1) / 100
    unit, seconds = ("min", 60) if work.curve and work.curve[-1][0] > 180 else ("s", 1)
    points = [(moment / seconds, covered / one_percent) for moment, covered in work.curve]
    return Curve(
        [(0, 0), *points] if points else [],
        unit,
        match.robot_instructions / one_percent if match.robot else None,
    )


def debrief(match: Match, player: Measurement, robot: Measurement | None) -> Debrief:
    missed = [
        target
        for target in gaps_left(player)
        if robot is None or (isinstance(target.aim, Gap) and target.aim.goal in robot.goals)
    ]
    return Debrief(missed, _advice(match, player, robot, missed)[:MOST_ADVICE])


def _advice(match: Match, player: Measurement, robot: Measurement | None, missed: list[Target]) -> list[str]:
    """The most useful first."""
    if not match.plays:
        return [tr("Press GIOCA early and often: it costs nothing, and the colours show what to test next.")]
    passed = [test for test in player.tests if test.outcome is Outcome.PASSED]
    methods, weak = player.metrics["method"], player.metrics["weak_mutation"]
    advice = []
    if not player.all_well:
        advice.append(
            tr("Some tests did not pass, and so earned nothing. Put those right before writing more.")
        )
    if any(test.asserts_nothing for test in passed):
        advice.append(
            tr("Give every test an assert: a test that checks nothing covers lines, but catches no bug.")
        )
    if methods.covered != methods.total:
        advice.append(
            tr("Some functions were never called. One test for each is the quickest way to more coverage.")
        )
    if missed and not has_matched(match):
        # A condition that never went one way says more than the code that it kept from running.
        line, gap = min(missed, key=lambda each: isinstance(each.aim, Gap) and each.aim.lack is Lack.RUN)
        advice.append(tr("Aim a test at line {line}: {gap}.", line=line, gap=gap))
    if robot and robot.metrics["exception"].covered > player.metrics["exception"].covered:
        advice.append(tr("The robot provoked more exceptions. Test each raise with pytest.raises."))
    if weak.covered != weak.total:
        advice.append(
            tr("Test on the boundaries: for age < 18, try both 17 and 18. That raises weak mutation.")
        )
    advice.append(tr("Try the mutant hunt on a class that you know: only sharp assertions win there."))
    return advice
