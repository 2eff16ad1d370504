"""What a player chooses before a sitting."""

from typing import NamedTuple

from collaudo.base.errors import CollaudoError
from collaudo.base.language import tr
from collaudo.base.settings import Settings
from collaudo.game.library import GameClass, Robot
from collaudo.store.records import Mode

USUAL_MINUTES = 15
MOST_MINUTES = 24 * 60


class Choice(NamedTuple):
    mode: Mode
    game_class: GameClass
    robot: Robot | None
    minutes: float | None


def nearest_limit(minutes: float, settings: Settings) -> int:
    return min(settings.minutes, key=lambda limit: abs(limit - minutes))


def time_limit(minutes: float | None, settings: Settings) -> float:
    """Any limit within reason, unless the administrator has fixed the choice."""
    if minutes is None:
        return nearest_limit(USUAL_MINUTES, settings)
    if "minutes" in settings.locked and minutes not in settings.minutes:
        limits = ", ".join(map(str, settings.minutes))
        raise CollaudoError(
            tr("On this PC, a match lasts one of these numbers of minutes: {limits}.", limits=limits)
        )
    if not 0 < minutes <= MOST_MINUTES:
        raise CollaudoError(tr("A match lasts more than 0 and at most {most} minutes.", most=MOST_MINUTES))
    return minutes
