"""The messages between the parent and the children that run a project's tests or its mutants."""

from array import array
from collections.abc import Iterable
from hashlib import blake2b

from msgspec import Struct

from collaudo.measure.duplicates import ShadowedTest
from collaudo.measure.messages import Failure, Patch
from collaudo.measure.plan import Program
from collaudo.measure.results import MutantStatus, Outcome


def packed(numbers: Iterable[int]) -> bytes:
    """A set of goals takes a tenth of the memory this way, and crosses a pipe at once."""
    return array("I", numbers).tobytes()


def unpacked(numbers: bytes) -> "array[int]":
    return array("I", numbers)


UNKNOWN_FOOTPRINT = b"?"
"""Something may have been left behind, and it cannot be told whether that is the same as another time."""


def joined_footprints(footprints: list[bytes]) -> bytes:
    if UNKNOWN_FOOTPRINT in footprints:
        return UNKNOWN_FOOTPRINT
    return blake2b(repr(footprints).encode(), digest_size=10).digest() if any(footprints) else b""


TestAddress = tuple[str, str, int]
"""A test's file, its name without parameters, and its number among the tests that share those two.

Unlike the whole name, it holds when a mutant changes the parameters, or when they show a temporary path.
"""


class ProjectLayout(Struct, frozen=True):
    """Where a project's parts are. All paths are absolute."""

    source: str
    files: list[str]
    """The files to measure. Messages name one by its position here."""
    tests: list[str]
    """pytest's arguments."""
    roots: list[str]
    """The folders to copy. The first is the project's own."""
    folder: str
    """The current folder of the tests."""
    early_imports: list[str]
    """The folders in which `import` looks before it looks among installed packages."""
    late_imports: list[str]

    @property
    def is_one_file(self) -> bool:
        return self.files == [self.source]

    @property
    def needed(self) -> list[str]:
        return [*self.files, *self.tests, self.folder]


class ProjectJob(Struct, frozen=True):
    layout: ProjectLayout
    loading_seconds: float
    may_fork: bool
    learns_state: bool = False
    """Whether to find out which tests are writers, and to keep the process fit for another run."""
    starts_early: bool = False


class LoadTests(Struct, frozen=True, tag=True):
    """Import and collect the project afresh. The answer is `ProjectCollected`."""

    programs: dict[int, Program | None]
    """Those that have changed. None is a file that gets no probes."""
    order: list[TestAddress] = []
    """If the tests are these, they are put into this order. That of a set may differ at each import."""


class EditedFile(Struct, frozen=True):
    """A file in which only the inside of some definitions has changed."""

    growth: list[tuple[int, int]]
    """For each of those, the line on which it ended before, and how many lines it has gained."""
    tests: dict[str, tuple[str, str]] = {}
    """In a test file, each by its name: its text before and after, on the lines that it has in the file."""

    def new_line(self, line: int) -> int:
        """Where a line outside those definitions has gone."""
        return line + sum(gained for last_line, gained in self.growth if last_line < line)


class SwapEdits(Struct, frozen=True, tag=True):
    """Put these into the loaded modules, without importing.

    The answer has, by position, each `FoundTest` that is different now. It is None if that could not be done.
    """

    programs: dict[int, Program]
    files: dict[str, EditedFile]


class RunTests(Struct, frozen=True, tag=True):
    """A `ProjectTestRan` follows for each, and then whether this process can run tests again."""

    positions: list[int]
    seconds: float
    slowdown: int = 1
    """How many times their limit the tests may take."""


class UnloadTests(Struct, frozen=True, tag=True):
    """Go back to waiting for `LoadTests`. It is answered with None."""


class FileHits(Struct, frozen=True, array_like=True):
    """Like `Hits`, with the goals packed."""

    goals: bytes = b""
    raised: frozenset[str] = frozenset()
    loaded: bytes = b""


class Activity(Struct, frozen=True, array_like=True):
    """What a test, a shared fixture or the loading of the files did."""

    hits: dict[int, FileHits] = {}
    steps: int = 0
    seconds: float = 0
    is_opaque: bool = False


