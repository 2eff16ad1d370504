"""Grading every submission, several at a time."""

import os
import threading
from collections import deque
from collections.abc import Callable, Iterable
from concurrent.futures import ThreadPoolExecutor, wait
from contextlib import closing, suppress
from pathlib import Path

from msgspec.structs import replace

from collaudo.base.errors import CollaudoError, Stopped
from collaudo.base.language import tr
from collaudo.exam.grading.choosing import answer_in
from collaudo.exam.grading.code_clues import CodeClues
from collaudo.exam.grading.download import opened
from collaudo.exam.grading.gradebook import Formats, Gradebook
from collaudo.exam.grading.grades import Grade, Grades
from collaudo.exam.grading.layout_names import LayoutName
from collaudo.exam.grading.submissions import Submission, roster_of
from collaudo.exam.grading.unpacking import unpacked
from collaudo.exam.marking.answer_process import Conditions, TooSlow
from collaudo.exam.marking.marker import mark, unmarked
from collaudo.exam.marking.set_check import checked_plan
from collaudo.exam.marking.teacher_process import TeacherProcess
from collaudo.exam.outline import SetProblem
from collaudo.exam.plan import MarkingPlan
from collaudo.exam.reading.folder import read_set, require_folder
from collaudo.exam.results import ExamResult

__all__ = ["Formats", "grade"]

_CORES = os.cpu_count() or 1
# One more than there are cores fills the moments between two answers. Slow ones may well be asleep.
_QUICK_AT_ONCE, _SLOW_AT_ONCE = min(_CORES + 1, 8), min(4 * _CORES, 16)
_HURRY_SECONDS = 0.15
_SURELY_TRIED = 10
_Turn = tuple[int, Submission]


def grade(
    folder: Path,
    submissions: Path,
    out: Path,
    formats: Formats = Formats(),  # noqa: B008
    *,
    layout: LayoutName | None = None,
    stop: threading.Event | None = None,
    checked: Callable[[list[SetProblem]], None] = lambda problems: None,
    progress: Callable[[int, int], None] = lambda done, total: None,
    graded: Callable[[Grade], None] = lambda grade: None,
) -> Grades:
    """`checked` is told the set's problems before anybody is marked.

    After `stop`, the students who are done are written and returned.
    """
    require_folder(out)
    exam_set = read_set(folder)
    with opened(submissions, without=[out, Path(exam_set.folder)]) as download:
        with closing(TeacherProcess(exam_set, stop)) as teacher:
            plan = checked_plan(teacher)
        checked(plan.problems)
        roster = roster_of(download, _clues_for(plan), layout)
        students = roster.submissions
        if not students:
            raise CollaudoError(
                tr("{path} holds no answers. Choose a folder or a zip of them.", path=submissions)
            )

        def added(grade: Grade, count: int) -> None:
            graded(grade)
            progress(count, len(students))

        progress(0, len(students))
        book = Gradebook(plan, roster, out, formats, added)
        conditions = Conditions(stop, hidden=(submissions, out))
        # A slow answer is given up at first, and then begins again with its whole time. That way it holds up
        # nobody, and shares the cores with the other slow ones instead of leaving some idle at the end.
        hurried = conditions._replace(hurry=_HURRY_SECONDS)
        slow = _round(plan, book, enumerate(students), hurried, _QUICK_AT_ONCE)
        _round(plan, book, slow, conditions, _SLOW_AT_ONCE)
        return book.close()


def _clues_for(plan: MarkingPlan) -> CodeClues:
    names = {name.partition(".")[0] for name in plan.public.functions}
    return CodeClues(names, plan.public.stub)


def _round(
    plan: MarkingPlan, book: Gradebook, students: Iterable[_Turn], conditions: Conditions, at_once: int
) -> list[_Turn]:
    """Returns those who are too slow for these conditions."""
    waiting, slow = deque(students), list[_Turn]()
    stop = conditions.stop

    def work() -> None:
        with closing(TeacherProcess(plan.set, stop)) as teacher, suppress(Stopped):
            # Where most are slow, the rest need not be tried twice.
            while len(slow) < _SURELY_TRIED + len(book.rows) and not (stop and stop.is_set()):
                try:
                    number, student = waiting.popleft()
                except IndexError:
                    return
                try:
                    book.add(number, _result_of(plan, teacher, student, conditions))
                except TooSlow:
                    slow.append((number, student))
                except CollaudoError:
                    waiting.clear()  # the disk or the sandbox has failed, for everybody
                    raise

    with ThreadPoolExecutor(at_once) as pool:
        workers = [pool.submit(work) for _ in range(at_once)]
        # Windows does not deliver Ctrl-C to a thread that waits without a limit.
        while wait(workers, 0.2).not_done:
            pass
    for worker in workers:
        worker.result()
    return [*waiting, *slow]


def _result_of(
    plan: MarkingPlan, teacher: TeacherProcess, student: Submission, conditions: Conditions
) -> ExamResult:
    """The student's marks, with every reason why they need a look."""
    files, problems = unpacked(student.files)
    doubts = list(dict.fromkeys([*student.doubts, *problems]))
    if doubts and not files:
        return unmarked(plan, "", " ".join(doubts))
    result = _marked(plan, teacher, student._replace(files=files), conditions)
    reasons = [doubt for doubt in doubts if doubt != result.error] + result.needs_a_look
    return replace(result, needs_a_look=reasons)


def _marked(
    plan: MarkingPlan, teacher: TeacherProcess, student: Submission, conditions: Conditions
) -> ExamResult:
    try:
        answer = answer_in(student.files, plan)
    except CollaudoError as error:
        return unmarked(plan, student.files[0].name if len(student.files) == 1 else "", str(error))
    try:
        return mark(plan, teacher, answer, conditions)
    except OSError as error:
        reason = tr("This PC could not run the answer: {cause}. Grade again.", cause=error.strerror or error)
        return unmarked(plan, answer.file, reason)
    except (ValueError, LookupError, SyntaxError, RecursionError) as error:
        # An answer that tampers with its own process can send nonsense, which must cost nobody else.
        reason = tr("The answer disturbed its own marking: {cause}.", cause=repr(error)[:200])
        return unmarked(plan, answer.file, reason)
