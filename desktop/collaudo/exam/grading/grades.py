"""The marks of a class. The field names are the keys of `collaudo grade --json`."""

from collections import Counter
from collections.abc import Iterable

from msgspec import Struct

from collaudo.exam.grading.layout_names import LayoutName
from collaudo.exam.outline import SetProblem


class Grade(Struct, frozen=True, gc=False):
    student: str
    id: str
    file: str | None
    score: float
    max_score: float
    error: str | None  # why the row needs a look. It may have a score as well.
    late: bool
    scores: tuple[float, ...]  # of each function
    report: str  # its name in the output folder
    sources: tuple[str, ...]  # the student's files, by their paths in the download
    automatic_score: float  # without the marks by hand
    by_hand: dict[str, float]  # the points given for "total", a task or a function
    comment: str
    key: str  # of its row in the mark book


class MarkChange(Struct, frozen=True):
    student: str
    id: str
    before: float
    after: float
    new_answer: bool  # or else the same answer was graded again


class FailedCase(Struct, frozen=True):
    """A line of the set, and how many students failed it."""

    function: str
    line: int
    input: str | None  # None for generated cases
    students: int
    suspect: bool = False  # most otherwise perfect answers fail it
    dropped: bool = False
    key: str = ""  # of its function in the mark book


class Grades(Struct, frozen=True):
    submissions: list[Grade]  # every row of the mark book
    functions: list[str]
    most_failed: list[FailedCase]
    set_problems: list[SetProblem]
    not_graded: int  # because the work was stopped
    layout: LayoutName
    left_over: list[str]  # the files of the download that belong to no row
    left_over_reasons: dict[str, str]
    ignored: list[str]  # litter. A folder stands for all that is in it.
    kept_reports: list[str]  # edited ones, which now have a newer report beside them
    changed: list[MarkChange]
    suspect_cases: list[FailedCase]
    notes: list[str]  # on files of the output folder that could not be written, or that had been edited

    @property
    def flagged_count(self) -> int:
        return sum(bool(grade.error) for grade in self.submissions)

    @property
    def mean(self) -> float:
        return sum(grade.score for grade in self.submissions) / max(len(self.submissions), 1)


def namesakes(grades: Iterable[Grade]) -> set[str]:
    """The names that need an id beside them."""
    return {name for name, count in Counter(grade.student for grade in grades).items() if count > 1}


def spread(grades: Iterable[Grade], bins: int = 10) -> list[int]:
    """How many scores lie in each tenth of the maximum. Full marks count in the last."""
    counts = [0] * bins
    for grade in grades:
        share = grade.score / grade.max_score if grade.max_score else 0
        counts[min(int(share * bins + 1e-9), bins - 1)] += 1
    return counts
