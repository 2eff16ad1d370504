"""Ranking students from a folder of exported profiles, and telling which files belong to one student."""

import os
import threading
from collections import Counter, defaultdict
from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor
from dataclasses import dataclass, field
from pathlib import Path

from collaudo.base.errors import CollaudoError, Stopped
from collaudo.base.language import tr
from collaudo.game.shown_calls import holds_shown_call
from collaudo.game.stars import stars_won
from collaudo.lab.names import PROFILE_SUFFIX
from collaudo.lab.profile_file import read_profile
from collaudo.lab.profile_versions import history_keys
from collaudo.lab.wins import ClaimedWin, Win, WinChecker
from collaudo.store.names import name_key
from collaudo.store.records import Dump, EventKind

MAX_FILES = 2000
MOST_NAMED = 5


@dataclass(eq=False)
class Student:
    name: str
    files: list[str]
    history_keys: set[object]
    claims: list[ClaimedWin]
    wins: list[Win] = field(default_factory=list)
    shares_with: list[str] = field(default_factory=list)
    """Others whose profiles hold one of the very same wins, as a copied profile does."""
    has_namesake: bool = False
    stars: int = 0
    place: int = 0

    @property
    def beaten(self) -> list[Win]:
        return [win for win in self.wins if not win.problem]

    @property
    def row(self) -> list[str | int]:
        """The values for the columns of `headings`."""
        return [self.place, self.name, self.stars, len(self.beaten), len(self.wins) - len(self.beaten)]

    @property
    def identity(self) -> str:
        """Notes on whose row this is: several files, a namesake, or matches shared with others."""
        files, said = ", ".join(self.files[:MOST_NAMED]), []
        if len(self.files) > 1:
            said.append(tr("Several copies of one profile are counted together: {files}.", files=files))
        if self.has_namesake:
            said.append(tr("Another profile has the same name. This one is from {files}.", files=files))
        if self.shares_with:
            said.append(
                tr("Has the same matches as {names}.", names=", ".join(self.shares_with[:MOST_NAMED]))
            )
        return " ".join(said)

    @property
    def notes(self) -> str:
        problems = [f"{win.class_name}/{win.robot}: {win.problem}" for win in self.wins if win.problem]
        return " ".join([self.identity, *problems]).strip()


@dataclass(frozen=True)
class Leaderboard:
    students: list[Student]
    unreadable: list[str]
    """For each file that was left out, why."""

    def table(self) -> list[list[str | int]]:
        """The rows of the CSV file, with the headings first."""
        rows: list[list[str | int]] = [[*headings(), tr("Robots"), tr("Files"), tr("Notes")]]
        for student in self.students:
            robots = ", ".join(f"{win.class_name}/{win.robot}" for win in student.beaten)
            rows.append([*student.row, robots, ", ".join(student.files), student.notes])
        return rows


def headings() -> list[str]:
    return [tr("Place"), tr("Student"), tr("Stars"), tr("Robots beaten"), tr("Not confirmed")]


def rank(
    folder: Path,
    stop: threading.Event | None = None,
    progress: Callable[[int, int], object] = lambda done, total: None,
) -> Leaderboard:
    """Reads the profiles in `folder`, measures their stars, and ranks them. Equal stars share a place."""
    stop = stop or threading.Event()
    students, unreadable = _students(folder, stop)
    _note_namesakes_and_copies(students)
    _confirm_wins(students, folder, stop, progress)
    students.sort(key=lambda student: (-student.stars, student.name.casefold()))
    places: dict[int, int] = {}  # By the number of stars.
    for place, student in enumerate(students, 1):
        student.place = places.setdefault(student.stars, place)
    return Leaderboard(students, unreadable)


def _confirm_wins(
    students: list[Student], folder: Path, stop: threading.Event, progress: Callable[[int, int], object]
) -> None:
    """Fills in each student's `wins`, one for each robot that they claim to have beaten."""
    jobs: dict[tuple[Student, str, str], list[ClaimedWin]] = defaultdict(list)
    for student in students:
        for claim in sorted(student.claims, key=lambda claim: (claim.match.class_name, claim.robot)):
            jobs[student, claim.match.class_name.casefold(), claim.robot.casefold()].append(claim)
    checker = WinChecker(folder, stop)
    with ThreadPoolExecutor(min(os.cpu_count() or 1, 4)) as pool:
        try:
            wins = pool.map(checker.check, jobs.values())
            for done, ((student, _, _), win) in enumerate(zip(jobs, wins, strict=True), 1):
                student.wins.append(win)
                progress(done, len(jobs))
        except BaseException:
            stop.set()
            raise
    for student in students:
        student.stars = checker.total(student.wins)


def _students(folder: Path, stop: threading.Event) -> tuple[list[Student], list[str]]:
    """Files are one student's if they have the same name and some history in common."""
    students: list[Student] = []
    owners: dict[object, Student] = {}
    unreadable = []
    for path in _profile_files(folder):
        if stop.is_set():
            raise Stopped
        try:
            dump = read_profile(path)
        except CollaudoError as error:
            unreadable.append(str(error))
            continue
        student = _student_of(dump, path.relative_to(folder).as_posix())
        copies = {owners[key] for key in student.history_keys if key in owners}
        for copy in sorted(copies, key=students.index):
            students.remove(copy)
            student = Student(
                copy.name,
                copy.files + student.files,
                copy.history_keys | student.history_keys,
                copy.claims + student.claims,
            )
        students.append(student)
        owners |= dict.fromkeys(student.history_keys, student)
    return students, unreadable


def _student_of(dump: Dump, file: str) -> Student:
    tests_by_id = {work.id: work.star_tests or work.best_tests for work in dump.works}
    calls = [event for event in dump.feats if event.kind is EventKind.CALL_SHOWN]
    claims = []
    for match in dump.matches:
        for robot, stars in stars_won(match).items():
            tests = tests_by_id.get(match.id, "")
            shown_by_then = (call for call in calls if call.time <= (match.ended or match.opened))
            hinted = match.hints > 0 or holds_shown_call(match.class_name, tests, shown_by_then)
            claims.append(ClaimedWin(match, robot, stars, tests, hinted))
    name = name_key(dump.name)
    return Student(dump.name, [file], {(name, key) for key in history_keys(dump)}, claims)


def _note_namesakes_and_copies(students: list[Student]) -> None:
    names = Counter(name_key(student.name) for student in students)
    owners: dict[str, set[Student]] = defaultdict(set)
    for student in students:
        student.has_namesake = names[name_key(student.name)] > 1
        for claim in student.claims:
            owners[claim.match.id].add(student)
    for group in set(map(frozenset, owners.values())):
        for student in group:
            student.shares_with = sorted({*student.shares_with, *(other.name for other in group - {student})})


def _profile_files(folder: Path) -> list[Path]:
    """The profiles in `folder` and its subfolders, since learning platforms give each student a folder."""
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
