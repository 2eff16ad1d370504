"""Laws that call a function more than once: on a changed input, on its halves, on special values."""

from collections.abc import Iterator
from itertools import combinations, permutations
from typing import NamedTuple

from collaudo.base.language import phrase
from collaudo.properties.laws.catalogue import Statement, equation
from collaudo.properties.laws.forms import result_terms
from collaudo.properties.laws.functions import Function
from collaudo.properties.results import Words


class InputChange(NamedTuple):
    role: str
    """Of the variables that it can be made to."""
    source: str
    words: str
    guard: str = ""


REORDERINGS = (
    InputChange("list", "sorted({0})", phrase("Sort {names}:")),
    InputChange("sequence", "{0}[::-1]", phrase("Reverse {names}:")),
    InputChange("dict", "dict(reversed({0}.items()))", phrase("Reverse {names}:")),
    InputChange("rows", "[each[::-1] for each in {0}]", phrase("Reverse each row of {names}:")),
    InputChange("rows", "[list(each) for each in zip(*{0})]", phrase("Transpose {names}:")),
    InputChange(
        "square", "[each[::-1] for each in {0}[::-1]]", phrase("Reverse the rows and columns of {names}:")
    ),
    InputChange(
        "adjacency", "{{at: each[::-1] for at, each in {0}.items()}}", phrase("Reverse each list in {names}:")
    ),
)
RESIZINGS = (
    InputChange("sequence", "{0}[:-1]", phrase("Drop the last item of {names}:"), "len({0}) > 1"),
    InputChange("sequence", "{0}[1:]", phrase("Drop the first item of {names}:"), "len({0}) > 1"),
    InputChange("sequence", "{0} + {0}", phrase("Repeat {names}:"), "len({0}) <= 3"),
    InputChange("sequence", "{0} + {0}[-1:]", phrase("Repeat the last item of {names}:"), "len({0}) <= 7"),
    InputChange("integer", "{0} - 1", phrase("Take 1 from {names}:"), "{0} > 1"),
)
SCALINGS = (
    InputChange("numbers", "[each + 1 for each in {0}]", phrase("Add 1 to every number in {names}:")),
    InputChange("numbers", "[2 * each for each in {0}]", phrase("Double every number in {names}:")),
    InputChange("number", "2 * {0}", phrase("Double {names}:"), "0 < {0} <= 10"),
    InputChange("number", "-{0}", phrase("Negate {names}:")),
    InputChange("text", "{0}.swapcase()", phrase("Swap the case of {names}:")),
)

_SAME = phrase("the result of {f} stays the same.")
_RESPONSES = {
    "number": {
        "{0} == 2 * result": phrase("the result of {f} doubles."),
        "{0} == -result": phrase("the result of {f} changes its sign."),
        "{0} == result + 1": phrase("the result of {f} grows by 1."),
        "{0} == result - 1": phrase("the result of {f} falls by 1."),
        "0 <= result - {0} <= 1": phrase("the result of {f} falls by 1 at most, and never grows."),
        "abs(result - {0}) <= 1": phrase("the result of {f} changes by 1 at most."),
        "{0} <= result": phrase("the result of {f} does not grow."),
        "{0} >= result": phrase("the result of {f} does not fall."),
    },
    "truth": {
        "{0} >= result": phrase("if {f} was true, it still is."),
        "{0} <= result": phrase("if {f} was false, it still is."),
    },
    "items": {
        "sorted({0}) == sorted(result)": phrase("the result of {f} has the same items."),
        "{0} == result[: len({0})]": phrase("what {f} gives is the start of what it gave."),
        "{0} == result[len(result) - len({0}) :]": phrase("what {f} gives is the end of what it gave."),
        "all(each in result for each in {0})": phrase("{f} gives nothing that it did not give before."),
        "len({0}) == len(result)": phrase("the result of {f} keeps its length."),
        "len({0}) <= len(result)": phrase("the result of {f} gets no longer."),
    },
}
_ALIKE = phrase("the result of {f} changes in the same way.")
_SPLITS = ("{0} + {1}", "{1} + {0}", "max({0}, {1})", "min({0}, {1})", "{0} * {1}", "sorted({0} + {1})")
_EMPTY = {"text": '""', "list": "[]", "dict": "{}", "set": "set()"}
_LONGEST_CONSTANT = 20


def unaffected_by(changes: tuple[InputChange, ...], f: Function) -> Iterator[Statement]:
    for change, names, call, guard in _changed_calls(changes, f):
        yield Statement(f"{call} == result", guard, words=_words(change, names, _SAME, f), group=call)


def responses_to(changes: tuple[InputChange, ...], f: Function) -> Iterator[Statement]:
    """The strongest response comes first."""
    terms = result_terms(f)
    for change, names, call, guard in _changed_calls(changes, f):
        responses = {f"{{0}} == {change.source.format('result')}": _ALIKE}
        for kind, forms in _RESPONSES.items():
            responses |= forms if "result" in terms[kind] else {}
        for form, words in responses.items():
            yield Statement(
                form.replace("{0}", call), guard, words=_words(change, names, words, f), group=call
            )


