"""Grading every submission, several at a time. Only a row is kept of each: the report goes to disk."""

import math
import os
import re
import tempfile
import threading
from collections import Counter, deque
from collections.abc import Callable, Iterator
from concurrent.futures import Future, ThreadPoolExecutor, wait
from contextlib import suppress
from pathlib import Path
from typing import IO, NamedTuple

from collaudo.base.errors import CollaudoError, Stopped
from collaudo.base.files import write_file
from collaudo.base.language import tr
from collaudo.base.spreadsheets import write_csv
from collaudo.exam.grading import exports
from collaudo.exam.grading.download import opened
from collaudo.exam.grading.grades import FailedCase, Grade, Grades
from collaudo.exam.grading.submissions import Submission, answer_in, submissions_in
from collaudo.exam.marking.answer_process import Conditions, TooSlow
from collaudo.exam.marking.judge import Judge
from collaudo.exam.marking.marker import mark, unmarked
from collaudo.exam.outline import Problem
from collaudo.exam.plan import Plan
from collaudo.exam.reading.folder import read_set
from collaudo.exam.report import report_of
from collaudo.exam.results import Result

SPREADSHEET = "grades.csv"

_MOST_BUSY = 8
_MOST_AT_ONCE = 32
_MOST_FAILED = 20
_HURRY_SECONDS = 0.15
_SURELY_PUT_OFF = 10
_UNSAFE_IN_NAMES = re.compile(
    r'[\x00-\x1f<>:"/\\|?*]|^[. ]|[. ]$|^(?=(con|prn|aux|nul|com\d|lpt\d)(\.|$))', re.I
)


class Formats(NamedTuple):
    junit: bool = False
    gradescope: bool = False
    semicolons: bool = False  # and decimal commas, as Excel expects in much of Europe


def grade(
    folder: Path,
    submissions: Path,
    out: Path,
    formats: Formats = Formats(),  # noqa: B008
    *,
    stop: threading.Event | None = None,
    progress: Callable[[int, int], None] = lambda done, total: None,
    graded: Callable[[Grade], None] = lambda grade: None,
) -> Grades:
    """After `stop`, the students who are done are written and returned."""
    stop = stop or threading.Event()
    exam_set = read_set(folder)
    with (
        opened(submissions, without=[out, Path(exam_set.folder)]) as entries,
        tempfile.TemporaryFile() as suites,
    ):
        students = submissions_in(entries)
        if not students:
            raise CollaudoError(
                tr("{path} holds no answers. Choose a folder or a zip of them.", path=submissions)
            )
        with Judge(exam_set, stop) as judge:
            plan = judge.prepare()

        def done(grade: Grade, count: int) -> None:
            graded(grade)
            progress(count, len(students))

        progress(0, len(students))
        batch = _Batch(plan, students, submissions, out, formats, suites, stop, done)
        batch.run()
        return batch.finish()


def _report_names(students: list[Submission]) -> Iterator[str]:
    """Different also on a disk that ignores letter case."""
    namesakes = Counter(student.student.casefold() for student in students)
    taken = set()
    for student in students:
        name = _UNSAFE_IN_NAMES.sub("_", student.student.encode()[:150].decode(errors="ignore")) or "_"
        name += f" {student.id[:20]}" if student.id and namesakes[student.student.casefold()] > 1 else ""
        unique, number = name, 1
        while unique.casefold() in taken:
            number += 1
            unique = f"{name} ({number})"
        taken.add(unique.casefold())
        yield unique


class _Turn(NamedTuple):
    number: int
    student: Submission
    name: str  # of the report
    is_put_off: bool = False


