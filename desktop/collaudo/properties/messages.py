"""What passes between the parent and the children that propose laws, run them and compare functions."""

from msgspec import Struct

from collaudo.generate.messages import Imports
from collaudo.measure.messages import Suite
from collaudo.measure.results import LoadProblem
from collaudo.properties.results import (
    Comparison,
    Difference,
    LawAnswer,
    LawQuestion,
    LawVerdict,
    Omission,
    Property,
    Words,
)

EXAMPLES = 200
"""How many inputs Hypothesis gives to each written test."""


class CheckRequest(Struct, frozen=True):
    suite: Suite
    start: int
    """How many laws an earlier child got through."""


class Listed(Struct, frozen=True):
    properties: list[Property]
    problem: LoadProblem | None = None


class Propose(Struct, frozen=True):
    path: str
    deadline: float
    """By `time.monotonic`, which all processes share."""
    done: frozenset[str]
    """The functions and classes that an earlier child dealt with, or died of."""
    left_out: frozenset[str]
    answers: dict[str, LawAnswer]


class Claim(Struct, frozen=True):
    """A law, stated for particular functions, as the source of one Hypothesis test."""

    name: str
    formula: str
    sentence: tuple[Words, ...]
    functions: tuple[str, ...]
    given: dict[str, str]
    """The source of each variable's strategy. It is empty for a plain test."""
    body: tuple[str, ...]
    domain: tuple[Words, ...] = ()
    tried: tuple[Words, ...] = ()
    promised: bool = False


class Finding(Struct, frozen=True):
    """A claim that was tried, with all that its test needs."""

    claim: Claim
    verdict: LawVerdict
    imports: Imports
    helpers: tuple[str, ...]
    script: bool
    """Whether the module asks for input as it is imported."""
    examples: tuple[str, ...] = ()
    """The arguments of each `@example`: its counterexample, or the inputs that killed mutants."""
    shared: str = ""
    """A decorator that adds the examples which all the laws of its function share."""
    kills: int | None = None
    question: LawQuestion | None = None
    answer: LawAnswer | None = None
    so_far: tuple[str, ...] = ()
    """For a question: the body of a second test, of the inputs that are not in doubt."""
    replay: str = ""


class ModuleLoaded(Struct, frozen=True):
    """The first message of a child that proposes laws."""


class Studying(Struct, frozen=True, tag=True):
    name: str
    left: int


class Studied(Struct, frozen=True, tag=True):
    """It comes a second time for the same name, once mutants have shown which laws say most."""

    name: str
    findings: list[Finding]
    omission: Omission | None = None
    """Its reason is not yet translated."""


class WantsPatches(Struct, frozen=True, tag=True):
    """Answered with a list of `Patch`."""


class Compare(Struct, frozen=True):
    left: tuple[str, str]
    right: tuple[str, str]
    """A file and a function."""
    seconds: float
    texts: tuple[str | None, str | None] = (None, None)
    """What stands in for the content of each file."""
    seed: int = 0
    careful: bool = False
    """Whether to say what the candidate is about to be given, after it has brought a child down."""


class Searched(Struct, frozen=True):
    """All that is known so far, which stands if the child dies."""

    comparison: Comparison
    attempt: Difference | None = None
    """What the candidate is being given, with what the reference made of it."""
    is_small: bool = False
