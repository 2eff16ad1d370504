"""The ladder: one run through the library, in which both the classes and their robots get harder."""

from collections.abc import Collection
from typing import NamedTuple

from collaudo.game.history import Duel
from collaudo.game.library import GameClass, Library, Robot


class Rung(NamedTuple):
    game_class: GameClass
    robot: Robot


def rungs(library: Library) -> list[Rung]:
    classes = [game_class for game_class in library.classes if game_class.robots]
    ladder = []
    for place, game_class in enumerate(classes):
        # Only built robots have a known strength.
        robots = [robot for robot in game_class.robots if robot.level] or list(game_class.robots)
        ladder.append(Rung(game_class, robots[place * len(robots) // len(classes)]))
    return ladder


def next_rung(ladder: list[Rung], climbed: Collection[str]) -> int:
    """The one above the highest class `climbed`, so that adding a class never locks a rung again."""
    return max((n for n, rung in enumerate(ladder, 1) if rung.game_class.name in climbed), default=0)


def next_duel(library: Library, won: Duel, beaten: Collection[Duel]) -> Duel:
    """The first robot after `won` that is still to be beaten, in this class or a later one."""
    duels = [(game_class.name, robot.name) for game_class in library.classes for robot in game_class.robots]
    after = duels.index(won) + 1 if won in duels else 0
    return next((duel for duel in duels[after:] + duels[:after] if duel not in beaten), won)
