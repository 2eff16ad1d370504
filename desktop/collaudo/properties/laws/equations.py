"""Equations that the table does not list: for the result itself, or from the results for smaller inputs.

This file says what the terms are made of. `synthesis.py` puts them together.
"""

import ast
import math
from collections.abc import Callable, Iterable, Iterator
from itertools import chain, combinations, islice, permutations
from random import Random
from typing import Any, NamedTuple

from collaudo.properties.laws.caller import STEPS
from collaudo.properties.laws.catalogue import Statement
from collaudo.properties.laws.functions import Function
from collaudo.properties.laws.subject import InputRow, one_of_each
from collaudo.properties.laws.synthesis import Synthesis, Term, combined, distinct
from collaudo.properties.laws.trial import allowing_rounding, compiled

_INPUTS = 70
_LEAST_INPUTS = 20
_ITEMS_OF_A_RESULT = 12
_CELLS_OF_A_RESULT = 25
_LONGEST_EQUATION = 200
_MOST_VARIABLES = 4
_MOST_CONSTANTS = 5
_MOST_ATOMS = 18
_ATTEMPTS = 3
_SUBTREES = {
    "search_tree_of": ("[each for each in {0} if each < {0}[0]]", "[each for each in {0} if each > {0}[0]]"),
    "level_tree_of": ("subtree_of({0}, 1)", "subtree_of({0}, 2)"),
}


class Reduction(NamedTuple):
    """A way to make an input smaller."""

    guard: str
    calls: list[str]
    """Of the function, on smaller inputs."""
    parts: list[str]
    """What is taken away, such as the first item."""


class DataPoint(NamedTuple):
    """What an expression has to give for some values of its variables, of which the first is `result`."""

    values: tuple[Any, ...]
    wanted: Any


def equations(f: Function) -> Iterator[Statement]:
    """At most one for each way to make the input smaller."""
    if not _are_alike(f.results) or len(f.names) > _MOST_VARIABLES:
        return
    for reduction in _reductions(f):
        yield from _fitted(
            f, reduction, "result == {}", lambda row: [DataPoint((row.result, *row.values), row.result)]
        )


def item_equations(f: Function) -> Iterator[Statement]:
    """For each item of the result: from its position, the arguments' items there, or the items before it."""
    if not all(type(one) in (list, str) for one in f.results) or len(f.names) > _MOST_VARIABLES:
        return
    if not _are_alike([item for one in f.results for item in one]):
        return
    there = [f"{name}[{at}]" for at in ("at", "-1 - at") for name in f.roles["sequence"]]
    for start, before in (0, []), (1, ["result[at - 1]"]), (2, ["result[at - 1]", "result[at - 2]"]):

        def points_of(row: InputRow, start: int = start) -> list[DataPoint]:
            items = islice(enumerate(row.result), start, start + _ITEMS_OF_A_RESULT)
            return [DataPoint((row.result, *row.values, at), one) for at, one in items]

        form = f"all(result[at] == {{}} for at in range({f'{start}, ' if start else ''}len(result)))"
        yield from _fitted(f, Reduction("", [], [*there, "at", *before]), form, points_of)


def cell_equations(f: Function) -> Iterator[Statement]:
    """For each number in a result that is a list of rows."""
    rows = [row for one in f.results for row in one] if all(type(one) is list for one in f.results) else []
    if not rows or any(type(row) is not list for row in rows) or len(f.names) > _MOST_VARIABLES:
        return

    def points_of(row: InputRow) -> list[DataPoint]:
        cells = ((at, other, one) for at, each in enumerate(row.result) for other, one in enumerate(each))
        first = islice(cells, _CELLS_OF_A_RESULT)
        return [DataPoint((row.result, *row.values, at, other), one) for at, other, one in first]

    places = ("[at][other]", "[other][at]", "[at][-1 - other]", "[-1 - at][other]")
    parts = [
        *(f"{name}{place}" for place in places for name in f.roles["rows"]),
        "at",
        "other",
        "(at + other)",
    ]
    form = "all(result[at][other] == {} for at in range(len(result)) for other in range(len(result[at])))"
    if _are_alike([one for row in rows for one in row]):
        yield from _fitted(f, Reduction("", [], parts), form, points_of)


def _fitted(
    f: Function, reduction: Reduction, form: str, points_of: Callable[[InputRow], list[DataPoint]]
) -> Iterator[Statement]:
    """An equation is sought on a sample, to which its exceptions are added for the next attempt."""
    rows = _rows_where(f, f.rows, reduction.guard or "True")
    points = [point for row in one_of_each(rows)[:_INPUTS] for point in points_of(row)]
    sample = Random(0).sample(points, min(len(points), _INPUTS))
    for _ in range(_ATTEMPTS):
        if len(sample) < _LEAST_INPUTS or not (right := _Columns(f, sample).expression(reduction)):
            return
        check = form.format(right)
        passing = {
            id(row) for row in _rows_where(f, rows, allowing_rounding(check) if f.is_inexact else check)
        }
        if not (exceptions := [row for row in rows if id(row) not in passing]):
            yield Statement(check, reduction.guard, {"right": right}, group="equation")
            return
        sample += [point for row in one_of_each(exceptions)[:5] for point in points_of(row)]


