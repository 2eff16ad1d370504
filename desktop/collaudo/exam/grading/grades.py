"""The marks of a class. The field names are the keys of `collaudo grade --json`."""

from collections import Counter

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


class FailedCase(Struct, frozen=True):
    """A line of the set, and how many students failed it."""

    function: str
    line: int
    input: str | None  # None for generated cases
    students: int


class Grades(Struct, frozen=True):
    submissions: list[Grade]
    functions: list[str]
    most_failed: list[FailedCase]
    set_problems: list[SetProblem]
    not_graded: int  # because the work was stopped
    layout: LayoutName
    left_over: list[str]  # the files of the download that belong to no row
    left_over_reasons: dict[str, str]
    ignored: list[str]  # litter. A folder stands for all that is in it.
    kept_reports: list[str]  # edited ones, which now have a newer report beside them

    @property
    def flagged_first(self) -> list[Grade]:
        """The rows in the order in which a person should read them."""
        return sorted(self.submissions, key=lambda grade: not grade.error)

    @property
    def flagged_count(self) -> int:
        return sum(bool(grade.error) for grade in self.submissions)

    @property
    def namesakes(self) -> set[str]:
        """The names that need an id beside them."""
        uses = Counter(grade.student for grade in self.submissions)
        return {name for name, count in uses.items() if count > 1}

    @property
    def mean(self) -> float:
        return sum(grade.score for grade in self.submissions) / max(len(self.submissions), 1)

    def spread(self, bins: int = 10) -> list[int]:
        """How many scores lie in each tenth of the maximum. Full marks count in the last."""
        counts = [0] * bins
        for grade in self.submissions:
            share = grade.score / grade.max_score if grade.max_score else 0
            counts[min(int(share * bins + 1e-9), bins - 1)] += 1
        return counts
