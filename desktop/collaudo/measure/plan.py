"""Lists what there is to cover in a module, and computes each metric and each line's colour from the hits.

Everything that can be covered has a number, its goal. A run returns the set of goals that it hit.
"""

from collections import defaultdict
from collections.abc import Iterable, Set
from functools import cached_property

from msgspec import Struct
from msgspec.structs import replace

from collaudo.measure.results import Colour, Figure, Gap, GapKind, Line


class Region(Struct):
    """Instructions that share a probe: a statement, or a part that may be skipped (`b` in `a or b`)."""

    goal: int
    function: str
    code: str
    size: int = 0
    """How many instructions it has."""
    parts: dict[int, tuple[int, int]] = {}
    """For each line on which some of its instructions start, the columns that they span."""


class Branch(Struct, frozen=True):
    """One outcome of a condition, a `for` or a `case`."""

    goal: int
    line: int
    lack: GapKind
    code: str
    function: str
    region: int
    """The goal of the region in which it is decided."""
    site: int | None = None
    """The comparison that decides it, if one does."""


class WeakMutant(Struct, frozen=True):
    """A change to one expression, such as `a < b` to `a <= b`."""

    goals: tuple[int, ...]
    """A test that hits any of these infects it."""
    span: tuple[int, int, int, int]
    """Line, column, last line and last column of the expression, or of the augmented assignment."""
    before: str
    after: str
    function: str
    link: int = 0
    """Which comparison of a chain is changed."""

    @property
    def line(self) -> int:
        return self.span[0]


class FunctionGoals(Struct):
    """The goals that belong to a function as a whole. A private function has only `goal`."""

    name: str
    line: int
    goal: int
    """The goal of entering it."""
    returned: int | None = None
    """The goal of returning, without an exception, from a call that a test made itself."""
    direct: dict[int, int] = {}
    """For each of its branches, the goal of taking it during such a call."""
    outputs: dict[str, int] = {}
    """The goal of each kind of result."""
    decorated: bool = False
    end_goal: int = 0
    """The goals inside it are those from `goal` up to this one."""
    first_site: int = 0
    end_site: int = 0


class Site(Struct, frozen=True):
    """A place where a probe hands values to a sensor, such as the two sides of `a < b`."""

    kind: str
    """The operator's symbol, "startswith", "endswith", "parameter" or "output"."""
    choices: dict[int, str]
    """What each of its goals stands for: the operator or change of a mutant, or a kind of result."""


class Program(Struct, frozen=True):
    """A module with probes, as it is sent to a child process."""

    path: str
    source: str
    code: bytes
    sites: list[Site]
    functions: list[FunctionGoals]


