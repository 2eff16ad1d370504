"""What passes between the engine and the child that runs the tests."""

from msgspec import Raw, Struct

from collaudo.measure.results import Fate, Mutant, Outcome, Problem
from collaudo.sandbox import Cause, Refusal

LOADING_FACTOR = 2
"""Loading the files, with all that they import, may take so many times as long as a test."""


class Suite(Struct, frozen=True):
    program: Raw
    path: str | None
    """None for a draft, which the child saves in its own folder."""
    text: str
    compiled: dict[str, bytes] = {}
    """The parts of the test file that an earlier child compiled."""


class Run(Struct, frozen=True):
    suite: Suite
    seconds: float
    start: int = 0
    """How many tests an earlier child got through."""
    complete_goals: bool = False


class Patch(Struct, frozen=True):
    """A mutant, with its function compiled."""

    mutant: Mutant
    first_line: int
    """Of the function, counting its decorators."""
    def_line: int
    statement_line: int
    """Where the statement or clause that holds the change begins; the `def` for a default value."""
    code: bytes
    """Empty if more changes than the function's code."""


class Trial(Struct, frozen=True, array_like=True):
    patch: Patch
    entry: int
    """The goal of entering its function."""
    goals: list[int]
    """Those of running its statement."""


class Judge(Struct, frozen=True):
    suite: Suite
    passing: dict[int, frozenset[int]]
    """The goals of each test that passed, by its position."""
    trials: list[Trial]


class Ready(Struct, frozen=True):
    seconds: float
    """How long the tests take without a mutant."""
    order: list[int]
    """In which the trials will be judged."""


class Sentence(Struct, frozen=True, array_like=True):
    fate: Fate
    killer: int | None = None


class Compiled(Struct, frozen=True, tag=True):
    parts: dict[str, bytes]


class Found(Struct, frozen=True, array_like=True):
    name: str
    line: int | None
    asserts_nothing: bool
    is_property: bool


class Hits(Struct, frozen=True, array_like=True):
    goals: frozenset[int] = frozenset()
    raised: frozenset[str] = frozenset()
    loaded: frozenset[int] = frozenset()

    def __or__(self, other: "Hits") -> "Hits":
        return Hits(self.goals | other.goals, self.raised | other.raised, self.loaded | other.loaded)


class Collected(Struct, frozen=True, tag=True):
    tests: list[Found]
    hits: Hits
    output: str
    problem: Problem | None = None
    is_skipped: bool = False
    """The file skipped itself, and `problem` says why."""


class Failure(Struct, frozen=True):
    outcome: Outcome
    message: str = ""
    trace: str = ""
    line: int | None = None

    def as_problem(self) -> Problem:
        return Problem(f"{self.message}\n{self.trace}".strip(), self.line)


class RanAway(Struct, frozen=True, tag=True):
    """A child's last message, in place of `Collected` or `Ran`."""

    cause: Cause
    place: Failure
    output: str


class Ran(Struct, frozen=True, tag=True):
    failure: Failure | None
    refusal: Refusal | None
    output: str
    hits: Hits
    fixtures: list[int]
    """Those that it shares with other tests, each by a number that is its own in this child."""
    by_fixture: dict[int, Hits]
    """What shared fixtures hit meanwhile, as they were set up or torn down."""
