"""Confirming a win for the leaderboard, by running its tests again on the teacher's PC."""

import re
import threading
import time
from dataclasses import dataclass
from functools import cache
from pathlib import Path

from msgspec.structs import replace

from collaudo.base.errors import CollaudoError, Stopped
from collaudo.base.files import read_source
from collaudo.base.language import tr
from collaudo.game import rules
from collaudo.game.generator_lock import source_digest
from collaudo.game.library import load_library
from collaudo.game.setup import robot_folders
from collaudo.game.standings import robot_result
from collaudo.lab.names import PROFILE_SUFFIX
from collaudo.measure.engine import measure
from collaudo.measure.results import UnsavedTests
from collaudo.store.records import Match

TRIES_PER_ROBOT = 5
SUITE_SECONDS = 60


@dataclass(frozen=True)
class Win:
    """`problem` is empty if the tests did match the robot on this PC."""

    class_name: str
    robot: str
    problem: str = ""


def _printable(name: str) -> str:
    """A name from a student's file, fit to be printed on a terminal."""
    return "".join(filter(str.isprintable, name[:80]))


def _code_digest(tests: str) -> str:
    """A digest of the tests that ignores comments and spacing."""
    return source_digest(re.sub("#.*", "", tests))


class _Deadline(threading.Event):
    """Set when the user stops, or when one suite has had its time."""

    def __init__(self, stop: threading.Event) -> None:
        super().__init__()
        self._stop = stop
        self._end = time.monotonic() + SUITE_SECONDS

    def is_set(self) -> bool:
        return self._stop.is_set() or time.monotonic() > self._end


class WinChecker:
    def __init__(self, folder: Path, stop: threading.Event) -> None:
        self._classes = {game_class.name.casefold(): game_class for game_class in load_library().classes}
        # One student's tests must not read another's. Hiding the files one by one slows down every run.
        folder = folder.resolve()
        holds_class = any(each.folder.resolve().is_relative_to(folder) for each in self._classes.values())
        self._hidden = [*robot_folders(), *(folder.rglob(f"*{PROFILE_SUFFIX}*") if holds_class else [folder])]
        self._stop = stop
        self._robot_result = cache(robot_result)

    def check(self, won: dict[str, Match]) -> Win:
        """`won` holds one student's wins over one robot, by their tests. One confirmed win is enough."""
        best_first = sorted(won.items(), key=lambda claim: (-claim[1].instructions, -claim[1].opened))
        problems = []
        for tests, match in best_first[:TRIES_PER_ROBOT]:
            try:
                problems.append(self._problem(match, tests))
            except CollaudoError as error:
                problems.append(str(error))
            if not problems[-1]:
                break
        is_confirmed = not problems[-1]
        return Win(_printable(match.class_name), _printable(match.robot), "" if is_confirmed else problems[0])

    def _problem(self, match: Match, tests: str) -> str:
        """Why the win is not confirmed, or nothing if it is."""
        if self._stop.is_set():
            raise Stopped
        game_class = self._classes.get(match.class_name.casefold())
        robots = {robot.name.casefold(): robot for robot in game_class.robots} if game_class else {}
        robot = robots.get(match.robot.casefold())
        if game_class is None or robot is None:
            return tr("This PC does not have that robot.")
        if _code_digest(tests) in (_code_digest(read_source(each.path)) for each in robots.values()):
            return tr("The tests are a copy of a robot's.")
        target = rules.score_of(self._robot_result(game_class, robot, self._stop)).instructions
        try:
            result = measure(
                game_class.path, UnsavedTests(tests), stop=_Deadline(self._stop), hidden=self._hidden
            )
        except Stopped:
            if self._stop.is_set():
                raise
            return tr("The tests took more than {seconds} s.", seconds=SUITE_SECONDS)
        passed, covered = rules.passed_in(result), rules.score_of(result).instructions
        if rules.has_matched(replace(match, passed=passed, instructions=covered, robot_instructions=target)):
            return ""
        return tr(
            "The tests cover {covered} instructions, and the robot {target}.", covered=covered, target=target
        )
