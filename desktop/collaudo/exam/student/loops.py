"""Which of a `while` loop's names can decide whether it ends."""

import ast
from collections import Counter, defaultdict
from collections.abc import Mapping
from typing import Any, NamedTuple

_IMMUTABLE = int, float, str, tuple, type(None)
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
    names: list[str]
    idle: list[str]  # those whose values only go, by way of sums and products, into each other
    passed_on: set[str]  # those whose values go to another name
    counters: list[Drift]

    def unheeded(self, scope: Mapping[str, Any]) -> list[str]:
        """The names that, with these values, can no longer matter."""
        for name in self.idle:
            kind = type(scope.get(name))
            # Adding to anything else could do whatever its class likes, or reach it under another name.
            if kind not in _IMMUTABLE and (kind is not list or name in self.passed_on):
                return []
        return self.idle + [counter.name for counter in self.counters if counter.has_passed(scope)]


class _Flow(NamedTuple):
    """An assignment, and the names that it reads in a way that no value can make fail."""

    targets: set[str]
    sources: list[str]


def names_of(loop: ast.While) -> LoopNames | None:
    """None if its names do not tell."""
    loads: Counter[str] = Counter()
    stores: Counter[str] = Counter()
    steps: dict[str, list[int]] = defaultdict(list)
    bounds: dict[str, list[str | float]] = defaultdict(list)
    nodes = list(ast.walk(loop))
    for node in nodes:
        if isinstance(node, _OPAQUE):
            return None
        match node:
            case ast.Name(name) | ast.Attribute(attr=name) if name.startswith("__"):
                return None
            case ast.Name(name, context):
                (stores if isinstance(context, ast.Store) else loads)[name] += 1
            case ast.Call(ast.Attribute(ast.Name("time"), "sleep")):
                loads["time"] -= 1
            case ast.Compare(
                ast.Name(name), [operator], [ast.Name(bound) | ast.Constant(int(bound) | float(bound))]
            ):
                bounds[name] += [bound] * isinstance(operator, _ORDERING)
        if step := _step(node):
            steps[step[0]].append(step[1])
    flows = list(filter(None, map(_flow, nodes)))

    def heeded(name: str, sinks: set[str]) -> int:
        return loads[name] - sum(flow.sources.count(name) for flow in flows if flow.targets <= sinks)

    idle = {name for flow in flows for name in flow.targets}
    while read := {name for name in idle if heeded(name, idle)}:
        idle -= read
    counters = [
        Drift(name, signs[0], bounds[name])
        for name, signs in steps.items()
        if signs == signs[:1] * stores[name]
        and stores.keys().isdisjoint(bounds[name])
        and heeded(name, idle | {name}) == len(bounds[name])
    ]
    passed_on = {name for flow in flows for name in flow.sources if flow.targets != {name}}
    return LoopNames(list(loads + stores), sorted(idle), passed_on, counters)


def _step(node: ast.AST) -> tuple[str, int] | None:
    """For `x += 1` and its like: the name and the sign."""
    match node:
        case ast.AugAssign(ast.Name(name), operator, amount):
            pass
        case ast.Assign([ast.Name(name)], ast.BinOp(ast.Name(same), operator, amount)) if name == same:
            pass
        case _:
            return None
    match operator, amount:
        case ast.Add() | ast.Sub(), ast.Constant(int() | float()):
            return name, 1 if isinstance(operator, ast.Add) else -1
    return None


def _flow(node: ast.AST) -> _Flow | None:
    match node:
        case ast.Assign([ast.Name(name)], value) | ast.AugAssign(
            ast.Name(name), ast.Add() | ast.Sub() | ast.Mult(), value
        ):
            return _Flow({name}, _terms(value))
        case ast.Assign([ast.Tuple(targets)], ast.Tuple(values)):
            names = {target.id for target in targets if isinstance(target, ast.Name)}
            if len(names) == len(targets):
                return _Flow(names, [name for value in values for name in _terms(value)])
        case ast.Expr(ast.Call(ast.Attribute(ast.Name(name), "append"), [value])):
            return _Flow({name}, [name, *_terms(value)])
    return None


def _terms(node: ast.expr) -> list[str]:
    match node:
        case ast.Name(name):
            return [name]
        case ast.BinOp(left, ast.Add() | ast.Sub() | ast.Mult(), right):
            return _terms(left) + _terms(right)
        case ast.BinOp(left, ast.Mod() | ast.FloorDiv(), ast.Constant(int())):
            return _terms(left)
    return []
