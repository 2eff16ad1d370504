"""Builds a module's `Plan` while its tree is rewritten: numbers the goals and records what each means."""

import ast
from collections import defaultdict
from collections.abc import Iterator
from contextlib import contextmanager
from typing import Any, NamedTuple

from collaudo.measure.plan import Branch, FunctionGoals, Plan, Region, Site, WeakMutant
from collaudo.measure.results import GapKind

_LONGEST_QUOTE = 80


class CodeScope(NamedTuple):
    """Where in the module the rewriting is."""

    path: tuple[str, ...] = ()
    """The names of the classes and functions around this place, outermost first."""
    function: str = ""
    """The innermost function or lambda, or nothing outside them."""
    excluded: bool = False
    """Inside a block that no test is expected to run, such as `if TYPE_CHECKING:`."""
    in_class_body: bool = False
    in_script: bool = False
    """Outside functions, but in a statement that counts all the same: see `scripts.py`."""
    parameters: dict[str, str] = {}
    """The annotations of the parameters that can be seen from here."""
    public: FunctionGoals | None = None
    """The innermost function, if it is public."""
    output_site: int | None = None
    """The site that is shown what this function returns."""


class PlanBuilder:
    def __init__(self, source: str, excluded_lines: set[int], scope: CodeScope) -> None:
        self.plan = Plan()
        self.scope = scope
        self.region: Region | None = None
        """The region in which instructions are now counted, or None where they do not count."""
        self.goals_by_line: dict[int, list[int]] = defaultdict(list)
        self.excluded_lines = excluded_lines
        self.goal_count = 0
        self._lines = source.encode().split(b"\n")

    def new_goal(self) -> int:
        self.goal_count += 1
        return self.goal_count - 1

    @property
    def is_counting(self) -> bool:
        """Whether code here counts as instructions."""
        return bool(self.scope.function or self.scope.in_script) and not self.scope.excluded

    @property
    def is_mutating(self) -> bool:
        """Whether code here has weak mutants."""
        return self.region is not None and not self.scope.in_class_body

    @contextmanager
    def within(self, **changes: Any) -> Iterator[None]:
        """Changes these fields of the scope during the block. Afterwards, scope and region are as before."""
        scope, region = self.scope, self.region
        self.scope = scope._replace(**changes)
        yield
        self.scope, self.region = scope, region

    def open_region(self, node: ast.AST) -> int:
        """Starts a new region at `node`, in which instructions are counted from now on. Returns its goal."""
        goal = self.new_goal()
        self.region = None
        if self.is_counting:
            self.region = Region(goal, self.scope.function, self.quote(node, first_line=True))
            self.plan.regions.append(self.region)
        return goal

    def count_instruction(self, node: ast.stmt | ast.expr) -> None:
        if region := self.region:
            region.size += 1
            line, start, end = node.lineno, node.col_offset, node.end_col_offset or 0
            if node.end_lineno != line:
                end = len(self._lines[line - 1].rstrip())
            first, last = region.parts.get(line, (start, end))
            region.parts[line] = min(first, start), max(last, end)

    def add_branch(self, lack: GapKind, node: Any, site: int | None = None) -> int:
        """Records one outcome of the condition, loop or pattern `node`. Returns its goal."""
        assert self.region
        goal, function = self.new_goal(), self.scope.function
        self.plan.branches.append(
            Branch(goal, node.lineno, lack, self.quote(node), function, self.region.goal, site)
        )
        if self.scope.public:
            self.scope.public.direct[goal] = self.new_goal()
        return goal

    def add_mutant(self, goals: tuple[int, ...], node: Any, before: str, after: str, link: int = 0) -> None:
        span = node.lineno, node.col_offset, node.end_lineno, node.end_col_offset
        self.plan.weak.append(WeakMutant(goals, span, before, after, self.scope.function, link))

    def add_site(self, kind: str, choices: dict[int, str]) -> int:
        """Returns the number of the new site."""
        self.plan.sites.append(Site(kind, choices))
        return len(self.plan.sites) - 1

    def quote(self, node: Any, *, first_line: bool = False) -> str:
        """The node's source, on one short line. With `first_line`, a statement is quoted without its body."""
        start, end = node.lineno, node.end_lineno
        if start == end:
            text = self._lines[start - 1][node.col_offset : node.end_col_offset]
        else:
            last = start if first_line and isinstance(node, ast.stmt) else min(end, start + 5)
            lines = self._lines[start - 1 : last]
            if last == end:
                lines[-1] = lines[-1][: node.end_col_offset]
            lines[0] = lines[0][node.col_offset :]
            text = b" ".join(line.strip() for line in lines)
        # A character takes up to four bytes.
        quoted: str = text[: 4 * _LONGEST_QUOTE + 4].decode(errors="ignore")
        return quoted if len(quoted) <= _LONGEST_QUOTE else quoted[: _LONGEST_QUOTE - 1] + "…"
