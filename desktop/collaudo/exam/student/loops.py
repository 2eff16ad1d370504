"""Which of a `while` loop's names can decide whether it ends."""

import ast
from collections import Counter, defaultdict
from collections.abc import Mapping
from typing import Any, NamedTuple

_ADDING = ast.Add, ast.Sub, ast.Mult
_ORDERING = ast.Lt, ast.LtE, ast.Gt, ast.GtE, ast.Eq, ast.NotEq
# With these, a loop can be left or reach the outside in a way that its names do not show.
_OPAQUE = ast.Yield, ast.YieldFrom, ast.Await, ast.Import, ast.ImportFrom, ast.Match, ast.FunctionDef


class Drift(NamedTuple):
    """A name that only ever steps one way, and is only compared with numbers that stay as they are."""

    name: str
    direction: int
    bounds: list[str | float]

    def has_passed(self, scope: Mapping[str, Any]) -> bool:
        """From then on, every comparison gives the same for ever."""
        value: Any = scope.get(self.name)
        bounds: list[Any] = [scope.get(each) if isinstance(each, str) else each for each in self.bounds]
        are_numbers = all(type(each) in (int, float) for each in (value, *bounds))
        return are_numbers and all(value > each if self.direction > 0 else value < each for each in bounds)


class LoopNames(NamedTuple):
    read: list[str]
    totals: list[str]  # only ever added to
    counters: dict[str, Drift]  # among those read


def names_of(loop: ast.While) -> LoopNames | None:
    """None if its names do not tell."""
    uses: Counter[str] = Counter()
    additions: Counter[str] = Counter()
    stored = set()
    steps: dict[str, list[int]] = defaultdict(list)
    bounds: dict[str, list[str | float]] = defaultdict(list)
    added_to: dict[str, list[str]] = defaultdict(list)
    for node in ast.walk(loop):
        if isinstance(node, _OPAQUE):
            return None
        match node:
            case ast.Name(name) | ast.Attribute(attr=name) if name.startswith("__"):
                return None
            case ast.Name(name, context):
                uses[name] += 1
                stored |= set() if isinstance(context, ast.Load) else {name}
            case ast.Call(ast.Attribute(ast.Name("time"), "sleep")):
                uses["time"] -= 1
            case ast.Compare(
                ast.Name(name), [operator], [ast.Name(bound) | ast.Constant(int(bound) | float(bound))]
            ):
                bounds[name] += [bound] * isinstance(operator, _ORDERING)
        if update := _update(node):
            name, mentions, sign, amount = update
            additions[name] += mentions
            match amount:
                case ast.Constant(int(size) | float(size)) if size > 0 and sign:
                    steps[name] += [sign] * mentions
                case ast.Name(other):
                    added_to[other].append(name)
    uses = +uses
    totals = [name for name, count in uses.items() if count == additions[name]]
    counters = {
        name: Drift(name, signs[0], bounds[name])
        for name, signs in steps.items()
        if len(set(signs)) == 1
        and stored.isdisjoint(bounds[name])
        and uses[name] == len(signs) + len(bounds[name]) + sum(total in totals for total in added_to[name])
    }
    return LoopNames([name for name in uses if name not in totals], totals, counters)


def _update(node: ast.AST) -> tuple[str, int, int, ast.expr] | None:
    """For `x += y` and its like: the name, how often it is spelt, the sign (0 if none), and `y`."""
    match node:
        case ast.AugAssign(ast.Name(name), operator, amount):
            mentions = 1
        case ast.Assign([ast.Name(name)], ast.BinOp(ast.Name(same), operator, amount)) if name == same:
            mentions = 2
        case ast.Expr(ast.Call(ast.Attribute(ast.Name(name), "append"), [amount])):
            return name, 1, 0, amount
        case _:
            return None
    sign = isinstance(operator, ast.Add) - isinstance(operator, ast.Sub)
    return (name, mentions, sign, amount) if isinstance(operator, _ADDING) else None