def joined(one: Activity, other: Activity) -> Activity:
    hits = one.hits | other.hits
    for file in one.hits.keys() & other.hits.keys():
        a, b = one.hits[file], other.hits[file]
        goals, loaded = packed({*unpacked(a.goals + b.goals)}), packed({*unpacked(a.loaded + b.loaded)})
        hits[file] = FileHits(goals, a.raised | b.raised, loaded)
    is_opaque = one.is_opaque or other.is_opaque
    return Activity(hits, one.steps + other.steps, one.seconds + other.seconds, is_opaque)


class FoundTest(Struct, frozen=True, array_like=True):
    address: TestAddress
    name: str
    """Within its file, as in `TestCart::test_total[3]`."""
    line: int | None = None
    asserts_nothing: bool = False
    is_property: bool = False
    function: tuple[str, str] = ("", "")
    """The file and the qualified name of its function, which may be a base class's."""


class ProjectCollected(Struct, frozen=True, tag=True):
    tests: list[FoundTest] = []
    problems: list[tuple[str, Failure]] = []
    """Each file that did not load, or skipped itself."""
    output: str = ""
    activity: Activity = Activity()
    read_files: list[str] = []
    unknown_options: list[str] = []
    shadowed: list[tuple[str, ShadowedTest]] = []
    is_plugin: bool = False
    """Whether pytest imports some of the project as it starts, before any `conftest.py`."""
    can_start_early: bool = False
    """See `early_start.py`."""


class ProjectTestRan(Struct, frozen=True, tag=True):
    failure: Failure | None
    output: str = ""
    warnings: list[str] = []
    activity: Activity = Activity()
    footprint: bytes = b""
    read_files: list[str] = []
    fixtures: list[int] = []
    by_fixture: dict[int, Activity] = {}
    """See `Ran`."""

    @property
    def is_writer(self) -> bool:
        return bool(self.footprint)

    @property
    def has_failed(self) -> bool:
        """A skip or an expected failure is none. A mutant can still make such a test fail."""
        return self.failure is not None and self.failure.outcome is not Outcome.SKIPPED


class JudgingTest(Struct, frozen=True, array_like=True):
    """A test, with what it takes without a mutant."""

    address: TestAddress
    steps: int
    seconds: float
    is_opaque: bool
    is_writer: bool


class MutantTrial(Struct, frozen=True, array_like=True):
    file: int
    patch: Patch | None
    tests: bytes
    """Packed positions in `JudgingJob.tests`. They run in this order, until one fails."""
    reloads: bool
    """Whether the project is imported afresh first."""
    by_pytest: bool = False
    """No short cuts: pytest collects all the tests, and runs each through its hooks."""
    may_put_off: bool = False
    """It may share a fork with other trials, and is answered with None if it turns out to need its own."""
    needs_footprint: bool = False


class JudgingJob(Struct, frozen=True):
    """It follows the `ProjectJob` with which a child is started, and is answered with None.

    Then come lists of `MutantTrial`, and each trial is answered by a `TrialResult`.
    """

    loading_seconds: float
    sources: dict[int, str]
    tests: list[JudgingTest]
    loading_steps: int
    broken_files: frozenset[str]
    """The test files that do not load even without a mutant."""
    used_files: frozenset[int]
    """Those that the import or any test runs."""
    only_trial: MutantTrial | None = None
    """For a project that cannot be imported twice in one process: its mutant is there from the start."""


class TrialResult(Struct, frozen=True, array_like=True):
    status: MutantStatus
    """`NOT_JUDGED` says that the child cannot undo what has run in it, and must be replaced."""
    killer: int | None = None
    """The place among the trial's tests of the one that failed. None too if the project did not load."""
    entered: list[tuple[int | None, int, bytes]] = []
    """A test or None for the import, a file, and the packed `def` lines of the functions that it entered."""
    reloaded: bool = False
    is_checked: bool = False
    """Whether the killer was then seen to pass without the mutant."""
    is_still_loading: bool = False
    """The trial ended before its first test was looked for."""
    footprint: bytes = b""
    """If it was asked for, and all tests passed."""
