"""Checking a set with its own reference: does that pass, and which of its lines and mutants go unnoticed?"""

import threading
from collections.abc import Callable
from contextlib import closing
from pathlib import Path

from msgspec import Struct

from collaudo.base.errors import Stopped
from collaudo.base.files import read_text
from collaudo.exam.drafting.set_text import with_edited_conditions
from collaudo.exam.kinds.interface import Survivor, UnreachedLine
from collaudo.exam.outline import SetProblem
from collaudo.exam.reading.folder import read_set
from collaudo.exam.report import report_of
from collaudo.exam.results import ExamResult
from collaudo.exam.set_plan import plan_set


class Review(Struct, frozen=True):
    """The field names are the keys of `collaudo exam-check --json`."""

    set_problems: list[SetProblem]
    cases: int
    reference: ExamResult | None = None  # None if the set has none
    report: str = ""
    lines: list[UnreachedLine] | None = None  # None if they were not measured
    mutants: int = 0
    survivors: list[Survivor] = []
    colours: dict[int, str] = {}  # of each line of `solution.py`: "full", "partial" or "none"
    edited_conditions: list[str] = []  # the drafted tasks whose cases were not drawn again after the edit

    @property
    def is_sound(self) -> bool:
        return not self.set_problems


def check_set(
    folder: Path, progress: Callable[[int, int], None], stop: threading.Event | None = None
) -> Review:
    def advance(done: int, total: int) -> None:
        if stop and stop.is_set():
            raise Stopped
        progress(done, total)

    exam_set = read_set(folder)
    with closing(plan_set(exam_set, stop)) as plan:
        count = sum(question.total for question in plan.questions)
        if not plan.references:
            return Review(plan.problems, count)
        gaps = [kind.gaps(marks, advance) for kind, marks in plan.references.items()]
    result = plan.result_of(plan.references)
    set_file = Path(exam_set.folder, exam_set.outline.file)
    measured = [each.lines for each in gaps if each.lines is not None]
    return Review(
        set_problems=plan.problems,
        cases=count,
        reference=result,
        report=report_of(exam_set, result),
        lines=[line for lines in measured for line in lines] if measured else None,
        mutants=sum(each.mutants for each in gaps),
        survivors=[survivor for each in gaps for survivor in each.survivors],
        colours={line: colour for each in gaps for line, colour in each.colours.items()},
        edited_conditions=with_edited_conditions(read_text(set_file)) if set_file.is_file() else [],
    )
