"""Turns a form such as `{number} == max({xs}) when {xs}` into statements about one function.

A placeholder stands for a variable of some type, or for the result or a part of it. Two placeholders never
stand for the same variable. What does not fit the function raises an error when it is tried, and is dropped.
"""

import re
from collections.abc import Callable, Iterable, Iterator
from functools import cache
from itertools import product
from typing import Any

from collaudo.properties.laws.catalogue import Statement
from collaudo.properties.laws.functions import Function

Forms = Callable[[Function], Iterable[Statement]]

_VARIABLES = {
    **dict.fromkeys(("n", "m", "k"), "integer"),
    **dict.fromkeys(("a", "b", "c"), "number"),
    **dict.fromkeys(("x", "y"), "scalar"),
    **dict.fromkeys(("s", "t"), "text"),
    **dict.fromkeys(("xs", "ys"), "sequence"),
    **dict.fromkeys(("ns", "ms"), "numbers"),
    **dict.fromkeys(("us", "vs"), "set"),
    **dict.fromkeys(("rows", "others"), "rows"),
    **dict.fromkeys(("p", "q"), "any"),
    "list": "list",
    "dict": "dict",
    "graph": "graph",
}
_MOST_PARTS = 3
_MOST_BINDINGS = 12


def forms(*texts: str, left: str = "") -> Forms:
    """Each line is a check, perhaps followed by `when` and a guard. With `left`, it is what that equals."""
    lines = [line.strip() for text in texts for line in text.strip().splitlines()]

    def statements(f: Function) -> Iterator[Statement]:
        for line in lines:
            yield from bound(f, f"{left} == {line}" if left else line)

    return statements


def together(*parts: Forms) -> Forms:
    return lambda f: (statement for part in parts for statement in part(f))


def bound(f: Function, form: str) -> Iterator[Statement]:
    for names in bindings(f, form):
        check, _, guard = form.format(**names).partition(" when ")
        has_sentinel = "{truth}" not in form and "result" in check and any(one is None for one in f.results)
        guards = ["result is not None"] if has_sentinel else []
        left, _, right = check.partition(" == ")
        fields = names | {"left": left, "right": right, "check": check}
        yield Statement(check, " and ".join(filter(None, [*guards, guard])), fields)


def bindings(f: Function, form: str) -> list[dict[str, str]]:
    placeholders = list(dict.fromkeys(re.findall(r"\{(\w+)\}", form)))
    terms = result_terms(f)
    options = [f.roles[_VARIABLES[one]] if one in _VARIABLES else terms[one] for one in placeholders]
    distinct = [names for names in product(*options) if len(set(names)) == len(names)]
    return [dict(zip(placeholders, names, strict=True)) for names in distinct[:_MOST_BINDINGS]]


@cache
def result_terms(f: Function) -> dict[str, list[str]]:
    """For each placeholder of a result, the sources that it can stand for."""
    results = [one for one in f.results if one is not None]
    views = {"result": results}
    if _all_are(results, tuple) and len(set(map(len, results))) == 1:
        views |= {
            f"result[{at}]": [one[at] for one in results] for at in range(len(results[0]))[:_MOST_PARTS]
        }

    def fitting(types: Any) -> list[str]:
        return [source for source, values in views.items() if _all_are(values, types)]

    truths, items = fitting(bool), fitting(list | tuple | str | set | frozenset | dict)
    numbers = [one for one in fitting(int | float) if one not in truths]
    if results and len(results) < len(f.results):
        truths.append("(result is not None)")
    if "result" in numbers and min(results) == -1:
        truths.append("(result != -1)")
    nested = [one for one in items if _all_are([p for v in views[one] for p in v], list | tuple | str | set)]
    return {
        "number": numbers,
        "truth": truths,
        "items": items,
        "bag": [one for one in items if one not in fitting(dict)],
        "ordered": [*fitting(list), *(f"list({one})" for one in fitting(str) + fitting(tuple))],
        "size": [f"len({one})" for one in items if len(set(map(len, views[one]))) > 1],
        "parts": [one for one in nested if one not in fitting(str)],
        "table": fitting(dict),
        "text": fitting(str),
    }


def _all_are(values: list[Any], types: Any) -> bool:
    return bool(values) and all(isinstance(one, types) for one in values)
