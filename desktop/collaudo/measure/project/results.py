"""The results of measuring a project: frozen values, by file and in total."""

from collections.abc import Iterable
from pathlib import Path

from msgspec import Struct

from collaudo.measure.results import Figure, Line, Outcome, Verdict


class FileCoverage(Struct, frozen=True):
    """What the passing tests covered of one file."""

    source: str
    metrics: dict[str, Figure]
    """By the keys of `metrics.METRICS`, without `strong_mutation`."""
    lines: dict[int, Line]
    executed: tuple[int, ...]
    """The lines that the metric "line" counts as covered."""
    missing: tuple[int, ...]
    """Those that it counts as not covered."""
    branches: dict[int, tuple[bool, ...]]
    """For each line that has branches, whether each was taken."""
    functions: tuple[tuple[str, int, bool], ...]
    """The name and line of each function, and whether it was entered."""
    test_files: tuple[Path, ...] = ()
    """Those whose tests reached it, passing or not. The one that reached the most of it is first."""


class Remark(Struct, frozen=True):
    """Something that the user should know, though no test failed for it."""

    text: str
    file: str = ""
    line: int | None = None


class ProjectMeasurement(Struct, frozen=True):
    """One run of a project's tests. Paths are absolute."""

    tests: tuple[Verdict, ...]
    """A test file that did not load stands here as one error."""
    files: dict[Path, FileCoverage]
    remarks: tuple[Remark, ...] = ()
    output: str = ""
    """What was printed while the files loaded."""
    unmeasured: tuple[Path, ...] = ()
    """Files that cannot be read or compiled. A remark says why."""

    @property
    def metrics(self) -> dict[str, Figure]:
        """The totals."""
        keys = next((file.metrics for file in self.files.values()), {})
        return {key: total(file.metrics[key] for file in self.files.values()) for key in keys}

    @property
    def none_failed(self) -> bool:
        """Whether every test passed or was skipped."""
        return all(test.outcome in (Outcome.PASSED, Outcome.SKIPPED) for test in self.tests)


def total(figures: Iterable[Figure]) -> Figure:
    parts = list(figures)
    is_count = any(part.total is None for part in parts)
    return Figure(sum(part.covered for part in parts), None if is_count else sum(p.total or 0 for p in parts))