def splits(f: Function) -> Iterator[Statement]:
    for name in f.roles["sequence"]:
        halves = (
            f.call(**{name: f"{name}[: len({name}) // 2]"}),
            f.call(**{name: f"{name}[len({name}) // 2 :]"}),
        )
        checks = [f"result == {form.format(*halves)}" for form in _SPLITS]
        if "result" in result_terms(f)["number"]:
            checks += [f"result {sign} {halves[0]} + {halves[1]}" for sign in ("<=", ">=")]
        for check in checks:
            yield Statement(check, f"len({name}) > 1", {"name": name}, group=f"halves of {name}")


def recurrences(f: Function) -> Iterator[Statement]:
    """The result follows from those for smaller inputs."""
    terms, integers = result_terms(f), f.roles["integer"]
    if "result" not in terms["number"] + terms["truth"]:
        return
    checks: list[tuple[str, str]] = []
    for n in integers:
        one, two, three = (f.call(**{n: f"{n} - {step}"}) for step in (1, 2, 3))
        rights = (
            f"{one} + {two}",
            f"{one} + {two} + {three}",
            f"{n} * {one}",
            f"{n} + {one}",
            f"2 * {one} + 1",
        )
        checks += [(right, f"{n} > 3") for right in rights]
    for n, m in permutations(integers, 2):
        less = f.call(**{n: f"{n} - 1"})
        checks.append((f"{less} + {f.call(**{m: f'{m} - 1'})}", f"{n} > 1 and {m} > 1"))
        checks.append((f.call(**{n: f"{n} - {m}"}), f"{n} > {m} > 0"))
    for items in f.roles["numbers"]:
        rest, guard = f.call(**{items: f"{items}[1:]"}), f"len({items}) > 1"
        checks.append((f"max({rest}, {items}[0] + {f.call(**{items: f'{items}[2:]'})})", f"len({items}) > 2"))
        for n in integers:
            spent = f"{n} - {items}[0]"
            for used in f.call(**{n: spent}), f.call(**{n: spent, items: f"{items}[1:]"}):
                rights = f"{rest} + {used}", f"max({rest}, {used})"  # type: ignore[assignment]
                checks += [(right, f"{guard} and 0 < {items}[0] <= {n}") for right in rights]
    for right, guard in checks:
        yield Statement(f"result == {right}", guard, group="equation")


def special_arguments(f: Function) -> Iterator[Statement]:
    """What it gives when two arguments are equal, or one is empty, 0, 1 or a single item."""
    cases = [{second: first} for first, second in alike_pairs(f)]
    cases += [{name: empty} for role, empty in _EMPTY.items() for name in f.roles[role]]
    cases += [{name: unit} for name in f.roles["integer"] for unit in ("0", "1")]
    cases += [{name: f"{name}[:1]"} for name in f.roles["sequence"]]
    for case in cases:
        call, ((name, source),) = f.call(**case), case.items()
        is_single = source.endswith("[:1]")
        others = [one for one in f.names if one != name]
        rights = [f"{name}[0]", source] if is_single else []
        rights += [*others, *(f"len({one})" for one in others), *_constant(f, call)]
        for right in rights:
            fields = {"left": call, "right": right}
            yield Statement(
                equation(call, right), f"len({name}) > 0" if is_single else "", fields, group=call
            )


def alike_pairs(f: Function) -> list[tuple[str, str]]:
    shapes = f.sampling.working.parameters
    return [(a, b) for a, b in combinations(f.names, 2) if shapes[a] == shapes[b]]


def _constant(f: Function, call: str) -> list[str]:
    """What the call gives for the first input, if that is short enough to stand in a law."""
    function = eval(f"lambda {', '.join(f.names)}: {call}", f.study.scope.namespace | f.stand_ins)
    value, error = f.study.caller.call(function, f.rows[0].values)
    is_plain = type(value) in (int, bool, str, list, tuple, dict, type(None)) or value == 0
    return [repr(value)] if not error and is_plain and len(repr(value)) <= _LONGEST_CONSTANT else []


def _changed_calls(
    changes: tuple[InputChange, ...], f: Function
) -> Iterator[tuple[InputChange, list[str], str, str]]:
    """Each change is made to all the variables that it suits at once, and to each alone."""
    for change in changes:
        suited = f.roles[change.role]
        for names in ([suited] if len(suited) > 1 else []) + [[name] for name in suited]:
            call = f.call(**{name: change.source.format(name) for name in names})
            guard = " and ".join(change.guard.format(name) for name in names if change.guard)
            yield change, names, call, guard


def _words(change: InputChange, names: list[str], response: str, f: Function) -> list[Words]:
    return [Words(change.words, {"names": ", ".join(names)}), Words(response, {"f": f.name})]
