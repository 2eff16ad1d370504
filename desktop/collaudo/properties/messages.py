"""What passes between the parent and the children that propose laws, run them and compare functions."""

from msgspec import Struct

from collaudo.generate.messages import Imports
from collaudo.measure.messages import Suite
from collaudo.measure.results import LoadProblem
from collaudo.properties.results import Comparison, Difference, LawVerdict, Omission, Property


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


class Claim(Struct, frozen=True):
    """A law, stated for particular functions, as the source of one Hypothesis test."""

    name: str
    formula: str
    sentence: str
    """Untranslated, with `fields` to fill in."""
    fields: dict[str, str]
    functions: tuple[str, ...]
    given: dict[str, str]
    """The source of each variable's strategy."""
    body: tuple[str, ...]
    promised: bool
    slight: bool


class Finding(Struct, frozen=True):
    """A claim that was tried, with all that its test needs."""

    claim: Claim
    verdict: LawVerdict
    imports: Imports
    helpers: tuple[str, ...]
    script: bool
    """Whether the module asks for input as it is imported."""
    example: str = ""
    """The arguments of `@example` for its counterexample, if that can be written down."""
    hangs: bool = False


class ModuleLoaded(Struct, frozen=True):
    """The first message of a child that proposes laws."""


class Studying(Struct, frozen=True, tag=True):
    name: str
    left: int


class Studied(Struct, frozen=True, tag=True):
    findings: list[Finding]
    omission: Omission | None = None
    """Its reason is not yet translated."""


class WantsPatches(Struct, frozen=True, tag=True):
    """Answered with a list of `Patch`."""


class Kills(Struct, frozen=True, tag=True):
    name: str
    count: int


class Compare(Struct, frozen=True):
    left: tuple[str, str]
    right: tuple[str, str]
    """A file and a function."""
    seconds: float
    seed: int = 0
    careful: bool = False
    """Whether to say what the candidate is about to be given, after it has brought a child down."""


class Searched(Struct, frozen=True):
    """All that is known so far, which stands if the child dies."""

    comparison: Comparison
    attempt: Difference | None = None
    """What the candidate is being given, with what the reference made of it."""
    is_small: bool = False
