# ruff: noqa: E501
"""The table of the laws of functions. `forms.py` says what the placeholders stand for."""

import re
from collections.abc import Iterator
from functools import partial

from collaudo.base.language import phrase
from collaudo.properties.laws import changes, compositions
from collaudo.properties.laws import specifications as known
from collaudo.properties.laws.catalogue import Law, Statement
from collaudo.properties.laws.equations import cell_equations, equations, item_equations
from collaudo.properties.laws.forms import forms, together
from collaudo.properties.laws.functions import Function

_LIMITS = """
    0
    1
    -1
    {a}
    len({p})
    len({p}) - 1
    len({p}) + len({q})
    max(len({p}), len({q}))
    min(len({p}), len({q}))
    abs(len({p}) - len({q}))
    len(set({xs}))
    max({ns}) when {ns}
    min({ns}) when {ns}
    sum(map(abs, leaves_of({list})))
"""


def _bounds(sign: str) -> str:
    return "\n".join(
        f"{term} {sign} {limit.strip()}"
        for term in ("{number}", "{size}")
        for limit in _LIMITS.strip().splitlines()
    )


def _twice(f: Function, right: str) -> Iterator[Statement]:
    for name in f.names:
        yield Statement(f"{f.call(**{name: 'result'})} == {right or name}", group="twice")


def _swapped(f: Function) -> Iterator[Statement]:
    for a, b in changes.alike_pairs(f):
        call, fields = f.call(**{a: b, b: a}), {"a": a, "b": b}
        yield Statement(f"result == {call}", fields=fields, group=call)


def _associative(f: Function) -> Iterator[Statement]:
    for a, b in changes.alike_pairs(f):
        third = f"({a} - {b})" if a in f.roles["number"] else f"{a}[::-1]"
        right = f.call(**{b: f.call(**{a: b, b: third})})
        yield Statement(f"{f.call(**{a: 'result', b: third})} == {right}")


def _spared(f: Function) -> Iterator[Statement]:
    is_mutable = any(f.roles[role] for role in ("list", "dict", "set"))
    if f.signature.callee and is_mutable and not f.is_in_place:
        yield Statement(f"spares({f.signature.callee}, {', '.join(f.names)})")


def _of_one_size(f: Function) -> Iterator[Statement]:
    if all(type(one) in (list, str) for one in f.results) and len(sizes := set(map(len, f.results))) == 1:
        yield Statement(
            f"len(result) == {min(sizes)}", fields={"left": "len(result)", "right": str(min(sizes))}
        )


def _with_a_result(f: Function) -> Iterator[Statement]:
    """Where the code never mentions None, it comes from a path without a `return`."""
    if f.signature.reads_output or f.signature.reading != "{}":  # None may be no output, or no node
        return
    code = f.study.sources.reached_from(f.name)
    if 0 < sum(one is None for one in f.results) < len(f.rows) and not re.search(
        r"\bNone\b|return$", code, re.M
    ):
        yield Statement("result is not None")


def _typed(f: Function) -> Iterator[Statement]:
    names = sorted({type(one).__name__ for one in f.results if type(one).__module__ == "builtins"})
    types = [name.replace("NoneType", "type(None)") for name in names]
    spelt = types[0] if len(types) == 1 else f"({', '.join(types)})"
    yield Statement(f"isinstance(result, {spelt})", fields={"type": " | ".join(names)}, group="type")
    yield Statement("result is not None", fields={"type": "object"}, group="type")


RETURNS = Law("returns", phrase("{f} always returns, and gives {type}."), _typed)
"""The least that can be said. It is stated when no other law would notice a crash."""