def _are_alike(values: list[Any]) -> bool:
    """Whether all are numbers, or all truths, texts or lists."""
    return {float if type(one) is int else type(one) for one in values} in ({bool}, {float}, {str}, {list})


def _rows_where(f: Function, rows: list[InputRow], test: str) -> list[InputRow]:
    function, call = compiled(f, f"return {test}"), f.study.caller.call
    return [row for row in rows if call(function, (row.result, *row.values), 4 * STEPS)[0]]


def _reductions(f: Function) -> Iterator[Reduction]:
    sequences, integers = f.roles["sequence"], f.roles["integer"]
    for name, source in f.signature.built.items():
        if subtrees := _SUBTREES.get(source.partition("(")[0]):
            calls = [f.call(**{name: one.format(name)}) for one in subtrees]
            yield Reduction(f"len({name}) > 0", calls, [f"{name}[0]"])
    filled = " and ".join(f"len({name}) > 0" for name in sequences)
    yield Reduction(filled, [], [f"{name}[{at}]" for name in sequences for at in (0, -1)])
    for name in f.roles["numbers"][:1]:
        yield Reduction(f"len({name}) > 2", [], [f"sorted({name})[{at}]" for at in (0, 1, -1, -2, -3)])
    long = " and ".join(f"len({name}) > 1" for name in sequences)
    for end, following, cuts in ((0, 1, ("1:", "2:", "1:-1")), (-1, -2, (":-1", ":-2"))) if sequences else ():
        shorter = {name: f"{name}[{cuts[0]}]" for name in sequences}
        calls = [f.call(**{name: f"{name}[{cut}]"}) for cut in cuts for name in sequences]
        calls += [f.call(**dict(pair)) for pair in combinations(shorter.items(), 2)]
        calls += [f.call(**shorter, **{n: f"{n} - 1"}) for n in integers]
        parts = [f"{name}[{end}]" for name in sequences]
        parts += [f"{name}[{at}]" for name in sequences[:1] for at in (following, -1 - end)]
        yield Reduction(
            long, calls, parts + [f"{name}[{end}][{at}]" for name in f.roles["rows"] for at in (0, -1)]
        )
    for grid in f.roles["rows"]:
        narrower = f"[each[1:] for each in {grid}]"
        calls = [f.call(**{grid: one}) for one in (f"{grid}[1:]", narrower, f"{narrower}[1:]")]
        yield Reduction(f"len({grid}) > 1 and len({grid}[0]) > 1", calls, [f"{grid}[0][0]"])
    for n in integers:
        for items in f.roles["list"]:
            fields = [f"{items}[0][0]", f"{items}[0][1]"] if items in f.roles["rows"] else [f"{items}[0]"]
            for cost in fields:
                rest, spent = {items: f"{items}[1:]"}, {n: f"{n} - {cost}"}
                calls = [f.call(**rest), f.call(**rest, **spent), f.call(**spent)]
                yield Reduction(f"len({items}) > 1 and 0 < {cost} <= {n}", calls, fields)
    if integers:
        less = {n: f"{n} - 1" for n in integers}
        calls = [f.call(**{n: f"{n} {step}"}) for step in ("- 1", "- 2", "// 2", "// 10") for n in integers]
        calls += [f.call(**dict(pair)) for pair in combinations(less.items(), 2)]
        calls += [f.call(**{n: f"{n} // {m}"}) for n, m in permutations(integers, 2)]
        parts = [f"({n} % {base})" for n in integers for base in (2, 10)]
        yield Reduction(" and ".join(f"{n} > 1" for n in integers), calls, parts)


