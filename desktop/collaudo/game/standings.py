"""How strong each robot is: measured by the players' own engine, and remembered until a file changes."""

import hashlib
import threading
from collections.abc import Callable
from contextlib import suppress
from functools import cache
from pathlib import Path

import msgspec

from collaudo.base.errors import CollaudoError
from collaudo.base.files import read_bytes, read_source, write_file
from collaudo.base.folders import data_folder
from collaudo.base.language import tr
from collaudo.game.library import GameClass, Robot
from collaudo.game.rules import score_of
from collaudo.measure import results
from collaudo.measure.results import Draft, Measurement, Outcome


def robot_result(game_class: GameClass, robot: Robot, stop: threading.Event | None = None) -> Measurement:
    """A robot none of whose tests passes is an error, since it would hand out wins for nothing."""
    entry = data_folder() / "cache" / "robots" / f"{_fingerprint(game_class, robot)}.json"
    with suppress(CollaudoError, msgspec.DecodeError):
        return msgspec.json.decode(read_bytes(entry), type=Measurement)

    from collaudo.measure.engine import measure

    # A built robot stands alone, and must not take on the pytest settings of a project that lies around it.
    tests = Draft(read_source(robot.path)) if robot.level else robot.path
    result = measure(game_class.path, tests, stop=stop)
    outcomes = {test.outcome for test in result.tests}
    if Outcome.PASSED not in outcomes:
        cause = "".join(test.message.partition("\n")[0] for test in result.tests[:1])
        message = tr("{path} is no robot: none of its tests passes. {cause}", path=robot.path, cause=cause)
        raise CollaudoError(message.strip())
    # A timeout may be a busy machine's doing.
    if Outcome.TIMEOUT not in outcomes:
        with suppress(CollaudoError):
            write_file(entry, msgspec.json.encode(result))
    return result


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
    return sorted(ranking, key=lambda entry: score_of(entry[1]))


def _fingerprint(game_class: GameClass, robot: Robot) -> str:
    """Covers the engine, the class's folder, and the tests with their neighbours."""
    digest = hashlib.sha256(f"{_engine_stamp()} {game_class.path.name} {robot.path.name}".encode())
    for file in *sorted(game_class.folder.rglob("*")), *sorted(robot.path.parent.glob("*")):
        if file.is_file() and file.suffix != ".pyc":
            with suppress(CollaudoError):
                digest.update(ascii(file.name).encode() + hashlib.sha256(read_bytes(file)).digest())
    return digest.hexdigest()


@cache
def _engine_stamp() -> str:
    """The release, and for a checkout the last change to the engine's source."""
    from importlib.metadata import version

    changes = [file.stat().st_mtime_ns for file in Path(results.__file__).parent.glob("*.py")]
    return f"{version('collaudo')} {max(changes, default=0)}"