LAWS: list[Law[Function]] = [
    Law(
        "is_ordered",
        phrase("The result of {f} is in ascending order."),
        forms("{ordered} == sorted({ordered})"),
        asks=0.6,
        is_basic=True,
    ),
    Law(
        "is_descending",
        phrase("The result of {f} is in descending order."),
        forms("{ordered} == sorted({ordered}, reverse=True)"),
        asks=0.7,
        is_basic=True,
    ),
    Law(
        "keeps_the_elements",
        phrase("{f} gives the elements that it was given, each as many times."),
        forms(
            """
            sorted({p})
            sorted({xs} + {ys})
            sorted([*{list}, {x}])
            list(range(len({rows})))
            """,
            left="sorted({bag})",
        ),
        asks=0.3,
        is_basic=True,
    ),
    Law(
        "has_no_duplicates",
        phrase("The result of {f} has no duplicates."),
        forms("len(set({items})) == len({items})", "len(set(map(repr, {parts}))) == len({parts})"),
        is_basic=True,
    ),
    Law(
        "keeps_every_value",
        phrase("{f} loses no value, and adds none."),
        forms("set({p})", "set({p}) | set({q})", left="set({items})"),
        asks=0.8,
        is_basic=True,
    ),
    Law("is_undone", phrase("{g} gives back what {f} was given."), compositions.round_trips, 0.4, True, True),
    Law(
        "agrees_with_python",
        phrase("{f} gives the same as {right}."),
        together(
            forms(known.SIZES, known.NUMBERS, left="{number}"),
            forms(known.COLLECTIONS, left="{items}"),
            forms(known.TRUTHS, left="{truth}"),
        ),
        asks=0.6,
        is_exact=True,
    ),
    Law(
        "finds_the_best",
        phrase("{f} finds what trying every choice finds."),
        together(forms(known.LONGEST, known.BEST, left="{number}"), forms(known.LONGEST, left="{size}")),
        asks=0.5,
        is_exact=True,
    ),
    Law(
        "gives_every_choice",
        phrase("{f} gives every choice of its kind, each once."),
        forms(
            """
            sorted(subsequences_of({xs})) when len({xs}) <= 6
            sorted(map(list, itertools.permutations({xs}))) when len({xs}) <= 4
            sorted(map(list, itertools.combinations({xs}, {n}))) when len({xs}) <= 7 and {n} >= 0
            sorted(map(list, itertools.combinations(range({n}, {m} + 1), {k}))) when {m} - {n} <= 7 and {k} >= 0
            """,
            left="sorted(map(list, {parts}))",
        ),
        asks=0.5,
        is_exact=True,
    ),
    Law(
        "gives_the_next",
        phrase("{f} gives the next arrangement of {list}."),
        forms(
            "tuple({items}) == min(each for each in itertools.permutations({list}) if each > tuple({list})) when len({list}) <= 5 and {list} != sorted({list})[::-1]"
        ),
        asks=0.5,
        is_exact=True,
    ),
    Law("agrees", phrase("{f} and {g} always give the same."), compositions.agreements, 0.7, is_exact=True),
    Law(
        "finds_the_place",
        phrase("What {f} gives is a place that holds what was sought."),
        forms(
            """
            {xs}[{number}] == {x} when {number} != -1
            {s}[{number} :].startswith({t}) when {number} != -1
            {xs}[{number}] == max({xs}) when {xs}
            {xs}[{number}] == min({xs}) when {xs}
            all({xs}[at] == {x} for at in {items})
            list({items}) == [at for at in range(len({s})) if {s}.startswith({t}, at)] when {t}
            sum({ns}[at] for at in {items}) == {a} when {items}
            """
        ),
        asks=0.8,
    ),
    Law(
        "adds_up",
        phrase("The result of {f} leads back to its input: {check}."),
        forms(
            """
            math.prod({items}) == {n} when {n} > 0
            sum({items}) == {a} when {items}
            sum({items}) == sum({ns})
            sum({items}) == len({xs})
            int({text}, {m}) == {n} when {n} > 0 and 2 <= {m} <= 36
            int({text}, 2) == {n} when {n} > 0
            int({text}, 8) == {n} when {n} > 0
            int({text}, 16) == {n} when {n} > 0
            "".join({parts}) == {s}
            "".join("".join({parts}).split()) == "".join({s}.split())
            " ".join({parts}).split() == {s}.split()
            leaves_of({parts}) == leaves_of({list})
            sorted(leaves_of({parts})) == sorted(leaves_of({list}))
            abs({number} ** 2 - {a}) <= {b} when {a} > 0 and 0 < {b} < 1
            abs({number} ** 2 - {a}) < 0.001 when 0 < {a} <= 1000
            set({items}) == set(distances_from({graph}, {x}))
            set({items}) == set({xs}) & set({ys})
            """
        ),
        asks=0.5,
    ),
    Law(
        "has_the_size",
        phrase("The size of what {f} gives is {right}."),
        together(forms(known.SIZES, left="{size}"), _of_one_size),
        asks=0.9,
    ),
    Law(
        "takes_from_its_input",
        phrase("{f} gives only what occurs in {p}."),
        forms(
            """
            {text} in {p}
            occurs_in_order({items}, {p})
            all(each in {p} for each in {items})
            all(occurs_in_order(part, {p}) for part in {parts})
            all(each in {p} for part in {parts} for each in part)
            {number} in {p} when {p}
            """
        ),
        asks=0.9,
    ),
    Law(
        "has_sound_parts",
        phrase("Every part of what {f} gives obeys {check}."),
        forms(
            """
            all(len(divisors_of(each)) == 2 for each in {items}) when max({items}, default=0) <= 100000
            all({n} % each == 0 for each in {items})
            all(each <= {a} for each in {items})
            all(each >= 0 for each in {items})
            all(len(part) == {n} for part in {parts})
            all(len(part) <= {n} for part in {parts}) when {n} > 0
            all(len(part) == at + 1 for at, part in enumerate({parts}))
            all(sum(part) == {a} for part in {parts})
            all(sorted(part) == sorted({xs}) for part in {parts})
            all(list(part) == sorted(part) for part in {parts})
            all(part == part[::-1] for part in {parts})
            all(len(set(part)) == len(part) for part in {parts})
            all(each[-1] < other[0] for each, other in itertools.pairwise({parts}))
            all(each[-1] == other[0] for each, other in itertools.pairwise({parts}))
            all(any(part[0] <= each[0] and each[1] <= part[1] for part in {parts}) for each in {rows})
            all({items}.index(each) < {items}.index(other) for each, other, _ in edges_of({graph}) if each in {items} and other in {items})
            all({items}[each][other] <= {items}[each][at] + {items}[at][other] for each, at, other in itertools.product(range(len({rows})), repeat=3)) when min(leaves_of({rows}), default=0) >= 0
            all({table}[other] <= {table}[each] + at for each, other, at in edges_of({graph}) if each in {table}) when has_no_negative_length({graph})
            """
        ),
        asks=0.85,
    ),
    Law(
        "relates_to_its_input",
        phrase("The result of {f} obeys {check}."),
        forms(
            """
            {n} % {number} == 0 when {number}
            {number} % {n} == 0 when {n}
            {items} == {items}[::-1]
            {items} > {xs} when {xs}
            {table}[{x}] == 0
            abs({number} - {a}) == min(abs(each - {a}) for each in {ns}) when {ns}
            {xs}.count({number}) == max(map({xs}.count, {xs})) when {xs}
            depths_in({s})[-1] == 0 when {truth}
            min(depths_in({s})) == 0 when {truth}
            len({xs}) == len({ys}) when {truth}
            """
        ),
    ),
    Law("is_at_least", phrase("The result of {f} obeys {check}."), forms(_bounds(">="))),
    Law("is_at_most", phrase("The result of {f} obeys {check}."), forms(_bounds("<="))),
    Law("is_commutative", phrase("Swapping {a} and {b} does not change what {f} gives."), _swapped, 0.7),
    Law(
        "is_idempotent",
        phrase("Applying {f} twice gives the same as applying it once."),
        partial(_twice, right="result"),
        asks=0.9,
    ),
    Law(
        "is_its_own_inverse",
        phrase("Applying {f} twice gives the original back."),
        partial(_twice, right=""),
        asks=0.8,
    ),
    Law(
        "follows_from_smaller_inputs",
        phrase("What {f} gives follows from what it gives for smaller inputs."),
        changes.recurrences,
        0.8,
    ),
    Law("obeys_an_equation", phrase("{f} gives the same as {right}."), equations, is_last_resort=True),
    Law(
        "has_these_items",
        phrase("In what {f} gives, the item at each place `at` is {right}."),
        item_equations,
        is_last_resort=True,
    ),
    Law(
        "has_these_cells",
        phrase("In what {f} gives, the cell in each row `at` and column `other` is {right}."),
        cell_equations,
        is_last_resort=True,
    ),
    Law("ignores_order", "", partial(changes.unaffected_by, changes.REORDERINGS), asks=0.85),
    Law("ignores_a_change", "", partial(changes.unaffected_by, changes.RESIZINGS + changes.SCALINGS)),
    Law("responds_to_order", "", partial(changes.responses_to, changes.REORDERINGS)),
    Law("responds_to_size", "", partial(changes.responses_to, changes.RESIZINGS)),
    Law("responds_to_scale", "", partial(changes.responses_to, changes.SCALINGS)),
    Law(
        "follows_from_the_halves",
        phrase("What {f} gives for {name} is tied to what it gives for the halves."),
        changes.splits,
    ),
    Law("on_special_arguments", phrase("{left} is {right}."), changes.special_arguments),
    Law("is_associative", phrase("It does not matter how calls of {f} are grouped."), _associative),
    Law("goes_with", phrase("{f} and {g} together obey {check}."), compositions.compositions),
    Law("leaves_its_arguments_alone", phrase("{f} does not change its arguments."), _spared),
    Law("gives_a_result", phrase("{f} always reaches a return."), _with_a_result, asks=0, is_basic=True),
    RETURNS,
]
