"""The table of the laws of classes, which hold after any sequence of calls."""

import re
from collections.abc import Iterator
from itertools import permutations
from typing import NamedTuple

from collaudo.base.language import phrase
from collaudo.properties.laws.catalogue import Law, Promise, Statement
from collaudo.properties.laws.classes import Class, varies
from collaudo.properties.laws.promises import promise_of
from collaudo.properties.results import Words


class BuiltInModel(NamedTuple):
    """A collection of Python's own that a class may behave like. Its sources call it `model`."""

    name: str
    empty: str
    arguments: int
    """How many a method takes that adds something."""
    add: str
    takes: tuple[str, ...]
    """Expressions that remove an item and give it."""
    drop: str
    """The statement that removes the item `each`."""
    lookups: tuple[str, ...]
    """What can be asked about the item `each`."""


_MODELS = (
    BuiltInModel(
        "list",
        "[]",
        1,
        "model.append(*arguments)",
        (
            "model.pop()",
            "model.pop(0)",
            "model.pop(model.index(min(model)))",
            "model.pop(model.index(max(model)))",
        ),
        "model.remove(arguments[0])",
        ("(each in model)", "model.count(each)"),
    ),
    BuiltInModel(
        "set", "set()", 1, "model.add(*arguments)", (), "model.remove(arguments[0])", ("(each in model)",)
    ),
    BuiltInModel(
        "dict",
        "{}",
        2,
        "model.update([arguments])",
        (),
        "del model[arguments[0]]",
        ("model[each]", "(each in model)"),
    ),
)
_VIEWS = ("len(model)", "(not model)", "list(model)", "list(model)[::-1]", "sorted(model)", "sum(model)")
_ENDS = ("model[-1]", "model[0]", "min(model)", "max(model)")
_NAMED_ORDERS = {"model.pop()": "last in, first out", "model.pop(0)": "first in, first out"}
_NAMED_METHODS = {("push", "pop"), ("enqueue", "dequeue")}
_MOST_READINGS = 8

_TAKES_WORDS = phrase("After any calls of {a} and {b}, {b} gives what {right} gives on a {model}.")
_LOOKS_WORDS = phrase("After any calls of {a}, {left} is what {right} is for a {model}.")


def _like_a_model(c: Class) -> Iterator[Statement]:
    """A method that adds is followed by itself, and then with each method that might take out again."""
    for model in _MODELS:
        for add in [name for name in c.commands if len(c.shapes[name]) == model.arguments]:
            steps = {add: [f"{c.it}.{add}(*arguments)", model.add]}
            yield from _looks_alike(c, model, steps)
            for take in c.commands:
                if not c.shapes[take]:
                    yield from _takes_alike(c, model, add, take, steps)
                elif len(c.shapes[take]) == 1 and take != add:
                    dropping = [
                        "if arguments[0] in model:",
                        f"    {c.it}.{take}(*arguments)",
                        f"    {model.drop}",
                    ]
                    yield from _looks_alike(c, model, steps | {take: dropping})


def _takes_alike(
    c: Class, model: BuiltInModel, add: str, take: str, steps: dict[str, list[str]]
) -> Iterator[Statement]:
    gives = any(one is not None for one in c.returned[take])
    for right in model.takes:
        lines = [f"assert {c.it}.{take}() == {right}"] if gives else [f"{c.it}.{take}()", right]
        taking = steps | {take: ["if model:", *(f"    {line}" for line in lines)]}
        if gives:
            is_named = (add, take) in _NAMED_METHODS
            fields = {"a": add, "b": take, "right": right.replace("model", model.name), "model": model.name}
            yield Statement(
                f"{c.it}.{take}() == {right}, after {c.it}.{add}",
                words=[Words(_TAKES_WORDS, fields)],
                partners=_methods(c, taking),
                body=_following(c, model, taking, []),
                promise=promise_of(_NAMED_ORDERS.get(right, ""), c.name) if is_named else Promise.NONE,
                group=f"{add} {take}",
            )
        yield from _looks_alike(c, model, taking)


def _looks_alike(c: Class, model: BuiltInModel, steps: dict[str, list[str]]) -> Iterator[Statement]:
    checks = [(left, right, "") for left in c.looks(0) for right in _VIEWS]
    checks += [(left, right, "if model:") for left in c.looks(0) for right in _ENDS]
    for left in c.looks(1):
        for right in model.lookups:
            checks.append(
                (left, right, "for each in model:" if "[" in right else "for each in range(-9, 10):")
            )
    for left, right, opening in checks:
        check = f"assert {left} == {right}"
        fields = {
            "a": ", ".join(steps),
            "left": left,
            "right": right.replace("model", model.name),
            "model": model.name,
        }
        yield Statement(
            f"{left} == {right}, after {', '.join(f'{c.it}.{one}' for one in steps)}",
            words=[Words(_LOOKS_WORDS, fields)],
            partners=_methods(c, steps),
            body=_following(c, model, steps, [opening, f"    {check}"] if opening else [check]),
            group=f"{left} {list(steps)}",
        )


def _following(c: Class, model: BuiltInModel, steps: dict[str, list[str]], checks: list[str]) -> list[str]:
    """The lines that make some of the calls on the object and on the model, and compare the two each time."""
    lines = [f"{c.it}, model = {c.make}, {model.empty}", "for method, *arguments in deepcopy(calls):"]
    for at, (method, work) in enumerate(steps.items()):
        if c.refusals and not at:
            work = [f"with suppress({c.refusals}):", *(f"    {line}" for line in work)]
        lines += [f"    if method == {method!r}:", *(f"        {line}" for line in work)]
    return lines + [f"    {line}" for line in checks]


