"""The messages between the parent and the child processes that run tests or test mutants."""

from itertools import groupby
from os.path import basename
from pathlib import Path
from typing import NamedTuple, Self

from msgspec import Struct

from collaudo.base.language import phrase
from collaudo.measure.plan import Program
from collaudo.measure.results import LoadProblem, Mutant, MutantStatus, Outcome
from collaudo.sandbox import Cause, Refusal

LOADING_FACTOR = 2
"""Loading the files, with all that they import, may take so many times as long as a test."""
YIELDING_TEST = phrase("A test cannot use `yield`.")
"""Other failures are worded by pytest or Python. This one is ours, so the parent translates it."""
_MAX_FRAMES = 12


class Suite(Struct, frozen=True):
    """A test file, and the module that it tests."""

    program: Program
    path: str | None
    """None for unsaved tests, which the child saves in its own folder."""
    text: str
    compiled: dict[str, bytes] = {}
    """The parts of the test file that an earlier child compiled."""
    beside_module: bool = False
    """See `UnsavedTests`."""

    @property
    def name(self) -> str:
        """The test file's path, from the child's folder."""
        return self.path or f"test_{Path(self.program.path).stem}.py"


class SuiteRequest(Struct, frozen=True):
    suite: Suite
    seconds: float
    start: int
    """The position of the first test to run. Earlier children ran those before it."""
    complete_goals: bool
    """Whether each test also reports the weak mutants that an earlier test has infected."""


class CollectedTest(Struct, frozen=True, array_like=True):
    name: str
    line: int | None
    asserts_nothing: bool
    is_property: bool


class Hits(Struct, frozen=True, array_like=True):
    """What the probes recorded during a test or a fixture."""

    goals: frozenset[int] = frozenset()
    raised: frozenset[str] = frozenset()
    """The exceptions that reached the test, each as "function ExceptionClass"."""
    loaded: frozenset[int] = frozenset()
    """The goals that were hit while the module was being imported."""

    def __or__(self, other: "Hits") -> "Hits":
        return Hits(self.goals | other.goals, self.raised | other.raised, self.loaded | other.loaded)


class Collected(Struct, frozen=True, tag=True):
    """A child's first message: the tests that pytest found, or why the file did not load."""

    output: str
    compiled: dict[str, bytes] = {}
    tests: list[CollectedTest] = []
    hits: Hits = Hits()
    problem: LoadProblem | None = None
    is_skipped: bool = False
    """The file skipped itself, and `problem` says why."""


class StackFrame(NamedTuple):
    path: str
    line: int
    function: str
    code: str

    def __str__(self) -> str:
        return f"{basename(self.path)}:{self.line}: in {self.function}\n    {self.code.strip()[:500]}"


class Failure(Struct, frozen=True):
    """Why a test did not pass. `line` is in the test file."""

    outcome: Outcome
    message: str = ""
    trace: str = ""
    line: int | None = None
    is_check: bool = False
    """An `assert` or the like failed. Only mutation testing fills this in."""

    @classmethod
    def at(cls, frames: list[StackFrame], tests_path: str, outcome: Outcome, message: str) -> Self:
        """A failure with a short traceback of these frames, which have the outermost call first."""
        own = [frame.line for frame in frames if frame.path == tests_path]
        # Endless recursion repeats one frame a thousand times.
        frames = [frame for frame, _ in groupby(frames)]
        if len(frames) > _MAX_FRAMES:
            frames = frames[: _MAX_FRAMES // 2] + frames[-_MAX_FRAMES // 2 :]
        return cls(outcome, message, "\n".join(map(str, frames)), own[-1] if own else None)

    def as_problem(self) -> LoadProblem:
        return LoadProblem(f"{self.message}\n{self.trace}".strip(), self.line)


class Ran(Struct, frozen=True, tag=True):
    """The result of one test. It passed if there is neither a failure nor a refusal."""

    failure: Failure | None
    output: str
    refusal: Refusal | None = None
    hits: Hits = Hits()
    fixtures: list[int] = []
    """The fixtures that it shares with other tests, by the numbers that this child gave them."""
    by_fixture: dict[int, Hits] = {}
    """What shared fixtures hit meanwhile, as they were set up or torn down."""


class LimitReached(Struct, frozen=True, tag=True):
    """Sent in place of `Collected` or `Ran` by a child that went past a limit, just before it ends."""

    cause: Cause
    output: str
    failure: Failure = Failure(Outcome.ERROR)
    """Worded by the parent, which knows the user's language."""


class ModuleToMutate(Struct, frozen=True):
    text: str
    script_lines: list[int] = []
    """The lines outside functions that get mutants too."""


class CodeChange(Struct, frozen=True, array_like=True):
    """What mutmut proposes: `new` in place of `old`, or one `case` less in the `match` on that line."""

    line: int
    column: int = 0
    old: str = ""
    new: str = ""
    is_fragment: bool = False
    dropped_case: int | None = None


class Patch(Struct, frozen=True):
    """A mutant, with its function compiled."""

    mutant: Mutant
    first_line: int
    """The line of the function's first decorator, or of its `def`. 0 outside functions."""
    def_line: int
    statement_line: int
    """Where the statement or clause that holds the change begins; the `def` for a default value."""
    code: bytes
    """The mutated function, marshalled. Empty if swapping the function's code is not enough."""
    default: int | str | None = None
    """If only a default value changes, to a literal: its place in `__defaults__` or `__kwdefaults__`."""


class PlacedMutant(Struct, frozen=True, array_like=True):
    """A mutant, with the goals that tell which tests reach it."""

    patch: Patch
    entry: int
    """The goal of entering its function."""
    goals: list[int]
    """The goals of running its statement."""


class MutationRequest(Struct, frozen=True):
    suite: Suite
    passing: dict[int, frozenset[int]]
    """The goals of each test that passed, by its position."""
    mutants: list[PlacedMutant]


class Ready(Struct, frozen=True):
    """Sent when the tests have run once without a mutant. A `MutantVerdict` follows for each mutant."""

    seconds: float
    """How long the tests take without a mutant."""
    order: list[int]
    """The positions of the request's mutants, in the order in which they will be tested."""


class MutantVerdict(Struct, frozen=True, array_like=True):
    status: MutantStatus
    killer: int | None = None
    """The position of the test that failed or timed out."""
    by_check: bool = False
