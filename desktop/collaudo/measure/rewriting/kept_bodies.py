"""Takes the probes of the functions that an edit has left alone from the file's last version.

Their goals, sites and lines only have to be numbered anew, which is several times as quick as rewriting them.
The plan comes out as if the whole file had been rewritten.
"""

from bisect import bisect_left
from collections.abc import Callable, Iterable
from operator import attrgetter
from types import CodeType
from typing import Any, NamedTuple, TypeVar

from msgspec.structs import replace

from collaudo.measure.plan import FunctionGoals, Plan, Region, Site, WeakMutant
from collaudo.measure.rewriting import nodes
from collaudo.measure.rewriting.plan_builder import PlanBuilder

T = TypeVar("T")
_goal_of = attrgetter("goal")


class KeptBody(NamedTuple):
    function: FunctionGoals
    """In the last version."""
    lines: range
    """Those of its statements, in the last version."""
    line_shift: int


class _Shift(NamedTuple):
    """What is added to each kind of number."""

    line: int
    goal: int
    site: int
    call: int


class KeptBodies:
    """`bodies` are by the line of their `def` in the new version. `plan` and `code` are the last one's."""

    def __init__(self, plan: Plan, code: CodeType, bodies: dict[int, KeptBody]) -> None:
        self.bodies = bodies
        self._plan = plan
        self._codes = {(one.co_qualname, one.co_firstlineno): one for one in _outer_code(code)}
        self._shifts: dict[tuple[str, int], _Shift] = {}

    def blanked(self, source: str) -> str:
        """The source with next to nothing in these bodies, and all else on its own line."""
        lines = source.split("\n")
        for body in self.bodies.values():
            first = body.lines[0] - 1 + body.line_shift
            indent = lines[first].removesuffix(lines[first].lstrip())
            lines[first : first + len(body.lines)] = [f"{indent}_ = 0", *[""] * (len(body.lines) - 1)]
        return "\n".join(lines)

    def add_goals(self, def_line: int, first_line: int, builder: PlanBuilder) -> None:
        """Adds to the new plan what rewriting this body would. `first_line` may be a decorator's."""
        old, new, (function, _, line_shift) = self._plan, builder.plan, self.bodies[def_line]

        def inside(items: list[T], goal_of: Callable[[Any], int] = _goal_of) -> list[T]:
            start, end = (
                bisect_left(items, goal, key=goal_of) for goal in (function.goal, function.end_goal)
            )
            return items[start:end]

        shift = self._shifts[function.name, first_line] = _Shift(
            line=line_shift,
            goal=builder.goal_count - function.goal,
            site=len(new.sites) - function.first_site,
            call=len(new.functions) - bisect_left(old.functions, function.goal, key=_goal_of),
        )
        builder.goal_count = function.end_goal + shift.goal
        new.functions += [_function(one, shift) for one in inside(old.functions)]
        new.regions += [_region(one, shift) for one in inside(old.regions)]
        new.weak += [_mutant(one, shift) for one in inside(old.weak, lambda mutant: mutant.goals[0])]
        new.sites += [
            Site(one.kind, {goal + shift.goal: choice for goal, choice in one.choices.items()})
            for one in old.sites[function.first_site : function.end_site]
        ]
        new.branches += [
            replace(
                one,
                goal=one.goal + shift.goal,
                line=one.line + shift.line,
                region=one.region + shift.goal,
                site=None if one.site is None else one.site + shift.site,
            )
            for one in inside(old.branches)
        ]

    def add_statements(self, plan: Plan) -> None:
        """Replaces the lines that were counted in the blanked bodies."""
        statements, new_goals = plan.statements, {one.line: one.goal for one in reversed(plan.functions)}
        for def_line, (function, lines, line_shift) in self.bodies.items():
            statements.pop(lines[0] + line_shift, None)
            goal_shift = new_goals[def_line] - function.goal
            for line in self._plan.statements.keys() & lines:
                statements[line + line_shift] = [goal + goal_shift for goal in self._plan.statements[line]]
        plan.statements = dict(sorted(statements.items()))

    def put_into(self, code: CodeType) -> CodeType:
        """The new version's code, in which these functions have no probes yet, with theirs."""
        if shift := self._shifts.get((code.co_qualname, code.co_firstlineno)):
            return _code(self._codes[code.co_qualname, code.co_firstlineno - shift.line], shift)
        return code.replace(
            co_consts=tuple(self.put_into(one) if type(one) is CodeType else one for one in code.co_consts)
        )


def _outer_code(code: CodeType) -> Iterable[CodeType]:
    for inner in code.co_consts:
        if type(inner) is CodeType and "<locals>" not in inner.co_qualname:
            yield inner
            yield from _outer_code(inner)


def _code(code: CodeType, shift: _Shift) -> CodeType:
    if not any(shift):
        return code
    added = {nodes.GOAL: shift.goal, nodes.SITE: shift.site, nodes.CALL: shift.call}

    def shifted(constant: object) -> object:
        if type(constant) is CodeType:
            return _code(constant, shift)
        if type(constant) is not str or not constant.startswith(nodes.MARK):
            return constant
        _, kind, number = constant.split(" ")
        return nodes.placeholder(kind, int(number) + added.get(kind, 0))

    first_line = code.co_firstlineno + shift.line
    return code.replace(co_firstlineno=first_line, co_consts=tuple(map(shifted, code.co_consts)))


def _function(one: FunctionGoals, shift: _Shift) -> FunctionGoals:
    return replace(
        one,
        line=one.line + shift.line,
        goal=one.goal + shift.goal,
        end_goal=one.end_goal + shift.goal,
        first_site=one.first_site + shift.site,
        end_site=one.end_site + shift.site,
        returned=None if one.returned is None else one.returned + shift.goal,
        direct={branch + shift.goal: goal + shift.goal for branch, goal in one.direct.items()},
        outputs={kind: goal + shift.goal for kind, goal in one.outputs.items()},
    )


def _region(one: Region, shift: _Shift) -> Region:
    parts = {line + shift.line: columns for line, columns in one.parts.items()}
    return Region(one.goal + shift.goal, one.function, one.code, one.size, parts)


def _mutant(one: WeakMutant, shift: _Shift) -> WeakMutant:
    line, column, last_line, last_column = one.span
    goals = tuple([goal + shift.goal for goal in one.goals])
    return replace(one, goals=goals, span=(line + shift.line, column, last_line + shift.line, last_column))