def _methods(c: Class, steps: dict[str, list[str]]) -> list[str]:
    return [f"{c.name}.{method}" for method in steps]


def _invariant(c: Class, check: str, promise: Promise = Promise.NONE, **fields: str) -> Statement:
    body = [f"{c.it} = after({c.make}, calls)", f"assert {check}"]
    return Statement(check, fields=fields | {"check": check}, body=body, promise=promise)


def _of_type(c: Class, *types: type) -> list[str]:
    found = [source for source, values in c.readings.items() if all(type(one) in types for one in values)]
    return found[:_MOST_READINGS]


def _changing(c: Class, *types: type) -> list[str]:
    return [source for source in _of_type(c, *types) if varies(c.readings[source])]


def _word(source: str) -> str:
    return source.partition(".")[2].removesuffix("()")


def _not_negative(c: Class) -> Iterator[Statement]:
    for source in _changing(c, int, float):
        promise = promise_of("is_never_negative", c.name, c.operation.documented, _word(source))
        if not source.startswith("len(") and any(c.is_changed_by(source, one) for one in c.commands):
            yield _invariant(c, f"{source} >= 0", promise, a=source)


def _within_a_limit(c: Class) -> Iterator[Statement]:
    sizes = [
        *(one for one in _changing(c, int) if _word(one) not in c.names),
        *(f"len({one})" for one in _changing(c, list, dict, set)),
    ]
    for limit in c.names[:-1]:
        promise = promise_of("stays_within_a_limit", c.name, c.operation.documented, limit)
        for at, size in enumerate(sizes):
            is_the_size = at == 0 and size.startswith("len(")
            statement = _invariant(
                c, f"{size} <= {limit}", promise if is_the_size else Promise.NONE, a=size, b=limit
            )
            statement.group = limit
            yield statement


def _agreeing(c: Class) -> Iterator[Statement]:
    numbers, collections = _changing(c, int, float), _changing(c, list, dict, set)
    rights = [*(f"len({one})" for one in collections), *(f"sum({one})" for one in collections)]
    pairs = [(left, right) for left in numbers for right in rights]
    pairs += [(left, f"({right} == 0)") for left in _changing(c, bool) for right in numbers]
    for left, right in pairs:
        yield _invariant(c, f"{left} == {right}", a=left, b=right)


def _ordered(c: Class) -> Iterator[Statement]:
    return (_invariant(c, f"{one} == sorted({one})", a=one) for one in _long_lists(c))


def _distinct(c: Class) -> Iterator[Statement]:
    return (_invariant(c, f"len(set({one})) == len({one})", a=one) for one in _long_lists(c))


def _long_lists(c: Class) -> list[str]:
    return [one for one in _changing(c, list) if sum(len(value) > 1 for value in c.readings[one]) > 5]


def _undone(c: Class) -> Iterator[Statement]:
    for do, undo in permutations(c.commands, 2):
        if len(c.shapes[undo]) not in (0, len(c.shapes[do])):
            continue
        passed, shown = ("*arguments", "…") if c.shapes[undo] else ("", "")
        for source in _changing(c, int, float, list, dict, set)[:4]:
            if not c.is_changed_by(source, do):
                continue
            body = [
                f"{c.it} = {c.make}",
                "for method, *arguments in deepcopy(calls):",
                f"    before = deepcopy({source})",
                f"    after({c.it}, [(method, *arguments)])",
                f"    if method == {do!r} and {source} != before:",
                f"        other = deepcopy({c.it})",
                f"        other.{undo}({passed})",
                f"        assert {_on_other(c, source)} == before",
            ]
            yield Statement(
                f"{c.it}.{do}(…); {c.it}.{undo}({shown}); {source} is as before",
                fields={"a": do, "b": undo},
                partners=[f"{c.name}.{do}", f"{c.name}.{undo}"],
                body=body,
                group=f"{undo} undoes {do}",
            )


def _on_other(c: Class, source: str) -> str:
    return re.sub(rf"\b{c.it}\b", "other", source, count=1)


def _never_crashing(c: Class) -> Iterator[Statement]:
    call = f"getattr({c.it}, method)(*arguments)"
    work = [f"with suppress({c.refusals}):", f"    {call}"] if c.refusals else [call]
    body = [
        f"{c.it} = {c.make}",
        "for method, *arguments in deepcopy(calls):",
        *(f"    {one}" for one in work),
    ]
    yield Statement(f"no calls on {c.it} crash", body=body)


LAWS: list[Law[Class]] = [
    Law(
        "never_crashes", phrase("No sequence of calls makes a {f} crash."), _never_crashing, 0, is_basic=True
    ),
    Law("acts_like_a_model", "", _like_a_model, asks=0.75, is_exact=True),
    Law("undoes_a_call", phrase("After any calls on a {f}, {b} undoes {a}."), _undone),
    Law(
        "is_never_negative",
        phrase("After any calls on a {f}, {a} is not negative."),
        _not_negative,
        0.9,
        is_basic=True,
    ),
    Law("stays_within_a_limit", phrase("After any calls on a {f}, {a} is at most {b}."), _within_a_limit),
    Law("agrees_with_itself", phrase("After any calls on a {f}, {a} equals {b}."), _agreeing, asks=0.75),
    Law("is_ordered", phrase("After any calls on a {f}, {a} is in ascending order."), _ordered, asks=0.85),
    Law("has_no_duplicates", phrase("After any calls on a {f}, {a} has no duplicates."), _distinct),
]
