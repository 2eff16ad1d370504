"""A class's ranking, from exported profiles. No figure in a profile is believed: its tests are run again."""

import os
import threading
import time
from collections import defaultdict
from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor
from dataclasses import dataclass, field
from pathlib import Path

from msgspec.structs import replace

from collaudo.base.errors import CollaudoError, Stopped
from collaudo.base.files import read_source
from collaudo.base.language import tr
from collaudo.game import rules
from collaudo.game.library import GameClass, load_library
from collaudo.game.running import source_digest
from collaudo.game.setup import robot_folders
from collaudo.game.standings import robot_result
from collaudo.lab.names import PROFILE_SUFFIX
from collaudo.lab.profile_file import read_profile
from collaudo.measure.engine import measure
from collaudo.measure.instrument import instrument
from collaudo.measure.results import Draft, Measurement
from collaudo.measure.results import Outcome as TestOutcome
from collaudo.store.names import name_key
from collaudo.store.records import Match, Mode, Outcome

MAX_FILES = 2000
TRIES_PER_ROBOT = 5
SUITE_SECONDS = 60


@dataclass(frozen=True)
class Win:
    """`problem` is empty if the tests did match the robot on this PC."""

    class_name: str
    robot: str
    problem: str = ""


@dataclass
class Student:
    name: str
    files: list[str] = field(default_factory=list)
    wins: list[Win] = field(default_factory=list)
    shares_with: list[str] = field(default_factory=list)
    """Others whose profiles hold one of the very same matches, as a copied profile does."""
    place: int = 0

    @property
    def beaten(self) -> list[Win]:
        return [win for win in self.wins if not win.problem]

    @property
    def sharing(self) -> str:
        return (
            tr("Has the same matches as {names}.", names=", ".join(self.shares_with))
            if self.shares_with
            else ""
        )

    @property
    def notes(self) -> str:
        problems = [f"{win.class_name}/{win.robot}: {win.problem}" for win in self.wins if win.problem]
        return " ".join([self.sharing, *problems]).strip()


@dataclass(frozen=True)
class Leaderboard:
    students: list[Student]
    unreadable: list[str]
    """For each file that was left out, why."""

    def table(self) -> list[list[str | int]]:
        """The headings, and a row for each student."""
        headings = [tr("Place"), tr("Student"), tr("Robots beaten"), tr("Not confirmed")]
        rows: list[list[str | int]] = [[*headings, tr("Robots"), tr("Files"), tr("Notes")]]
        for student in self.students:
            robots = ", ".join(f"{win.class_name}/{win.robot}" for win in student.beaten)
            counts = [len(student.beaten), len(student.wins) - len(student.beaten)]
            rows.append(
                [student.place, student.name, *counts, robots, ", ".join(student.files), student.notes]
            )
        return rows


# For each class and robot, the won matches with their tests.
_Claims = dict[tuple[str, str], dict[str, Match]]


def rank(
    folder: Path,
    stop: threading.Event | None = None,
    progress: Callable[[int, int], object] = lambda done, total: None,
) -> Leaderboard:
    """Files with one profile name are one student. Students who have beaten as many robots share a place."""
    stop = stop or threading.Event()
    students: dict[str, Student] = {}
    claims: dict[str, _Claims] = defaultdict(lambda: defaultdict(dict))
    owners: dict[str, set[str]] = defaultdict(set)
    unreadable = []
    for path in _profile_files(folder):
        if stop.is_set():
            raise Stopped
        try:
            dump = read_profile(path)
        except CollaudoError as error:
            unreadable.append(str(error))
            continue
        key = name_key(dump.name)
        students.setdefault(key, Student(dump.name)).files.append(path.relative_to(folder).as_posix())
        tests = {work.id: work.best_tests for work in dump.works}
        for match in dump.matches:
            if match.mode is Mode.MATCH and match.outcome is Outcome.WON:
                claims[key][match.class_name.casefold(), match.robot.casefold()][tests.get(match.id, "")] = (
                    match
                )
                owners[match.id].add(key)
    for keys in {frozenset(keys) for keys in owners.values() if len(keys) > 1}:
        for key in keys:
            others = {students[other].name for other in keys - {key}}
            students[key].shares_with = sorted({*students[key].shares_with, *others})

    referee = _Referee(folder, stop)
    jobs = [(students[key], won) for key in students for _, won in sorted(claims[key].items())]
    with ThreadPoolExecutor(min(os.cpu_count() or 1, 4)) as pool:
        try:
            for done, win in enumerate(pool.map(referee.judge, [won for _, won in jobs])):
                jobs[done][0].wins.append(win)
                progress(done + 1, len(jobs))
        except BaseException:
            stop.set()
            raise
    ranking = sorted(students.values(), key=lambda student: (-len(student.beaten), student.name.casefold()))
    counts = [len(student.beaten) for student in ranking]
    for student, count in zip(ranking, counts, strict=True):
        student.place = counts.index(count) + 1
    return Leaderboard(ranking, unreadable)


