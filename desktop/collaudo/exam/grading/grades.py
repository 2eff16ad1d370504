"""The marks of a class. The field names are the keys of `collaudo grade --json`."""

from msgspec import Struct

from collaudo.exam.outline import SetProblem


class Grade(Struct, frozen=True, gc=False):
    student: str
    id: str
    file: str | None
    score: float
    max_score: float
    error: str | None
    late: bool
    scores: tuple[float, ...]  # of each function
    report: str  # its name in the output folder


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
