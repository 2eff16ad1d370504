"""One student, one set: what `collaudo exam` and the Exams tab do."""

import os
import threading
from collections.abc import Callable
from contextlib import closing
from pathlib import Path
from typing import NamedTuple

from collaudo.base.errors import CollaudoError
from collaudo.base.files import read_bytes
from collaudo.base.folders import courses_folder, data_folder, shipped
from collaudo.base.language import tr
from collaudo.exam.answers import require_python
from collaudo.exam.hand_in import HandIn
from collaudo.exam.kinds.interface import Conditions, Progress, no_progress
from collaudo.exam.notebooks import is_notebook
from collaudo.exam.reading.folder import ExamSet, Role, read_set
from collaudo.exam.report import report_of
from collaudo.exam.results import ExamResult
from collaudo.exam.set_plan import SetPlan, files_read_by, plan_set

MAX_NOTEBOOK_MB = 32

_latest: list[tuple[object, SetPlan]] = []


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
    prepared: Callable[[SetPlan], None] = lambda plan: None,
    progress: Progress = no_progress,
) -> Attempt:
    """`answer` is a file, a folder or a zip. `text` stands in for a file's content.

    Setting `skip` gives up the running case.
    """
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
    with closing(plan_of(exam_set, stop)) as plan:
        prepared(plan)
        given = hand_in_of(plan, answer, text)
        result = plan.mark(given, Conditions(stop, skip, other_sets()), progress)
    return Attempt(result, report_of(exam_set, result))


def hand_in_of(plan: SetPlan, answer: Path, text: str | None) -> HandIn:
    if text is None and (answer.is_dir() or answer.suffix.lower() == ".zip"):
        return _all_in(answer, plan)
    name = os.fsencode(answer.name).decode(errors="replace")  # also where no locale is set
    beside = answer.absolute().parent.resolve()
    # An answer that lies in the set, as the window's draft does, must not see the files around it.
    folder = b"" if beside.is_relative_to(plan.set.folder) else bytes(beside)
    if is_notebook(name):
        content = read_bytes(answer, MAX_NOTEBOOK_MB) if text is None else text.encode()
        return HandIn({name: content}, [name], folder=folder).with_notebook(name)
    content = read_bytes(answer) if text is None else text.encode(errors="replace")
    return HandIn({name: content}, [name], folder=folder, text=text)


def _all_in(answer: Path, plan: SetPlan) -> HandIn:
    """A folder or a zip is read as it would be in grading."""
    from collaudo.exam.grading.choosing import hand_in
    from collaudo.exam.grading.download import opened
    from collaudo.exam.grading.unpacking import unpacked

    if answer.resolve() == Path(plan.set.folder):
        raise CollaudoError(tr("{path} is the set itself. Choose the folder of an answer.", path=answer))
    with opened(answer, without=[Path(plan.set.folder)]) as download:
        files, problems = unpacked(entry for entry in download.entries if entry.read)
        try:
            return hand_in(files, plan)
        except CollaudoError as error:
            raise CollaudoError(" ".join([*problems, str(error)])) from None


def other_sets() -> list[Path]:
    """An answer in the home folder would otherwise have these beside it."""
    return [shipped("resources") / "exams", data_folder() / "exams", courses_folder()]


def plan_of(exam_set: ExamSet, stop: threading.Event | None) -> SetPlan:
    """The last plan is kept for as long as its set is unchanged, so that trying again is immediate."""
    key = exam_set, [(path, path.stat().st_mtime_ns) for path in files_read_by(exam_set)]
    for known, plan in _latest:
        if known == key:
            return plan
    plan = plan_set(exam_set, stop)
    _latest[:] = [(key, plan)]
    return plan
