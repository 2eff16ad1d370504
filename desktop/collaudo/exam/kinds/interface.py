"""What a kind of task must do, so that practice, grading, `exam-check` and course files work for it."""

import math
import threading
from abc import ABC, abstractmethod
from collections.abc import Callable, Sequence
from pathlib import Path
from typing import TYPE_CHECKING, NamedTuple

from msgspec import Struct

from collaudo.exam.hand_in import HandIn, is_python
from collaudo.exam.outline import SetProblem
from collaudo.exam.reading.folder import ExamSet, Role
from collaudo.exam.results import ExamResult, FunctionResult, Note, Status

if TYPE_CHECKING:
    from collaudo.exam.reuse.used_workers import UsedWorkers

Progress = Callable[[int, str, FunctionResult | None], None]
"""Is called with a question's number and name before it is tried, and again with its result."""


def no_progress(number: int, name: str, result: FunctionResult | None) -> None:
    pass


class TooSlow(Exception):
    """For a caller who is in a hurry. It says nothing about the marks."""


class Conditions(NamedTuple):
    """How an answer is run. None of this changes what it earns, unless somebody skips a case."""

    stop: threading.Event | None = None
    # Where somebody can skip, somebody is watching, and a function's first hang gets its whole time.
    skip: threading.Event | None = None
    hidden: Sequence[Path] = ()
    hurry: float = math.inf  # a step that takes more seconds raises TooSlow
    used_workers: "UsedWorkers | None" = None  # lets self-contained answers take turns in one process


class CaseLine(NamedTuple):
    input: str | None  # as a report shows it; None for generated cases
    points: float


class ExamQuestion(NamedTuple):
    """One thing that earns points: a function, a program, a test file, a suite or a query."""

    task: int  # its number among the outline's tasks
    line: int  # of its `FunctionOutline`
    name: str
    points: float
    total: int  # cases
    # By the numbers in a result's `failed_lines`: lines of `test.dsl`, or else the kind's own numbers.
    cases: dict[int, CaseLine]
    needs_reference: bool = True  # if the set has a reference, that must answer this question
    by_hand: bool = False
    all_or_nothing: bool = False
    definitions: tuple[str, ...] = ()  # those in the student's file that answer it; none if all of it does

    def not_run(self, remark: str = "") -> FunctionResult:
        status = Status.OK if self.by_hand else Status.OMITTED
        return FunctionResult(
            self.name, status, 0, self.total, self.points, remark=remark, by_hand=self.by_hand
        )


class KindMarks(NamedTuple):
    """What one student earned on the questions of one kind. The fields mean what `ExamResult`'s do."""

    functions: list[FunctionResult]  # one for each question, in their order
    file: str = ""
    error: str | None = None
    error_line: int = 0
    needs_a_look: Sequence[str] = ()
    notes: Sequence[Note] = ()
    set_problems: Sequence[SetProblem] = ()  # that came to light only now
    score: float | None = None  # if the kind knows it more exactly than the sum of the rounded scores

    @property
    def total(self) -> float:
        return sum(result.score for result in self.functions) if self.score is None else self.score

    @classmethod
    def of(cls, result: ExamResult) -> "KindMarks":
        return cls(
            result.functions,
            result.file,
            result.error,
            result.error_line,
            result.needs_a_look,
            result.notes,
            result.set_problems,
            result.score,
        )


class SetFiles(NamedTuple):
    """The files of a set that one kind uses, beyond `test.dsl`, the settings and the stub."""

    needed: Sequence[Path] = ()
    solutions: Sequence[Path] = ()  # A course file leaves these out, unless they are needed too.


class Starter(NamedTuple):
    """What a student begins from."""

    file: str  # the name to save the answer under
    text: str
    readings: dict[str, str] = {}  # the set's files to read beside the task, by name


class UnreachedLine(Struct, frozen=True):
    line: int
    reached: str  # "none" or "partial"
    text: str
    file: str = ""


class Survivor(Struct, frozen=True):
    line: int
    before: str
    after: str
    file: str = ""


class Gaps(NamedTuple):
    """What the cases miss of the reference."""

    lines: list[UnreachedLine] | None = None  # None if they were not measured
    mutants: int = 0
    survivors: Sequence[Survivor] = ()
    colours: dict[int, str] = {}  # of every line of `solution.py`, as in `UnreachedLine.reached`, or "full"


class KindPlan(ABC):
    """The questions of one kind in one set, made ready for any number of answers.

    A subclass's `__init__` does the preparing, and fills `questions` and `problems`.
    """

    has_lines = False
    """Whether the numbers of its cases are lines of the set's file."""

    learns_from_class = False
    """Whether `learn_from` is to see every answer of a class before any is marked."""

    def __init__(self, exam_set: ExamSet, stop: threading.Event | None) -> None:
        """The outline of `exam_set` has all the tasks, but only the questions of this kind."""
        self.set = exam_set
        self.questions: list[ExamQuestion] = []
        self.problems: list[SetProblem] = []

    @classmethod
    def files_of(cls, exam_set: ExamSet) -> SetFiles:
        """Found without running anything."""
        return SetFiles()

    @classmethod
    def starter(cls, exam_set: ExamSet) -> Starter:
        """Found without running anything."""
        return Starter("answer.py", exam_set.source(Role.STUB))

    def wants(self, name: str) -> bool:
        """Whether a student's file of this name may be an answer."""
        return is_python(name)

    @abstractmethod
    def work_in(self, name: str, text: str) -> set[str]:
        """The questions on which a wanted file holds work. It helps to tell students apart in a download."""

    @abstractmethod
    def mark(self, hand_in: HandIn, conditions: Conditions, progress: Progress) -> KindMarks:
        """`hand_in.answers` are the files that this kind wants, of which there is at least one.

        Several threads may call it at once. It raises CollaudoError only if nobody could be marked.
        """

    def learn_from(self, hand_in: HandIn) -> None:  # noqa: B027
        """Keeps what one answer shows about mistakes that others may make. Threads may call it at once."""

    def reference(self) -> HandIn | None:
        """The set's model answer. What it fails becomes a problem of the set."""
        return None

    def gaps(self, reference: KindMarks, progress: Callable[[int, int], None]) -> Gaps:
        """For `exam-check`, given what the reference earned."""
        return Gaps()

    def close(self) -> None:  # noqa: B027
        """Ends any processes. The plan may be used again afterwards."""

    def unmarked(self, file: str, error: str, line: int = 0) -> KindMarks:
        return KindMarks([question.not_run() for question in self.questions], file, error, line)
