"""Which of a `while` loop's names can decide whether it ends."""

import ast
from collections import Counter, defaultdict
from collections.abc import Container, Mapping
from typing import Any, NamedTuple

_IMMUTABLE = int, float, str, tuple, type(None)
_DICTS = dict, Counter, defaultdict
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
    tables: dict[str, tuple[type, ...]]  # those whose items are assigned to, and the types that they may have

    def unheeded(self, scope: Mapping[str, Any]) -> dict[str, object]:
        """The names whose values, from here on, cannot matter, each with what still does."""
        shapes: dict[str, object] = {}
        for name in self.idle:
            value: Any = scope.get(name)
            if type(value) in self.tables.get(name, ()):
                items = value.items() if isinstance(value, dict) else enumerate(value)
                shapes[name] = kinds = {key: type(item) for key, item in items}
                is_harmless = all(kind in _IMMUTABLE for kind in kinds.values())
            else:
                # Adding to anything else could do whatever its class likes, or reach it under another name.
                shapes[name] = kind = type(value)
                is_own_list = kind is list and name not in self.passed_on and name not in self.tables
                is_harmless = is_own_list or kind in _IMMUTABLE
            if not is_harmless:
                return {}
        return shapes | {
            each.name: type(scope[each.name]) for each in self.counters if each.has_passed(scope)
        }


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
    tables: dict[str, tuple[type, ...]] = {}
    searches: Counter[str] = Counter()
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
            case ast.Subscript(ast.Name(name), _, ast.Store()):
                tables[name] = list, *_DICTS
            case ast.Compare(_, [ast.In() | ast.NotIn()], [ast.Name(name)]):
                searches[name] += 1
            case ast.Compare(
                ast.Name(name), [operator], [ast.Name(bound) | ast.Constant(int(bound) | float(bound))]
            ):
                bounds[name] += [bound] * isinstance(operator, _ORDERING)
        if step := _step(node):
            steps[step[0]].append(step[1])
    for name in searches.keys() & tables.keys():  # in a dict, `in` looks at no value
        tables[name] = _DICTS
        loads[name] -= searches[name]
    flows = [flow for node in nodes if (flow := _flow(node, tables))]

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
    return LoopNames(list(loads + stores), sorted(idle), passed_on, counters, tables)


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


def _flow(node: ast.AST, tables: Container[str]) -> _Flow | None:
    match node:
        case ast.Assign([target], value) | ast.AugAssign(target, ast.Add() | ast.Sub() | ast.Mult(), value):
            pass
        case ast.Expr(ast.Call(ast.Attribute(ast.Name(name), "append" | "insert" | "extend"), [*_, value])):
            return _Flow({name}, [name, *_terms(value, tables)])
        case _:
            return None
    match target, value:
        case ast.Name(name), _:
            return _Flow({name}, _terms(value, tables))
        case ast.Subscript(ast.Name(name)), _:
            return _Flow({name}, [name, *_terms(value, tables)])
        case ast.Tuple(targets), ast.Tuple(values):
            names = {each.id for each in targets if isinstance(each, ast.Name)}
            if len(names) == len(targets):
                return _Flow(names, [name for each in values for name in _terms(each, tables)])
    return None


def _terms(node: ast.expr, tables: Container[str]) -> list[str]:
    match node:
        case ast.Name(name):
            return [name]
        case ast.Subscript(ast.Name(name)) | ast.Call(ast.Attribute(ast.Name(name), "get")) if name in tables:
            return [name]
        case ast.BinOp(left, ast.Add() | ast.Sub() | ast.Mult(), right) | ast.Call(
            ast.Name("max" | "min"), [left, right], []
        ):
            return _terms(left, tables) + _terms(right, tables)
        case ast.BinOp(left, ast.Mod() | ast.FloorDiv()):
            return _terms(left, tables)
    return []