class Plan(Struct, dict=True):
    """Everything that can be covered in one module."""

    statements: dict[int, list[int]] = {}
    """The lines that coverage.py counts, each with the goals that mean that it ran."""
    regions: list[Region] = []
    branches: list[Branch] = []
    weak: list[WeakMutant] = []
    functions: list[FunctionGoals] = []
    sites: list[Site] = []
    main_lines: list[int] = []
    """The lines under `if __name__ == "__main__":`, if code outside functions is counted."""
    no_branch_lines: list[int] = []
    """The lines marked `# pragma: no branch`."""

    @property
    def is_script(self) -> bool:
        """Whether some code outside functions counts."""
        return any(not region.function for region in self.regions)

    def only(self, lines: Set[int]) -> "Plan":
        """The part of the plan that lies on these lines."""
        regions = [region for region in self.regions if not lines.isdisjoint(region.parts)]
        branches = [branch for branch in self.branches if branch.line in lines]
        kept = {part.goal for part in regions} | {branch.goal for branch in branches}
        names = {region.function for region in regions}
        return replace(
            self,
            statements={
                line: goals
                for line, goals in self.statements.items()
                if line in lines or not kept.isdisjoint(goals)
            },
            regions=regions,
            branches=branches,
            weak=[mutant for mutant in self.weak if mutant.line in lines],
            functions=[
                replace(function, direct={key: goal for key, goal in function.direct.items() if key in kept})
                for function in self.functions
                if function.line in lines or function.name in names
            ],
        )

    def excused(self, hits: Set[int]) -> set[int]:
        """The branches that count as taken, since their line ran and is marked `# pragma: no branch`."""
        goals = set()
        for line in self.no_branch_lines:
            marked = {b.goal for b in self.branches if b.line == line and b.region in hits}
            goals |= marked
            for function in self.functions:
                direct = {function.direct[goal] for goal in marked & function.direct.keys()}
                if not hits.isdisjoint(direct):
                    goals |= direct
        return goals

    def figures(
        self, hits: Set[int], loaded: Set[int] = frozenset(), exceptions: int = 0
    ) -> dict[str, Figure]:
        """Each metric's figure. `loaded` is what importing the module hit, which counts only for "line"."""

        def figure_of(goals: Iterable[int]) -> Figure:
            reached = [goal in hits for goal in goals]
            return Figure(sum(reached), len(reached))

        return {
            "instruction": Figure(
                sum(region.size for region in self.regions if region.goal in hits),
                sum(region.size for region in self.regions),
            ),
            "line": Figure(len(self.executed(hits | loaded)), len(self.statements)),
            "branch": figure_of(branch.goal for branch in self.branches),
            "method": figure_of(function.goal for function in self.functions),
            "method_no_exception": figure_of(f.returned for f in self.functions if f.returned is not None),
            "direct_branch": figure_of(goal for f in self.functions for goal in f.direct.values()),
            "output": figure_of(goal for f in self.functions for goal in f.outputs.values()),
            "exception": Figure(exceptions, None),
            "weak_mutation": Figure(sum(not hits.isdisjoint(m.goals) for m in self.weak), len(self.weak)),
        }

    def executed(self, hits: Set[int]) -> list[int]:
        """The lines that coverage.py would call executed."""
        return [line for line, goals in self.statements.items() if not hits.isdisjoint(goals)]

    def reached(self, hits: Iterable[int]) -> tuple[int, ...]:
        """The lines with an instruction that ran, at a cost that does not depend on the module's size."""
        regions = self._regions_by_goal
        return tuple(sorted({line for goal in hits if goal in regions for line in regions[goal].parts}))

    def lines(self, hits: Set[int], loaded: Set[int] = frozenset()) -> dict[int, Line]:
        """The colour of each line that has instructions, and what is missing on it."""
        return {
            number: _line_coverage(number, regions, branches, hits, loaded)
            for number, (regions, branches) in self._by_line.items()
        }

    @cached_property
    def _regions_by_goal(self) -> dict[int, Region]:
        return {region.goal: region for region in self.regions}

    @cached_property
    def _by_line(self) -> dict[int, tuple[list[Region], list[Branch]]]:
        lines: dict[int, tuple[list[Region], list[Branch]]] = defaultdict(lambda: ([], []))
        for region in self.regions:
            for number in region.parts:
                lines[number][0].append(region)
        for branch in self.branches:
            lines[branch.line][1].append(branch)
        return dict(sorted(lines.items()))


_FULL = Line(Colour.FULL)


def _line_coverage(
    number: int, regions: list[Region], branches: list[Branch], hits: Set[int], loaded: Set[int]
) -> Line:
    unrun = [region for region in regions if region.goal not in hits]
    untaken = [branch for branch in branches if branch.goal not in hits]
    if not unrun and not untaken:
        return _FULL
    nothing_ran = len(unrun) == len(regions) and len(untaken) == len(branches)
    nothing_ran = nothing_ran and not any(region.goal in loaded for region in regions)

    # Only the outermost parts that never ran are reported, and no branch of a condition that never ran.
    gaps, spans = [], list[tuple[int, int]]()
    for region in sorted(unrun, key=lambda region: region.parts[number][0]):
        if not spans or region.parts[number][1] > spans[-1][1]:
            spans.append(region.parts[number])
            gaps.append(Gap(GapKind.RUN, region.code, region.goal, region.goal in loaded))
    gaps += [Gap(b.lack, b.code, b.goal, b.goal in loaded) for b in untaken if b.region in hits or not unrun]
    return Line(Colour.NONE if nothing_ran else Colour.PARTIAL, tuple(gaps), tuple(spans))