class _Columns:
    """The values of expressions on some inputs."""

    def __init__(self, f: Function, points: list[DataPoint]) -> None:
        self._f, self._points = f, points
        constants = f.sampling.working.constants
        self._numbers = [one for one in constants if not isinstance(one, str) and one not in (0, 1, 2)]
        self._texts = [one for one in constants if isinstance(one, str)][:_MOST_CONSTANTS]

    def expression(self, reduction: Reduction) -> str:
        """One that gives the result for all these inputs, if there is a short one."""
        f, wanted = self._f, [point.wanted for point in self._points]
        if all(one == wanted[0] for one in wanted):
            return ""
        calls, given = self._terms(reduction.calls), self._terms([*f.names, *reduction.parts])
        if reduction.calls and not calls:
            return ""
        sizes = [f"len({name})" for name in f.roles["sequence"]]
        sizes += [f"{of}({name})" for name in f.roles["numbers"] for of in ("sum", "max", "min") if not calls]
        sizes += [f"{one.source}[{at}]" for one in _of(list, calls[:1]) for at in (-1, -2)]
        constants = self._terms(map(repr, [1, 2, 0, *self._numbers[:_MOST_CONSTANTS]]))
        numbers = _numbers([*calls, *given, *self._terms(sizes)])[: _MOST_ATOMS - len(constants)] + constants
        tests = self._tests(given, _numbers([*given, *self._terms(sizes)]), constants)
        signs: tuple[str, ...] = ()
        if type(wanted[0]) is bool:
            atoms = terms = [*self._terms(["True", "False"]), *calls, *tests]
        elif isinstance(wanted[0], str | list):
            atoms, terms = self._sequences(type(wanted[0]), calls, given, numbers)
            signs = ("+",)
        else:
            signs = ("+", "-", "*", "/") if f.is_inexact else ("+", "-", "*", "//", "%")
            atoms = numbers + _numbers(self._terms(f"abs({name})" for name in f.roles["number"] if not calls))
            steps: Iterable[Term] = combined(
                calls, ["+"], [one for one in tests if "] == " in one.source or "] != " in one.source]
            )
            scaled = list(combined(_numbers([*calls, *given])[:4], "*", constants))
            steps = chain(steps, _extremes(_numbers(calls[:2])))
            terms = distinct(
                [*atoms, *combined(atoms, signs, atoms), *steps, *combined(scaled, "+-", constants[:1])]
            )
        for source in islice(Synthesis(wanted, terms, tests).expressions(atoms, signs), _ATTEMPTS):
            if len(right := _tidied(source)) <= _LONGEST_EQUATION:
                return right
        return ""

    def _sequences(
        self, cls: type, calls: list[Term], given: list[Term], numbers: list[Term]
    ) -> tuple[list[Term], list[Term]]:
        """Texts or lists, and then also what two of them give when they are joined."""
        whole = [f"{name}[{cut}]" for name in self._f.roles["sequence"] for cut in ("::-1", "1:", ":-1")]
        if cls is str:
            singles = [f"{one.source}.{case}()" for one in _of(str, given) for case in ("upper", "lower")]
            singles += [*map(repr, ["", *self._texts]), *(f"str({one.source})" for one in _numbers(given))]
        else:
            singles = ["[]", *(f"[{one.source}]" for one in given)]
        atoms = distinct(_of(cls, [*calls, *given, *self._terms([*whole, *singles])]))
        terms = [*atoms, *combined(atoms, "+", atoms)]
        if cls is list:
            items = distinct([*numbers, *combined(numbers, "+-*", numbers)]) if calls else []
            lists = [Term(f"[{one.source}]", tuple([value] for value in one.values)) for one in items]
            terms += [*combined(lists, "+", calls[:1]), *combined(calls[:1], "+", lists)]
        return atoms, terms

    def _tests(self, given: list[Term], numbers: list[Term], constants: list[Term]) -> list[Term]:
        texts = [one.source for one in _of(str, given)]
        ours, known = [one.source for one in numbers], [one.source for one in constants]
        pairs = [*combinations(ours, 2), *combinations(texts, 2), *((a, b) for a in ours for b in known)]
        sources = [f"({a} {sign} {b})" for sign in ("==", "!=", "<", ">", "<=", ">=") for a, b in pairs]
        sources += [f"({a} % {b} {sign} 0)" for a in ours for b in known + ours for sign in ("==", "!=")]
        sources += [
            f"{one}.{test}()" for one in texts for test in ("isdigit", "isalpha", "isupper", "islower")
        ]
        holders = [f"{name}{cut}" for name in self._f.roles["sequence"] for cut in ("", "[1:]", "[:-1]")]
        sources += [
            f"({one.source} {sign} {holder})"
            for one in given
            for holder in [*holders, *map(repr, self._texts)]
            for sign in ("in", "not in")
        ]
        return [one for one in distinct(self._terms(sources)) if len(set(one.values)) > 1]

    def _terms(self, sources: Iterable[str]) -> list[Term]:
        """Those of the sources that have a value for every input."""
        inputs, terms = [point.values for point in self._points], []
        names = ", ".join(["result", *self._f.names, "at", "other"][: len(inputs[0])])
        namespace = self._f.study.scope.namespace | self._f.stand_ins
        for source in sources:
            column = eval(f"lambda inputs: tuple([{source} for {names}, in inputs])", namespace)
            values, error = self._f.study.caller.call(column, [inputs], len(inputs) * STEPS)
            if not error:
                terms.append(Term(source, values))
        return terms


def _extremes(pair: list[Term]) -> Iterator[Term]:
    for choose in (max, min) if len(pair) == 2 else ():
        values = tuple(map(choose, pair[0].values, pair[1].values))
        yield Term(f"{choose.__name__}({pair[0].source}, {pair[1].source})", values)


def _of(cls: type, terms: list[Term]) -> list[Term]:
    return [one for one in terms if all(type(value) is cls for value in one.values)]


def _numbers(terms: list[Term]) -> list[Term]:
    def is_number(value: Any) -> bool:
        return type(value) is int or (type(value) is float and math.isfinite(value))

    return distinct(one for one in terms if all(map(is_number, one.values)))


def _tidied(source: str) -> str:
    """With only the brackets that it needs on the right of `==`."""
    return ast.unparse(ast.parse(f"_ == {source}")).removeprefix("_ == ")
