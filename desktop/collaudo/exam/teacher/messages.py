"""What the teacher's process is asked, and what it answers."""

from msgspec import Struct

from collaudo.base.language import tr
from collaudo.exam.messages import CaseCall, CaseOutcome, FunctionSpec
from collaudo.exam.outline import SetProblem
from collaudo.exam.predicates import Check
from collaudo.values import Flat

# A line of the set that begins with `?`: the numbers of its task, its function and itself.
Place = tuple[int, int, int]


class Fault(Struct, frozen=True):
    """A problem of the set, whose sentence is still to be translated."""

    line: int
    file: str
    sentence: str
    fields: dict[str, str]

    def problem(self) -> SetProblem:
        return SetProblem(self.line, tr(self.sentence, **self.fields), self.file)


class Case(Struct, frozen=True, tag=True):
    place: Place
    line: int
    input: str  # as the report shows it
    source: str  # of the tuple of arguments
    call: CaseCall
    checks: tuple[Check, ...]  # one of them must hold
    is_generated: bool = False
    is_trusted: bool = False  # its custom predicates have been tried on the reference's result
    unseen: str = ""  # the class of an expected object that has state, but none that a caller can see
    required: frozenset[str] = frozenset()  # the attributes, as `Class.name`, that its objects cannot lack


class Prepare(Struct, frozen=True, tag=True):
    """Answered by a Prepared, and then for each line from `place` on by its cases and an End."""

    place: Place


class Prepared(Struct, frozen=True, tag=True):
    spec: FunctionSpec | None  # None if the function cannot be tested
    faults: tuple[Fault, ...]


class End(Struct, frozen=True, tag=True):
    fault: Fault | None = None


class Rule(Struct, frozen=True, tag=True):
    """Does one of the case's custom predicates hold? Answered by a Ruling."""

    place: Place
    call: CaseCall
    outcome: CaseOutcome


class Ruling(Struct, frozen=True):
    holds: bool
    fault: Fault | None = None


class Show(Struct, frozen=True, tag=True):
    """Answered by the text that the set's printers give."""

    value: Flat


class Shrink(Struct, frozen=True, tag=True):
    """Answered by simpler and simpler cases, each of which waits to hear whether it fails, and an End."""

    place: Place
    source: str  # of the arguments that failed


class Cover(Struct, frozen=True, tag=True):
    """Answered by how fully these calls run each line of the reference, or None if that cannot be told."""

    work: list[tuple[FunctionSpec, list[CaseCall]]]
