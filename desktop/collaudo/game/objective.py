"""One sentence that tells a player where they stand and what to aim for."""

from collections.abc import Collection

from collaudo.base.language import tr
from collaudo.game.rules import has_matched, in_time
from collaudo.store.records import BadgeKind, Match, Mode


def objective(match: Match, badges: Collection[BadgeKind], now: float) -> str:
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
