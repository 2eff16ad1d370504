"""Grading every submission, several at a time."""

import os
import threading
from collections import deque
from collections.abc import Callable
from concurrent.futures import Future, ThreadPoolExecutor, wait
from contextlib import suppress
from pathlib import Path

from collaudo.base.errors import CollaudoError, Stopped
from collaudo.base.language import tr
from collaudo.exam.grading.download import opened
from collaudo.exam.grading.gradebook import Formats, Gradebook
from collaudo.exam.grading.grades import Grade, Grades
from collaudo.exam.grading.submissions import Submission, answer_in, submissions_in
from collaudo.exam.marking.answer_process import Conditions, TooSlow
from collaudo.exam.marking.judge import Judge
from collaudo.exam.marking.marker import mark, unmarked
from collaudo.exam.plan import Plan
from collaudo.exam.reading.folder import read_set
from collaudo.exam.results import Result

__all__ = ["Formats", "grade"]

_MOST_BUSY = 8
_MOST_AT_ONCE = 32
_HURRY_SECONDS = 0.15
_SURELY_PUT_OFF = 10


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
    exam_set = read_set(folder)
    with opened(submissions, without=[out, Path(exam_set.folder)]) as entries:
        students = submissions_in(entries)
        if not students:
            raise CollaudoError(
                tr("{path} holds no answers. Choose a folder or a zip of them.", path=submissions)
            )
        with Judge(exam_set, stop) as judge:
            plan = judge.prepare()

        def added(grade: Grade, count: int) -> None:
            graded(grade)
            progress(count, len(students))

        progress(0, len(students))
        book = Gradebook(plan, students, out, formats, added)
        _Queue(plan, students, book, Conditions(stop, hidden=(submissions, out))).run()
        return book.close()


class _Queue:
    """A slow answer is given up at first, and begins again at the back, with its whole time.

    There it holds up nobody, and shares the cores with the other slow ones instead of leaving some idle.
    """

    def __init__(
        self, plan: Plan, students: list[Submission], book: Gradebook, conditions: Conditions
    ) -> None:
        self._plan = plan
        self._book = book
        self._conditions = conditions
        self._waiting = deque(enumerate(students))
        self._put_off: set[int] = set()
        self._pool = ThreadPoolExecutor(_MOST_AT_ONCE)
        self._workers: list[Future[None]] = []

    def run(self) -> None:
        with self._pool:
            # One more than there are cores, to fill the moments between two answers.
            for _ in range(min((os.cpu_count() or 1) + 1, _MOST_BUSY)):
                self._workers.append(self._pool.submit(self._work))
            # Windows does not deliver Ctrl-C to a thread that waits without a limit.
            while not all(worker.done() for worker in self._workers):
                wait(self._workers[:], 0.2)
        for worker in self._workers:
            worker.result()

    def _work(self) -> None:
        is_replaced = False

        def asleep() -> None:
            """An answer that sleeps leaves its core to a new worker."""
            nonlocal is_replaced
            if not is_replaced:
                is_replaced = True
                self._workers.append(self._pool.submit(self._work))

        stop = self._conditions.stop
        with Judge(self._plan.set, stop) as judge, suppress(Stopped):
            while not ((stop and stop.is_set()) or is_replaced):
                try:
                    number, student = self._waiting.popleft()
                except IndexError:
                    return
                conditions = self._conditions._replace(asleep=asleep)
                if self._may_be_put_off(number):
                    conditions = self._conditions._replace(hurry=_HURRY_SECONDS)
                try:
                    self._book.add(number, self._marked(student, judge, conditions))
                except TooSlow:
                    self._put_off.add(number)
                    self._waiting.append((number, student))
                except CollaudoError:
                    self._waiting.clear()  # the disk or the sandbox has failed, for everybody
                    raise

    def _may_be_put_off(self, number: int) -> bool:
        # Where most answers are slow, putting them off gains nothing.
        is_worth_it = self._waiting and len(self._put_off) < _SURELY_PUT_OFF + len(self._book.rows)
        return bool(is_worth_it) and number not in self._put_off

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
