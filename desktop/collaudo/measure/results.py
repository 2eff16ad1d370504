"""The results of measuring and of mutation testing: frozen values that can be stored as JSON."""

from enum import StrEnum
from pathlib import Path

from msgspec import Struct

from collaudo.base.language import phrase, tr


class UnsavedTests(Struct, frozen=True):
    """Tests that are in an editor, not in a file."""

    text: str
    beside_module: bool = False
    """They get the fixtures of the `conftest.py` files in the module's project."""


Tests = Path | UnsavedTests


class Outcome(StrEnum):
    PASSED = "passed"
    FAILED = "failed"
    ERROR = "error"
    SKIPPED = "skipped"
    TIMEOUT = "timeout"


class Colour(StrEnum):
    """How much of a line is covered: shown as green, yellow and red."""

    FULL = "full"
    PARTIAL = "partial"
    NONE = "none"


class Figure(Struct, frozen=True):
    """The value of one metric, such as 3 of 4 branches."""

    covered: int
    total: int | None
    """None for a plain count."""

    @property
    def share(self) -> float:
        """From 0 to 1. It is 1 if there is nothing to cover."""
        return self.covered / self.total if self.total else 1

    def __str__(self) -> str:
        """A whole percentage, or the count. Rounding never makes it 0% or 100%: 999 of 1000 is 99%."""
        if self.total is None:
            return str(self.covered)
        if self.total == 0:
            return "–"
        percent = round(100 * self.covered / self.total)
        if self.covered > 0:
            percent = max(percent, 1)
        if self.covered != self.total:
            percent = min(percent, 99)
        return f"{percent}%"


class GapKind(StrEnum):
    """The kind of a coverage gap: what a piece of code never did."""

    RUN = "run"
    TRUE = "true"
    FALSE = "false"
    ENTER = "enter"
    EXHAUST = "exhaust"
    MATCH = "match"
    MISS = "miss"


_LACKS = {
    GapKind.RUN: phrase("`{code}` never ran"),
    GapKind.TRUE: phrase("`{code}` was never true"),
    GapKind.FALSE: phrase("`{code}` was never false"),
    GapKind.ENTER: phrase("the loop over `{code}` was never entered"),
    GapKind.EXHAUST: phrase("the loop over `{code}` never ran to its end"),
    GapKind.MATCH: phrase("`case {code}` never matched"),
    GapKind.MISS: phrase("`case {code}` never failed to match"),
}


class Gap(Struct, frozen=True):
    """One thing that no passing test did on a line."""

    lack: GapKind
    code: str
    goal: int
    """The goal that a test has to hit to close the gap."""
    at_import: bool = False
    """It did happen while the module was being imported, which no test earns."""
    in_vain: bool = False
    """It did happen in a test that did not pass."""

    def __str__(self) -> str:
        if self.in_vain and self.lack is GapKind.RUN:
            return tr("`{code}` ran only in tests that did not pass", code=self.code)
        if self.at_import and self.lack is GapKind.RUN:
            return tr("`{code}` ran only while the module was imported", code=self.code)
        gap = tr(_LACKS[self.lack], code=self.code)
        if self.in_vain:
            return tr("{gap}, except in tests that did not pass", gap=gap)
        return tr("{gap}, except while the module was imported", gap=gap) if self.at_import else gap


class Line(Struct, frozen=True):
    """The coverage of one line."""

    colour: Colour
    gaps: tuple[Gap, ...] = ()
    unrun: tuple[tuple[int, int], ...] = ()
    """Start and end of each part that never ran, as columns in UTF-8 bytes from 0."""


class Verdict(Struct, frozen=True):
    """How one test went. `line` and `failing_line` are in the test file."""

    name: str
    outcome: Outcome
    message: str = ""
    """pytest's explanation, or why the sandbox ended the test. Its first line is a summary."""
    trace: str = ""
    """The calls that led to the failure, in the user's own files."""
    output: str = ""
    line: int | None = None
    failing_line: int | None = None
    covers: tuple[int, ...] = ()
    """The module's lines that this test ran, whether or not it passed."""
    asserts_nothing: bool = False
    adds_nothing: bool = False
    """It passed, and earned nothing in any metric that the tests above it had not earned."""
    expects_exception: bool = False
    """It passed, and an exception of the module reached it."""
    is_property: bool = False
    goals: frozenset[int] = frozenset()
    """The goals that it hit. Weak mutants that a test above it infected may be left out."""
    file: str = ""
    """In a project, the absolute path of its test file."""


class LoadProblem(Struct, frozen=True):
    """Why the tests could not be loaded. The line is in the test file."""

    message: str
    line: int | None = None


class Measurement(Struct, frozen=True):
    """One run of a test file: how each test went, and what those that passed covered."""

    tests: tuple[Verdict, ...]
    metrics: dict[str, Figure]
    """By the keys of `metrics.METRICS`, without `strong_mutation`."""
    lines: dict[int, Line]
    problem: LoadProblem | None = None
    """If the tests could not be loaded, why not. `tests` then holds one error that says the same."""
    output: str = ""
    """What was printed while the files loaded."""
    goals: frozenset[int] = frozenset()
    """The goals that passing tests hit."""
    executed: tuple[int, ...] = ()
    """The lines that the metric "line" counts as covered."""

    @property
    def none_failed(self) -> bool:
        """Whether every test passed or was skipped."""
        return all(test.outcome in (Outcome.PASSED, Outcome.SKIPPED) for test in self.tests)


class Mutant(Struct, frozen=True):
    """One small change to the module: `text` in place of its characters from `start` to `end`."""

    line: int
    before: str
    after: str
    function: str
    """The outermost function that holds it, as `name` or `Class.name`."""
    start: int
    end: int
    text: str

    def __str__(self) -> str:
        return f"{self.before}  →  {self.after or '(removed)'}"

    def applied_to(self, source: str) -> str:
        return source[: self.start] + self.text + source[self.end :]


class MutantStatus(StrEnum):
    KILLED = "killed"
    SURVIVED = "survived"
    NOT_COVERED = "not_covered"
    TIMEOUT = "timeout"
    NOT_JUDGED = "not_judged"
    """The tests that reach it passed once, but fail when they are run again without any mutant."""


class JudgedMutant(Struct, frozen=True):
    mutant: Mutant
    status: MutantStatus
    killer: str = ""
    """The name of the first test that failed or timed out."""
    by_check: bool = False
    """It failed on an `assert` or the like, and not by a crash."""

    @property
    def caught(self) -> bool:
        return self.status in (MutantStatus.KILLED, MutantStatus.TIMEOUT)


class Mutation(Struct, frozen=True):
    """The result of strong mutation. Its figure is the mutation score."""

    mutants: tuple[JudgedMutant, ...]

    @property
    def figure(self) -> Figure:
        return Figure(sum(judged.caught for judged in self.mutants), len(self.mutants))
