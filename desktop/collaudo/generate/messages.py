"""What the generator's children are asked, and what they answer."""

from msgspec import Struct

from collaudo.measure.messages import PlacedMutant

MARKER = "running"
"""The file, in the child's folder, that names the operation under way: it outlives a crash."""

HUNTING = "<mutants>"
"""What the marker says while mutants run, so that no operation is blamed for them."""

LOADING = -1
"""What the replay sends in place of a test's number while it imports the module."""

Imports = dict[str, tuple[str, str]]
"""For each name that tests use: the module (empty for the one under test) and its name there, if any."""


class SearchRequest(Struct, frozen=True):
    path: str
    targets: tuple[str, ...]
    seconds: float | None
    executions: int | None
    seed: int = 0
    guided: bool = True
    scripts: bool = False
    banned: tuple[str, ...] = ()
    may_broaden: bool = True  # to values of any sort and to private functions, when it is stuck
    goal: int | None = None
    mutants: list[PlacedMutant] = []
    private: tuple[str, ...] = ()
    """What may be called directly, for code that no target is found to reach."""
    examples: list[str] = []
    """Texts that show the module in use."""
    known: frozenset[int] = frozenset()
    """The goals that other tests reach already, so that the search can spend its time on the rest."""
    samples: bool = True
    """Whether to add some tests of realistic size."""


class GeneratedTest(Struct):
    name: str
    target: str
    steps: list[str]
    checks: list[list[str]]
    """For each thing to assert, the ways to say it, from the most exact to the loosest."""
    comment: str = ""
    raises: bool = False
    kills: list[int] = []
    goals: frozenset[int] = frozenset()
    """The blocks and branches that it runs."""
    returns_none: bool = False
    """That much can still be asserted, if none of the checks holds on every run."""


class Skipped(Struct, frozen=True):
    name: str
    reason: str


class Untested(Struct, frozen=True):
    """Why a target has no test: a sentence that is still to be translated, and its one field."""

    name: str
    sentence: str
    detail: str = ""


class PossibleBug(Struct, frozen=True):
    name: str
    problem: str
    line: int | None
    call: str


class SearchProgress(Struct, tag=True):
    """The parent answers with `Directions`."""

    executions: int
    hits: frozenset[int] | None
    """None if they are as before."""
    is_complete: bool = False
    """Every block and branch is covered."""


class Directions(Struct):
    go_on: bool
    known: frozenset[int] = frozenset()
    """Goals that another search has reached since the last answer."""


class WantsMutants(Struct, tag=True):
    """The parent answers with the strong mutants, or with none if they are not ready."""


class FoundTests(Struct, tag=True):
    tests: list[GeneratedTest]
    imports: Imports
    fixture: list[str]
    """Statements that give each test an empty folder, or the module's variables as they were at first."""
    script: bool = False
    """The module asks for input as it is imported."""
    gaps: list[Untested] = []
    bugs: list[PossibleBug] = []
    survivors: dict[int, int] = {}
    """For each of the requested mutants that lives, the number of cases that were tried on it."""
    own_errors: list[str] = []
    """The tracebacks of errors in Collaudo's own code, each of which cost an input or a test."""
    suspects: tuple[str, ...] = ()
    """If those errors cost every test: the functions that may have changed Python itself under the search."""


class Replay(Struct, frozen=True):
    path: str
    found: FoundTests
    elsewhere: bool = True
    """Whether to fake another computer's clock, names and variables."""
