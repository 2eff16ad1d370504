"""What the answer's process is told, and what it tells. It never learns what is expected."""

import enum
from typing import Literal

from msgspec import Struct
from msgspec.structs import replace

from collaudo.base.files import source_text
from collaudo.exam.running.signatures import Arity
from collaudo.stepping.recording import RecordedRun, StepPlan
from collaudo.values import Value, flatten, unflatten
from collaudo.values.visible import View

WORKER = "collaudo.exam.worker"
_SHALLOW = 150

Turn = tuple[int, str, str | None]
"""A call of `input()`: how much had been printed, its prompt, and the line typed, or None at the end."""


def depth(value: Value) -> int:
    count, level = 1, value.items
    while level:
        count, level = count + 1, tuple(item for part in level for item in part.items)
    return count


def is_deep(value: Value) -> bool:
    """Such as a long linked list, which crosses a pipe only when flattened."""
    return depth(value) > _SHALLOW


class Answer(Struct, frozen=True):
    """A student's module, and the folder around it: either `files` or `folder`, or else nothing."""

    file: str
    source: str
    subfolder: str = ""  # where among `files` the module lies
    files: dict[str, bytes] = {}  # all that was handed in, by path
    folder: bytes = b""  # on this PC. A path need not be valid Unicode
    left_out: list[str] = []  # files that were handed in, but are too large or too many to copy
    homes: dict[str, str] = {}  # where there are several modules: the one that defines each name of the exam
    rivals: dict[str, list[str]] = {}  # the names that several modules define, each in its own way

    @property
    def path(self) -> str:
        return f"{self.subfolder}/{self.file}" if self.subfolder else self.file

    @property
    def is_notebook(self) -> bool:
        return self.file.lower().endswith(".ipynb")

    @property
    def is_alone(self) -> bool:
        return not self.folder and len(self.files) <= 1

    def centred_on(self, path: str) -> "Answer":
        """The same files, with this one as the module. Raises CollaudoError if it is not text."""
        subfolder, _, file = path.rpartition("/")
        return replace(self, file=file, source=source_text(self.files[path], file), subfolder=subfolder)


class Obstacle(Struct, frozen=True, array_like=True):
    """Something that kept an answer from running, and that need not be the fault of its code.

    Its kind is a key of the report's wording.
    """

    kind: Literal["no_library", "other_library", "no_fixture", "no_data", "encoding", "machine", "refused"]
    detail: str


class PublicPart(Struct, frozen=True):
    """The part of a set that every student may see."""

    stub: str
    wrappers: str
    is_sml: bool
    functions: frozenset[str]  # those that are tested, and what their wrappers need
    is_program: bool = False  # each case runs the answer's whole file


class AnswerRequest(Struct, frozen=True):
    answer: Answer
    public: PublicPart
    seconds: float  # for each statement at the top level
    left_out: frozenset[int]  # the statements that ended an earlier process
    helpers: frozenset[str] = frozenset()  # those of all the cases, to judge whether they are self-contained


class CaseCall(Struct, frozen=True, array_like=True, omit_defaults=True):
    code: bytes  # the compiled expression for the tuple of arguments
    names: tuple[str, ...] = ()  # what it needs of the answer or the stub
    helpers: str = ""  # what it needs of ekstra.py
    collect: tuple[str, ...] = ()  # the files to send back
    listen: bool = False  # whether to send back what is printed
    effects: bool = False  # whether to send back all that the call did: output, files and arguments
    views: dict[str, View] = {}  # what to read of the objects of each class
    all_public: bool = False  # objects without a view also show what their constructors do not name
    typed: str | None = None  # the standard input. None if nobody answers an `input()`
    steps: StepPlan | None = None  # if the call is to be recorded for the stepper, and not judged


class Declared(Struct, frozen=True):
    """A function as `stub.py` has it."""

    arity: Arity
    annotations: tuple[str, ...]


class FunctionSpec(Struct, frozen=True):
    """What is known of a function before its cases."""

    name: str
    declared: Declared | None = None
    is_wrapper: bool = False
    # The definitions that the student is to write for it, each with the fingerprint of its stub.
    to_write: dict[str, str] = {}
    files: dict[str, bytes] = {}
    max_parts: int = 0  # of a result


class CallBatch(Struct, frozen=True):
    spec: FunctionSpec
    calls: list[CaseCall]
    seconds: float
    patient: bool  # wait for the time limit even in a loop that is known to be endless
    afresh: bool = True  # or go on with the function that is loaded, if one is


class CaseEnding(enum.StrEnum):
    RETURNED = "returned"
    RAISED = "raised"
    ASKED = "asked"
    UNBUILT = "unbuilt"
    MISFIT = "misfit"  # the function cannot take that many arguments
    SKIPPED = "skipped"
    NOT_RUN = "not_run"  # the set allows no more time-outs
    ENDLESS = "endless"
    SLEPT = "slept"  # it asked to sleep for longer than its time
    PRINTED = "printed"
    SYNTAX = "syntax"
    REBOUND = "rebound"
    # The sandbox's breaches.
    TIME = "time"
    MEMORY = "memory"
    OUTPUT = "output"
    EXIT = "exit"
    CRASH = "crash"


class Effects(Struct, frozen=True):
    """What a call did, besides returning and printing."""

    arguments: tuple[tuple[Value, int], ...]  # the tuple of them afterwards, flattened
    files: tuple[tuple[str, bytes | None], ...]  # those that it made, changed or (None) removed


class CaseOutcome(Struct, frozen=True, omit_defaults=True, tag=True):
    """Of a case, or of a statement at the top level."""

    ending: CaseEnding = CaseEnding.RETURNED
    value: Value | None = None
    flat: tuple[tuple[Value, int], ...] = ()  # how a deep value crosses the pipe
    exception: tuple[str, ...] = ()  # the names of its class and of that class's bases
    detail: str = ""
    line: int = 0
    column: int = 0
    printed: str = ""  # without the prompts of `input()`
    turns: tuple[Turn, ...] = ()
    files: tuple[bytes | None, ...] = ()
    effects: Effects | None = None
    obstacles: tuple[Obstacle, ...] = ()
    ms: int = 0  # until it was interrupted
    is_last: bool = False  # the process has ended
    recording: RecordedRun | None = None

    @property
    def error(self) -> str:
        return ": ".join(filter(None, (*self.exception[:1], self.detail)))

    def unpacked(self) -> "CaseOutcome":
        return replace(self, value=unflatten(list(self.flat))) if self.flat else self

    def packed(self) -> "CaseOutcome":
        if self.value and is_deep(self.value):
            return replace(self, value=None, flat=tuple(flatten(self.value)))
        return self


class Loading(Struct, frozen=True, tag=True):
    """This statement is about to run."""

    number: int
    line: int


class Loaded(Struct, frozen=True, omit_defaults=True, tag=True):
    """The cases follow, unless there is a status."""

    notes: tuple[CaseOutcome, ...] = ()
    obstacles: tuple[Obstacle, ...] = ()
    status: Literal["", "omitted", "wrong_type"] = ""
    remark: str = ""  # a key of the report's wording, which takes the next two
    name: str = ""
    found: str = ""
