"""What passes between the engine and the child that runs the tests."""

from msgspec import Raw, Struct

from collaudo.measure.results import Outcome, Problem
from collaudo.sandbox import Refusal


class Suite(Struct, frozen=True):
    program: Raw
    path: str | None
    """None for a draft, which the child saves in its own folder."""
    text: str
    compiled: dict[str, bytes] = {}
    """The parts of the test file that an earlier child compiled."""


class Run(Struct, frozen=True):
    suite: Suite
    start: int = 0
    """How many tests an earlier child got through."""
    complete_goals: bool = False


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


class Failure(Struct, frozen=True):
    outcome: Outcome
    message: str = ""
    trace: str = ""
    line: int | None = None


class Ran(Struct, frozen=True, tag=True):
    failure: Failure | None
    refusal: Refusal | None
    output: str
    hits: Hits
    fixtures: list[int]
    """Those that it shares with other tests, each by a number that is its own in this child."""
    by_fixture: dict[int, Hits]
    """What shared fixtures hit meanwhile, as they were set up or torn down."""
