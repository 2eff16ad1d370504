"""What an answer earned. The field names are the keys of `collaudo exam --json`."""

import enum

from msgspec import Struct

from collaudo.exam.outline import SetProblem


class Status(enum.StrEnum):
    OK = "ok"
    FAILED = "failed"
    OMITTED = "omitted"
    WRONG_TYPE = "wrong_type"


class Counterexample(Struct, frozen=True):
    input: str
    result: str
    expected: list[str]
    remark: str = ""
    line: int = 0  # of the answer, where it raised or was stopped
    compared: str = ""  # the part of the first expectation that a right result would look like
    set_line: int = 0  # as in `failed_lines`
    printed: str = ""  # by the failing case, unless that is the result
    cell: int = 0  # of a notebook. `line` then counts from that cell's top
    is_too_slow: bool = False  # it was interrupted, or is known never to end


class FunctionResult(Struct, frozen=True):
    name: str
    status: Status
    passed: int
    total: int
    points: float
    score: float = 0
    counterexamples: list[Counterexample] = []
    remark: str = ""
    failed_lines: list[int] = []  # of the set
    not_run: int = 0  # the generated cases that were skipped, since their line had failed already
    file: str = ""  # where the student's functions are spread over several: the one that has this
    breaks_rule: bool = False  # it uses what the set forbids, or lacks what it requires, and earns nothing
    by_hand: bool = False  # a person gives its points

    @property
    def failed(self) -> int:
        return self.total - self.passed - self.not_run


class TaskResult(Struct, frozen=True):
    name: str
    title: str
    notes: list[str]
    functions: list[FunctionResult]


class Note(Struct, frozen=True):
    """On a statement at the answer's top level."""

    line: int
    text: str
    file: str = ""  # where there are several
    cell: int = 0  # of a notebook


class ExamResult(Struct, frozen=True):
    file: str
    score: float
    max_score: float
    error: str | None  # why the answer could not be loaded
    set_problems: list[SetProblem]
    tasks: list[TaskResult]
    notes: list[Note] = []
    error_line: int = 0
    needs_a_look: list[str] = []  # why a person must check this mark

    @property
    def functions(self) -> list[FunctionResult]:
        return [function for task in self.tasks for function in task.functions]

    @property
    def is_flawless(self) -> bool:
        """False for a set without cases, which shows nothing about the answer."""
        return not self.error and {function.status for function in self.functions} == {Status.OK}


def points_text(points: float) -> str:
    """Two decimals at most."""
    return f"{points:.2f}".rstrip("0").rstrip(".")
