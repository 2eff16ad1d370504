"""Measuring and ranking robots, with their figures cached until a file changes."""

import hashlib
import threading
from collections.abc import Callable, Iterable
from contextlib import suppress
from functools import cache
from pathlib import Path
from typing import TypeVar

import msgspec

from collaudo.base.errors import CollaudoError
from collaudo.base.files import read_bytes, read_source, write_file
from collaudo.base.folders import data_folder
from collaudo.base.language import tr
from collaudo.game.bugs import caught_in, judge_bugs
from collaudo.game.library import GameClass, Library, Robot
from collaudo.game.rules import score_of
from collaudo.game.stars import Duel, StarTally, tally_of
from collaudo.measure import results
from collaudo.measure.results import Measurement, Mutant, Mutation, Outcome, Tests, UnsavedTests

Figures = TypeVar("Figures", Measurement, Mutation)


def robot_result(game_class: GameClass, robot: Robot, stop: threading.Event | None = None) -> Measurement:
    """Measures the robot's tests. Raises if none passes, since that robot would give wins for nothing."""
    cache_file = _cache_file("robots", game_class, robot)
    if known := _read_cache(cache_file, Measurement):
        return known
    from collaudo.measure.engine import measure

    result = measure(game_class.path, _tests_of(robot), stop=stop)
    outcomes = {test.outcome for test in result.tests}
    if Outcome.PASSED not in outcomes:
        cause = "".join(test.message.partition("\n")[0] for test in result.tests[:1])
        message = tr("{path} is no robot: none of its tests passes. {cause}", path=robot.path, cause=cause)
        raise CollaudoError(message.strip())
    # A timeout may be a busy machine's doing.
    return result if Outcome.TIMEOUT in outcomes else _write_cache(cache_file, result)


def robot_bugs(game_class: GameClass, robot: Robot, stop: threading.Event | None) -> Mutation:
    cache_file = _cache_file("robot-bugs", game_class, robot)
    if known := _read_cache(cache_file, Mutation):
        return known
    result = robot_result(game_class, robot, stop)
    return _write_cache(cache_file, judge_bugs(game_class.path, _tests_of(robot), result, stop))


def robot_tally(game_class: GameClass, robot: Robot, stop: threading.Event | None) -> StarTally:
    return tally_of(robot_result(game_class, robot, stop), robot_bugs(game_class, robot, stop))


def known_bugs(game_class: GameClass | None, stop: threading.Event | None) -> set[Mutant]:
    """The bugs that some robot of the class catches, which proves that they can be caught."""
    if game_class is None:
        return set()
    robots = ranked_robots(game_class, stop)
    return {bug for robot, _ in robots for bug in caught_in(robot_bugs(game_class, robot, stop))}


def weaker_robots(library: Library, duels: Iterable[Duel]) -> dict[Duel, list[str]]:
    """For each robot that the library has, the names of the weaker ones of its class."""
    weaker = {}
    for name, robot_name in duels:
        with suppress(CollaudoError):
            game_class = library.find(name)
            robot = game_class.robot(robot_name)
            others = (other for other in game_class.robots if other != robot)
            weaker[name, robot_name] = [each.name for each in others if _is_weaker(game_class, each, robot)]
    return weaker


def _is_weaker(game_class: GameClass, robot: Robot, than: Robot) -> bool:
    """Built robots go by level. One that a person wrote must cover no more, and catch no more."""
    if robot.level and than.level:
        return robot.level < than.level
    try:
        one, other = (robot_tally(game_class, each, None) for each in (robot, than))
    except CollaudoError:
        return False
    return one.instructions <= other.instructions and one.bugs <= other.bugs


def ranked_robots(
    game_class: GameClass,
    stop: threading.Event | None = None,
    left_out: Callable[[Robot, CollaudoError], object] = lambda robot, error: None,
) -> list[tuple[Robot, Measurement]]:
    """The robots that can be played, weakest first."""
    ranking = []
    for robot in game_class.robots:
        try:
            ranking.append((robot, robot_result(game_class, robot, stop)))
        except CollaudoError as error:
            left_out(robot, error)
    return sorted(ranking, key=lambda ranked: score_of(ranked[1]))


def _tests_of(robot: Robot) -> Tests:
    """A built robot stands alone, and must not take on the pytest settings of a project around it."""
    return UnsavedTests(read_source(robot.path)) if robot.level else robot.path


def _read_cache(cache_file: Path, kind: type[Figures]) -> Figures | None:
    with suppress(CollaudoError, ValueError):
        return msgspec.json.decode(read_bytes(cache_file), type=kind)
    return None


def _write_cache(cache_file: Path, figures: Figures) -> Figures:
    with suppress(CollaudoError):
        write_file(cache_file, msgspec.json.encode(figures))
    return figures


def _cache_file(section: str, game_class: GameClass, robot: Robot) -> Path:
    """Named by a hash of the engine, the class's folder and the robot's, so any change gives a new file."""
    digest = hashlib.sha256(f"{_engine_stamp()} {game_class.path.name} {robot.path.name}".encode())
    for file in *sorted(game_class.folder.rglob("*")), *sorted(robot.path.parent.glob("*")):
        if file.is_file() and file.suffix != ".pyc":
            with suppress(CollaudoError):
                digest.update(ascii(file.name).encode() + hashlib.sha256(read_bytes(file)).digest())
    return data_folder() / "cache" / section / f"{digest.hexdigest()}.json"


@cache
def _engine_stamp() -> str:
    """The release, and for a checkout the last change to the engine's source."""
    from importlib.metadata import version

    changes = [file.stat().st_mtime_ns for file in Path(results.__file__).parent.rglob("*.py")]
    return f"{version('collaudo')} {max(changes, default=0)}"
