"""Measuring the stars of a win for the leaderboard, by running its tests again on the teacher's PC."""

import re
import threading
import time
from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from functools import cache
from pathlib import Path
from typing import NamedTuple

from collaudo.base.errors import CollaudoError, Stopped
from collaudo.base.files import read_source
from collaudo.base.language import tr
from collaudo.game import rules
from collaudo.game.bugs import judge_bugs
from collaudo.game.generator_lock import source_digest
from collaudo.game.library import load_library
from collaudo.game.setup import robot_folders
from collaudo.game.standings import robot_tally, weaker_robots
from collaudo.game.stars import MOST_STARS, StarTally, best_stars, stars_earned, tally_of
from collaudo.lab.names import PROFILE_SUFFIX
from collaudo.measure.bugs import credited
from collaudo.measure.empty_checks import with_empty_checks_marked
from collaudo.measure.engine import measure
from collaudo.measure.results import UnsavedTests
from collaudo.store.records import Match

TRIES_PER_ROBOT = 5
SUITE_SECONDS = 60


class ClaimedWin(NamedTuple):
    """What a student's file says that one game won against one robot."""

    match: Match
    robot: str
    stars: int
    tests: str
    hinted: bool


@dataclass(frozen=True)
class Win:
    """`problem` is empty if the tests did match the robot on this PC."""

    class_name: str
    robot: str
    stars: int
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
        self._library = load_library()
        # One student's tests must not read another's. Hiding the files one by one slows down every run.
        folder = folder.resolve()
        holds_class = any(each.folder.resolve().is_relative_to(folder) for each in self._library.classes)
        self._hidden = [*robot_folders(), *(folder.rglob(f"*{PROFILE_SUFFIX}*") if holds_class else [folder])]
        self._stop = stop
        self._robot_tally = cache(robot_tally)
        self._tally = cache(self._measure)  # the same tests often beat several robots

    def check(self, claims: Sequence[ClaimedWin]) -> Win:
        """`claims` are one student's games against one robot. The best that is confirmed counts."""
        best_first = sorted(claims, key=lambda c: (-c.stars, -c.match.instructions, -c.match.opened))
        different = list(dict.fromkeys((claim.tests, claim.hinted) for claim in best_first))
        name, robot = best_first[0].match.class_name, best_first[0].robot
        stars, problems = 0, []
        for tests, hinted in different[:TRIES_PER_ROBOT]:
            try:
                stars = max(stars, self._stars(name, robot, tests, hinted))
            except CollaudoError as error:
                problems.append(str(error))
            if stars == MOST_STARS:
                break
        return Win(_printable(name), _printable(robot), stars, "" if stars else problems[0])

    def total(self, wins: Iterable[Win]) -> int:
        """The stars of these wins, with those that they give against weaker robots."""
        classes = [(self._library.find(win.class_name), win) for win in wins if win.stars]
        won = [((each.name, each.robot(win.robot).name), win.stars) for each, win in classes]
        weaker = weaker_robots(self._library, [duel for duel, _ in won])
        return sum(best_stars(won, weaker).values())

    def _stars(self, class_name: str, robot_name: str, tests: str, hinted: bool) -> int:
        """What the tests earn on this PC. If that is nothing, a `CollaudoError` says why."""
        if self._stop.is_set():
            raise Stopped
        try:
            game_class = self._library.find(class_name)
            robot = game_class.robot(robot_name)
        except CollaudoError as error:
            raise CollaudoError(tr("This PC does not have that robot.")) from error
        if _code_digest(tests) in (_code_digest(read_source(each.path)) for each in game_class.robots):
            raise CollaudoError(tr("The tests are a copy of a robot's."))
        rival = self._robot_tally(game_class, robot, self._stop)
        player = self._tally(game_class.path, tests)
        if stars := stars_earned(player, rival, hinted=hinted):
            return stars
        raise CollaudoError(
            tr(
                "The tests cover {covered} instructions, and the robot {target}.",
                covered=player.instructions,
                target=rival.instructions,
            )
        )

    def _measure(self, module: Path, tests: str) -> StarTally:
        deadline, result = _Deadline(self._stop), None
        try:
            result = measure(module, UnsavedTests(tests), stop=deadline, hidden=self._hidden)
            result = with_empty_checks_marked(result, tests)
            bugs = judge_bugs(module, UnsavedTests(tests), result, deadline, self._hidden)
            return tally_of(result, credited(bugs))
        except Stopped:
            if self._stop.is_set():
                raise
            if result is None:
                message = tr("The tests took more than {seconds} s.", seconds=SUITE_SECONDS)
                raise CollaudoError(message) from None
        except CollaudoError:
            if result is None:
                raise
        # The win stands, even if the bugs could not be counted.
        return StarTally(rules.passed_in(result), rules.score_of(result).instructions, bugs=0, checks=False)
