"""Which classes, robots and time limits each mode offers, and the order of the ladder."""

from collections.abc import Collection
from typing import NamedTuple

from collaudo.base.errors import CollaudoError
from collaudo.base.language import tr
from collaudo.base.settings import Settings
from collaudo.game.guide import GUIDED_CLASS, GUIDED_ROBOT
from collaudo.game.history import History
from collaudo.game.library import GameClass, Library, Robot
from collaudo.store.records import Mode

USUAL_MINUTES = 15
MOST_MINUTES = 24 * 60


class MatchOptions(NamedTuple):
    mode: Mode
    game_class: GameClass
    robot: Robot | None
    minutes: float | None


class Offer(NamedTuple):
    game_class: GameClass
    robots: tuple[Robot, ...]
    playable: bool


def offers(mode: Mode, library: Library, history: History) -> list[Offer]:
    if mode is Mode.LADDER:
        return _ladder(library, history.climbed)
    if mode is Mode.FIRST:
        guided = [each for each in library.classes if each.name == GUIDED_CLASS]
        return [Offer(each, each.robots[: GUIDED_ROBOT + 1][-1:], bool(each.robots)) for each in guided]
    if mode is Mode.MATCH:
        return [Offer(each, each.robots, bool(each.robots)) for each in library.classes]
    return [Offer(each, (), True) for each in library.classes]


def _ladder(library: Library, climbed: Collection[str]) -> list[Offer]:
    """A rung for each class, easiest first. The higher the rung, the stronger the robot picked for it."""
    classes = [each for each in library.classes if each.robots]
    # The rung above the highest that was climbed, so that adding a class never locks one again.
    reach = max((place for place, each in enumerate(classes, 1) if each.name in climbed), default=0)
    rungs = []
    for place, each in enumerate(classes):
        # Only built robots have a known strength.
        robots = [robot for robot in each.robots if robot.level] or list(each.robots)
        rungs.append(Offer(each, (robots[place * len(robots) // len(classes)],), place <= reach))
    return rungs


def nearest_limit(minutes: float, settings: Settings) -> int:
    return min(settings.minutes, key=lambda limit: abs(limit - minutes))


def time_limit(minutes: float | None, settings: Settings) -> float:
    """Checks the minutes asked for on the command line, or gives the usual limit if there were none."""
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