def _profile_files(folder: Path) -> list[Path]:
    """Also those in subfolders, since learning platforms give each student one."""
    if not folder.is_dir():
        raise CollaudoError(
            tr("{path} is not a folder. Choose the folder of exported profiles.", path=folder)
        )
    found = []
    for parent, _, names in os.walk(folder):
        paths = [Path(parent, name) for name in names if PROFILE_SUFFIX in name.lower() and name[:2] != "._"]
        found += [path for path in paths if path.is_file()]
        if len(found) > MAX_FILES:
            raise CollaudoError(tr("{path} holds more than {limit} profiles.", path=folder, limit=MAX_FILES))
    if not found:
        raise CollaudoError(
            tr("{path} holds no file that ends in {suffix}.", path=folder, suffix=PROFILE_SUFFIX)
        )
    return sorted(found)


def _plain(name: str) -> str:
    """A name from a student's file, fit to be printed on a terminal."""
    return "".join(filter(str.isprintable, name[:80]))


class _Deadline(threading.Event):
    """Set when the user stops, or when one suite has had its time."""

    def __init__(self, stop: threading.Event) -> None:
        super().__init__()
        self._stop = stop
        self._end = time.monotonic() + SUITE_SECONDS

    def is_set(self) -> bool:
        return self._stop.is_set() or time.monotonic() > self._end


class _Referee:
    def __init__(self, folder: Path, stop: threading.Event) -> None:
        self._classes = {game_class.name.casefold(): game_class for game_class in load_library().classes}
        self._hidden = [*robot_folders(), *folder.resolve().rglob(f"*{PROFILE_SUFFIX}*")]
        self._stop = stop
        self._robots: dict[Path, Measurement] = {}
        self._measuring_robot = threading.Lock()

    def judge(self, won: dict[str, Match]) -> Win:
        """`won` holds one student's wins over one robot. One that stands is enough."""
        best_first = sorted(won.items(), key=lambda claim: (-claim[1].instructions, -claim[1].opened))
        problems = []
        for tests, match in best_first[:TRIES_PER_ROBOT]:
            try:
                problems.append(self._problem(match, tests))
            except CollaudoError as error:
                problems.append(str(error))
            if not problems[-1]:
                break
        return Win(_plain(match.class_name), _plain(match.robot), problems[-1] and problems[0])

    def _problem(self, match: Match, tests: str) -> str:
        if self._stop.is_set():
            raise Stopped
        game_class = self._classes.get(match.class_name.casefold())
        robots = {robot.name.casefold(): robot for robot in game_class.robots} if game_class else {}
        robot = robots.get(match.robot.casefold())
        if game_class is None or robot is None:
            return tr("This PC does not have that robot.")
        if source_digest(tests) in (source_digest(read_source(each.path)) for each in robots.values()):
            return tr("The tests are a copy of a robot's.")
        with self._measuring_robot:
            if robot.path not in self._robots:
                # The first probing of a class imports coverage.py, which is unsafe in two threads at once.
                instrument(read_source(game_class.path), str(game_class.path))
                self._robots[robot.path] = robot_result(game_class, robot, self._stop)
        target = rules.score_of(self._robots[robot.path]).instructions
        result = self._measure(game_class, tests)
        passed = sum(test.outcome is TestOutcome.PASSED for test in result.tests)
        covered = rules.score_of(result).instructions
        if rules.has_matched(replace(match, passed=passed, instructions=covered, robot_instructions=target)):
            return ""
        return tr(
            "The tests cover {covered} instructions, and the robot {target}.", covered=covered, target=target
        )

    def _measure(self, game_class: GameClass, tests: str) -> Measurement:
        try:
            return measure(game_class.path, Draft(tests), stop=_Deadline(self._stop), hidden=self._hidden)
        except Stopped:
            if self._stop.is_set():
                raise
            raise CollaudoError(tr("The tests took more than {seconds} s.", seconds=SUITE_SECONDS)) from None