class _Batch:
    def __init__(
        self,
        plan: Plan,
        students: list[Submission],
        submissions: Path,
        out: Path,
        formats: Formats,
        suites: IO[bytes],
        stop: threading.Event,
        done: Callable[[Grade, int], None],
    ) -> None:
        self._plan = plan
        self._out = out
        self._hidden = submissions, out
        self._pool = ThreadPoolExecutor(_MOST_AT_ONCE)
        self._workers: list[Future[None]] = []
        self._formats = formats
        self._suites = suites
        self._stop = stop
        self._done = done
        self._total = len(students)
        self._waiting = deque(map(_Turn, range(len(students)), students, _report_names(students)))
        self._put_off = 0
        self._lock = threading.Lock()
        self._grades: dict[int, Grade] = {}
        self._failed: Counter[int] = Counter()
        self._problems: dict[Problem, None] = dict.fromkeys(plan.problems)

    def run(self) -> None:
        with self._pool:
            # One more than there are cores, to fill the moments between two answers.
            for _ in range(min((os.cpu_count() or 1) + 1, _MOST_BUSY, self._total)):
                self._add_worker()
            # Windows does not deliver Ctrl-C to a thread that waits without a limit.
            while not all(worker.done() for worker in self._workers):
                wait(self._workers[:], 0.2)
        for worker in self._workers:
            worker.result()

    def finish(self) -> Grades:
        trials = self._plan.trials
        cases = {case.line: (trial.brief.name, case) for trial in trials for case in trial.cases}
        most_failed = []
        for line in sorted(self._failed, key=lambda line: (-self._failed[line], line))[:_MOST_FAILED]:
            function, case = cases[line]
            given = None if case.is_generated else case.input
            most_failed.append(FailedCase(function, line, given, self._failed[line]))
        rows = [self._grades[number] for number in sorted(self._grades)]
        names = [trial.brief.name for trial in trials]
        grades = Grades(rows, names, most_failed, list(self._problems), self._total - len(rows))
        # A stopped run must not replace the marks of a whole one.
        name = (
            "grades-partial.csv" if grades.not_graded and (self._out / SPREADSHEET).exists() else SPREADSHEET
        )
        write_csv(self._out / name, exports.spreadsheet(grades), semicolons=self._formats.semicolons)
        if self._formats.junit:
            self._suites.seek(0)
            write_file(
                self._out / "junit.xml",
                exports.JUNIT_START.encode() + self._suites.read() + exports.JUNIT_END.encode(),
            )
        return grades

    def _add_worker(self) -> None:
        self._workers.append(self._pool.submit(self._work))

    def _work(self) -> None:
        is_replaced = False

        def asleep() -> None:
            """An answer that sleeps through its time must not hold up the queue."""
            nonlocal is_replaced
            if not is_replaced:
                is_replaced = True
                self._add_worker()

        with Judge(self._plan.set, self._stop) as judge, suppress(Stopped):
            while not self._stop.is_set() and not is_replaced:
                with self._lock:
                    if not self._waiting:
                        return
                    turn = self._waiting.popleft()
                conditions = Conditions(self._stop, None, self._hidden, asleep, self._hurry(turn))
                try:
                    self._keep(turn, self._marked(turn.student, judge, conditions))
                except TooSlow:
                    self._put_off += 1
                    self._waiting.append(turn._replace(is_put_off=True))
                except CollaudoError:
                    self._waiting.clear()  # the disk or the sandbox has failed, for everybody
                    raise

    def _hurry(self, turn: _Turn) -> float:
        """A slow answer begins again at the back of the queue, with its whole time.

        There it holds up nobody, and shares the cores with the other slow ones instead of leaving some idle
        at the end. Where most are slow, that gains nothing.
        """
        is_worth_it = self._waiting and self._put_off < _SURELY_PUT_OFF + len(self._grades)
        return _HURRY_SECONDS if is_worth_it and not turn.is_put_off else math.inf

    def _marked(self, student: Submission, judge: Judge, conditions: Conditions) -> Result:
        try:
            answer = answer_in(student, self._plan)
        except CollaudoError as error:
            return unmarked(self._plan, student.files[0].name if len(student.files) == 1 else "", str(error))
        try:
            return mark(self._plan, judge, answer, conditions)
        except (ValueError, LookupError, SyntaxError, RecursionError) as error:
            # An answer that tampers with its own process can send nonsense, which must cost nobody else.
            return unmarked(
                self._plan,
                answer.file,
                tr("The answer disturbed its own marking: {cause}.", cause=repr(error)[:200]),
            )

    def _keep(self, turn: _Turn, result: Result) -> None:
        number, student, name, _ = turn
        exam_set = self._plan.set
        report = f"{name}.rapport"
        write_file(self._out / report, report_of(exam_set, result, student.student))
        if self._formats.gradescope:
            write_file(self._out / "gradescope" / name / "results.json", exports.gradescope(exam_set, result))
        suite = exports.junit_suite(exam_set, name, result) if self._formats.junit else ""
        scores = tuple(function.score for function in result.functions)
        row = Grade(
            student.student,
            student.id,
            result.file or None,
            result.score,
            result.max_score,
            result.error,
            student.is_late,
            scores,
            report,
        )
        with self._lock:
            self._suites.write(suite.encode())
            self._grades[number] = row
            self._failed.update(line for function in result.functions for line in function.failed_lines)
            self._problems.update(dict.fromkeys(result.set_problems))
            self._done(row, len(self._grades))
