"""A profile's progress, as points to plot."""

from collaudo.game.history import History
from collaudo.game.rules import experience_by_match

RECENT = 30
MOST_POINTS = 200


def xp_by_match(history: History) -> list[tuple[float, float]]:
    """The XP after each match, thinned out when there are many."""
    points = [(float(n), float(xp)) for n, xp in enumerate(experience_by_match(history.matches))]
    return points[:: -(1 + len(points) // MOST_POINTS)][::-1] if len(points) > 1 else []


def recent_percentages(history: History) -> tuple[list[tuple[float, float]], list[tuple[float, float]]]:
    """Instruction coverage and weak mutation in the latest games that were played, oldest first."""
    played = list(enumerate([match for match in history.matches if match.plays][:RECENT][::-1], 1))
    return (
        [(n, 100 * match.instructions / (match.total_instructions or 1)) for n, match in played],
        [(n, 100 * match.weak_mutants / (match.total_weak_mutants or 1)) for n, match in played],
    )
