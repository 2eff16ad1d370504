"""One student, one set: what `collaudo exam` and the Exams tab do."""

import os
import threading
from collections.abc import Callable
from contextlib import closing
from pathlib import Path
from typing import NamedTuple

from collaudo.base.errors import CollaudoError
from collaudo.base.files import read_bytes, source_text
from collaudo.base.folders import courses_folder, data_folder, shipped
from collaudo.base.language import tr
from collaudo.exam.answers import require_python
from collaudo.exam.marking.answer_process import Conditions
from collaudo.exam.marking.marker import Progress, mark, unmarked
from collaudo.exam.marking.set_check import checked_plan
from collaudo.exam.marking.teacher_process import TeacherProcess
from collaudo.exam.messages import Answer
from collaudo.exam.plan import MarkingPlan
from collaudo.exam.reading.folder import ExamSet, Role, read_set
from collaudo.exam.report import report_of
from collaudo.exam.results import ExamResult

_latest: list[tuple[object, MarkingPlan]] = []


class Attempt(NamedTuple):
    result: ExamResult
    report: str


def take_exam(
    folder: Path,
    answer: Path,
    *,
    text: str | None = None,
    stop: threading.Event | None = None,
    skip: threading.Event | None = None,
    prepared: Callable[[MarkingPlan], None] = lambda plan: None,
    progress: Progress = lambda number, name, result: None,
) -> Attempt:
    """`text` stands in for the file's content. Setting `skip` gives up the running case."""
    exam_set = read_set(folder)
    if text is None and not answer.exists() and (stub := exam_set.modules.get(Role.STUB)):
        raise CollaudoError(
            tr(
                "{path} does not exist. To begin an answer, copy {stub}.",
                path=answer,
                stub=Path(exam_set.folder, stub.file),
            )
        )
    require_python(str(answer))
    data = read_bytes(answer) if text is None else b""
    name = os.fsencode(answer.name).decode(errors="replace")  # also where no locale is set
    with closing(TeacherProcess(exam_set, stop)) as teacher:
        plan = plan_of(exam_set, teacher)
        prepared(plan)
        try:
            source = source_text(data, name) if text is None else text
        except CollaudoError as error:
            result = unmarked(plan, name, str(error))
        else:
            beside = answer.absolute().parent.resolve()
            # An answer that lies in the set, as the window's draft does, must not see the files around it.
            own_folder = b"" if beside.is_relative_to(exam_set.folder) else bytes(beside)
            given = Answer(name, source, folder=own_folder)
            result = mark(plan, teacher, given, Conditions(stop, skip, _other_sets()), progress)
    return Attempt(result, report_of(exam_set, result))


def _other_sets() -> list[Path]:
    """An answer in the home folder would otherwise have these beside it."""
    return [shipped("resources") / "exams", data_folder() / "exams", courses_folder()]


def plan_of(exam_set: ExamSet, teacher: TeacherProcess) -> MarkingPlan:
    """The last plan is kept for as long as its set is unchanged, so that trying again is immediate."""
    key = exam_set, _stamps(exam_set)
    for known, plan in _latest:
        if known == key:
            return plan
    plan = checked_plan(teacher)
    _latest[:] = [(key, plan)]
    return plan


def _stamps(exam_set: ExamSet) -> list[tuple[Path, int]]:
    """Of the files that the set's code may read."""
    root = Path(exam_set.folder)
    folders = [root / name for task in exam_set.outline.tasks for _, name in task.data_folders]
    paths = [
        *root.iterdir(),
        *(path for folder in folders if root in folder.resolve().parents for path in folder.rglob("*")),
    ]
    return [(path, path.stat().st_mtime_ns) for path in paths if path.is_file()]
