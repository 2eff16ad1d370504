"""What a mark book stores. These are saved as JSON, so a new field needs a default."""

from typing import NamedTuple

from msgspec import Struct

from collaudo.exam.grading.layout_names import LayoutName
from collaudo.exam.outline import Language, SetProblem

TOTAL = "total"
"""The key of the whole answer, among the parts that can be marked by hand."""


class SetCase(Struct, frozen=True):
    """One line of cases. Cases that have no line in the set are numbered within their function."""

    key: str  # the same for as long as the case is, whatever line it moves to
    line: int
    input: str | None  # None for generated cases
    weight: float
    is_doubtful: bool = False  # the reference fails it


class SetFunction(Struct, frozen=True):
    key: str
    name: str
    points: float
    cases: list[SetCase] = []
    all_or_nothing: bool = False
    by_hand: bool = False


class SetTask(Struct, frozen=True):
    key: str
    name: str
    title: str
    functions: list[SetFunction]


class SetSummary(Struct, frozen=True):
    """As much of the set as is needed to add up marks when its folder is not at hand."""

    folder: str = ""
    title: str = ""
    language: Language = "en"
    version: str = ""  # a checksum of its files
    max_score: float = 0
    tasks: list[SetTask] = []
    problems: list[SetProblem] = []

    @property
    def functions(self) -> list[SetFunction]:
        return [function for task in self.tasks for function in task.functions]


class GradingRun(Struct, frozen=True):
    """The latest grading."""

    number: int = 0
    is_finished: bool = True
    download: str = ""
    layout: LayoutName | None = None
    left_over: dict[str, str] = {}
    semicolons: bool = False


class FunctionScore(Struct, frozen=True, array_like=True, gc=False):
    score: float
    failed_lines: tuple[int, ...] = ()
    mistake: str = ""  # equal for answers that fail in the same way. Empty if nothing fails
    symptom: str = ""  # that mistake in a few words


class BookRow(Struct, frozen=True, omit_defaults=True, gc=False):
    """One student's latest answer, as it was graded."""

    key: str
    student: str
    id: str = ""
    group: str = ""
    layout: LayoutName | None = None  # None if it is not known
    late: bool = False
    download: str = ""
    sources: tuple[str, ...] = ()
    doubts: tuple[str, ...] = ()  # about whose files these are
    report_name: str = ""
    answer: str = ""  # a checksum of the files
    replaced: tuple[tuple[str, str], ...] = ()  # the download and checksum of each answer before this one
    is_imported: bool = False  # from a grades.csv, so the book has none of its files
    set_version: str = ""
    run: int = 0
    file: str = ""
    score: float = 0
    max_score: float = 0
    error: str = ""
    reasons: tuple[str, ...] = ()  # why it needs a look
    functions: dict[str, FunctionScore] = {}  # by key
    earlier_score: float | None = None  # before this run
    is_new_answer: bool = False  # it replaced another in this run


class HandMark(Struct, frozen=True, tag="mark"):
    """Points, a comment or both, for one part of an answer."""

    name: str  # of the part
    points: float | None
    comment: str
    out_of: float
    answer: str  # the checksum of the answer that the teacher saw


class Acceptance(Struct, frozen=True, tag="acceptance"):
    """The teacher has looked at this answer with this score, and found it right."""

    answer: str
    score: float
    max_score: float


class Exclusion(Struct, frozen=True, tag="exclusion"):
    """A row that was removed, or a case that was dropped."""


Decision = HandMark | Acceptance | Exclusion


class DecisionSubject(NamedTuple):
    row: str  # empty for the whole class
    about: str  # the key of a part or of a case, ACCEPTED or REMOVED


ACCEPTED = "accepted"
REMOVED = "removed"
WHOLE_CLASS = ""

BookEdit = dict[DecisionSubject, Decision | None]
"""Decisions to make in one step. None takes one back."""


def score_stamp(score: float) -> str:
    """Stands for an answer's checksum where only its score is known."""
    return f"score {score:.2f}"


def is_score_stamp(answer: str) -> bool:
    return answer.startswith("score ")
