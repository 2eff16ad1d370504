"""A set as it is written, in either spelling. Every value is still Python source."""

from typing import Literal

from msgspec import Struct

from collaudo.base.language import tr
from collaudo.exam.kinds.table import FUNCTION

ANSWER_NAMES = ("answer", "svar")
"""What a set's wrappers call the answer's module."""

Language = Literal["da", "en", "it"]


class Mistake(Exception):
    """A mistake in a set. Its sentence gives cause and remedy, and is translated where it is shown."""

    def __init__(self, sentence: str, /, **fields: object) -> None:
        self.sentence = sentence
        self.fields = {name: str(value) for name, value in fields.items()}

    def __str__(self) -> str:
        return tr(self.sentence, **self.fields)


class SetProblem(Struct, frozen=True, order=True, omit_defaults=True):
    """A mistake in a set. What it touches counts neither for nor against a student, unless `still_counts`."""

    line: int
    message: str
    file: str = ""
    still_counts: bool = False


class Expression(Struct, frozen=True):
    source: str
    written: str  # as the teacher spelt it, for values that cannot be shown, such as functions


class WrittenCase(Struct, frozen=True, tag=True):
    line: int
    arguments: tuple[Expression, ...]
    predicates: tuple[str, ...]  # one of them must hold
    points: float | None = None  # its own, if it has any
    typed: str = ""  # what follows `typing`
    name: str = ""  # of its `.in` file


class Generated(Struct, frozen=True, tag=True):
    line: int
    count: int
    reference: str
    strategies: tuple[str, ...]  # one for each argument; none if they come from the stub
    points: float | None = None  # its own, if it has any


class File(Struct, frozen=True):
    line: int
    name: str
    content: str


class Setting(Struct, frozen=True):
    """A line of a question that only its own kind understands."""

    line: int
    word: str  # in English, however it was spelt
    text: str  # all that follows the word


class FunctionOutline(Struct):
    """A question of any kind."""

    line: int
    name: str
    points: float = 1
    cases: list[WrittenCase | Generated] = []
    all_or_nothing: bool = False
    kind: str = FUNCTION
    settings: list[Setting] = []
    sources: list[str] = []  # the set's files from which its cases were read
    has_points: bool = False  # the set gives them


class Task(Struct):
    line: int
    name: str
    title: str
    notes: list[str] = []
    files: list[File] = []
    data_folders: list[tuple[int, str]] = []  # each with its line
    functions: list[FunctionOutline] = []


class Outline(Struct):
    name: str
    language: Language
    file: str  # empty if the folder has no `test.dsl`
    tasks: list[Task] = []
    problems: list[SetProblem] = []

    @property
    def questions(self) -> list[FunctionOutline]:
        return [question for task in self.tasks for question in task.functions]

    @property
    def questions_with_tasks(self) -> list[tuple[int, FunctionOutline]]:
        """Each question, after the number of its task."""
        return [(number, question) for number, task in enumerate(self.tasks) for question in task.functions]

    @property
    def is_sml(self) -> bool:
        return self.file.lower().endswith(".sml")
