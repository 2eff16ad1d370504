"""The laws of a class, after any sequence of calls: invariants, and calls that undo each other."""

import re
from collections.abc import Iterator
from itertools import permutations

from collaudo.base.language import phrase
from collaudo.properties.laws.claims import Claim
from collaudo.properties.laws.functions import (
    NUMBER,
    frozen,
    is_inexact,
    is_sized,
    same,
)
from collaudo.properties.laws.machines import Machine
from collaudo.properties.laws.promises import Promise, wording_of
from collaudo.properties.laws.scope import words_of
from collaudo.properties.laws.statements import Law, Statement, test_name
from collaudo.values import equal

_UNDOING = {
    "push": "pop", "append": "pop", "enqueue": "dequeue", "put": "get", "add": "remove", "insert": "delete",
    "deposit": "withdraw", "increment": "decrement", "increase": "decrease", "credit": "debit",
    "lock": "unlock", "acquire": "release", "subscribe": "unsubscribe", "register": "unregister",
    "borrow": "return", "reserve": "cancel", "set": "delete", "appendleft": "popleft",
}  # fmt: skip
_ALSO_UNDOING = (
    ("insert", "remove"),
    ("add", "delete"),
    ("add", "discard"),
    ("add", "pop"),
    ("put", "delete"),
)
_SIZES = re.compile(r"len\(\w+\)|\w+\.(size|length|count)(\(\))?")
_TOPS = re.compile(r"\w+\.(peek|top|is_empty|items)(\(\))?")
_CAPACITIES = re.compile(r"capacity|limit|max_?(size|len\w*|items)")


def claim_of(machine: Machine, law: Law[Machine], statement: Statement) -> Claim:
    fields = {"c": machine.name, **statement.fields}
    body = [
        f"{machine.it} = after({machine.make}, calls)",
        *(statement.body or [f"assert {statement.check}"]),
    ]
    return Claim(
        test_name(
            law,
            {
                key: text.replace(f"{machine.it}.", "").replace(f"({machine.it})", "")
                for key, text in fields.items()
            },
        ),
        statement.check,
        law.sentence,
        fields,
        tuple(f"{machine.name}.{method}" for method in statement.partners or machine.commands),
        machine.given | statement.extra,
        tuple(body),
        bool(statement.promise),
        law.slight,
    )


def _word(reading: str) -> str:
    return "size" if reading.startswith("len(") else " ".join(words_of(reading.partition(".")[2]))


def _bare(reading: str) -> str:
    return re.sub(r"^list\((.*)\)$", r"\1", reading)


def _numbers(machine: Machine) -> list[str]:
    return [one for one in machine.readings if machine.kind(one) == NUMBER and machine.varies(one)]


def _says(machine: Machine, pattern: str) -> Promise:
    texts = [machine.wording.text, *(wording_of(method).text for method, _ in machine.commands.values())]
    return Promise.FIRM if any(re.search(pattern, text) for text in texts) else Promise.NONE


def _not_negative(machine: Machine) -> Iterator[Statement]:
    never = (
        r"(never|cannot|can't|(can|must|may|does|is) not) (\w+ ){0,2}(negative|(below|less than) (zero|0))"
    )
    for reading in _numbers(machine):
        if not reading.startswith("len(") and reading.partition(".")[2] not in machine.given.keys() - {
            "balance"
        }:
            promise = _says(
                machine, rf"\b{_word(reading)}\W? (\w+ ){{0,3}}({never}|(always|stays) (non-?negative|>= 0))"
            )
            yield Statement(f"{reading} >= 0", promise, {"a": reading})


def _within_capacity(machine: Machine) -> Iterator[Statement]:
    limits = [one for one in machine.readings if _CAPACITIES.search(one) and machine.kind(one) == NUMBER]
    limits = limits or [name for name in machine.given if _CAPACITIES.search(name)]
    sizes = [one for one in _numbers(machine) if _SIZES.fullmatch(one)]
    sizes += [f"len({one})" for one in machine.readings if "[" in machine.kind(one)]
    promise = _says(
        machine,
        r"never (\w+ ){0,2}(exceeds?|more than|beyond|above|larger than)|at most|no more than|\bbounded",
    )
    for size in sizes[:1]:
        for limit in limits[:1]:
            yield Statement(f"{size} <= {limit}", promise, {"a": size, "b": limit})


def _agree(machine: Machine) -> Iterator[Statement]:
    sizes = [one for one in _numbers(machine) if _SIZES.fullmatch(one)]
    collections = [one for one in machine.readings if is_sized(machine.kind(one)) and machine.varies(one)]
    for size in sizes[:1]:
        for collection in collections[:2]:
            if f"len(self.{collection.partition('.')[2]})" not in machine.code:
                promise = Promise.LIKELY if (size[:4], collection[:5]) == ("len(", "list(") else Promise.NONE
                yield Statement(
                    f"{size} == len({collection})", promise, {"a": size, "b": f"len({collection})"}
                )
        for empty in [one for one in machine.readings if re.search(r"\.(is_?)?empty", one)]:
            yield Statement(f"{empty} == ({size} == 0)", Promise.FIRM, {"a": empty, "b": f"{size} == 0"})
    for collection in collections:
        for total in _numbers(machine):
            if machine.kind(collection) == "list[number]" and total not in sizes:
                exact = not any(map(is_inexact, machine.readings[total]))
                yield Statement(
                    f"{total} == sum({collection})" if exact else f"{total} == close_to(sum({collection}))",
                    fields={"a": total, "b": f"sum({collection})"},
                )


def _sequences(machine: Machine) -> Iterator[tuple[str, bool]]:
    """Each with whether it is the only one, and so surely what the class's wording is about."""
    found = [
        reading
        for reading, values in machine.readings.items()
        if machine.kind(reading) in ("list[number]", "list[str]")
        and sum(len(one) > 1 for one in values) >= 10
    ]
    alike = all(machine.readings[one] == machine.readings[found[0]] for one in found)
    return ((reading, alike) for reading in (found[:1] if alike else found))


def _ordered(machine: Machine) -> Iterator[Statement]:
    for reading, only in _sequences(machine):
        named = machine.wording.words[0] == "sorted" or _says(
            machine, r"(kept|keeps? (\w+ ){0,2}|always|stays?) ?(sorted|in (ascending )?order)"
        )
        promised = (only and named) or re.search(r"\.(in_?order|sorted)", reading)
        plain = (
            not machine.wording.mentions(r"descending|reverse|\bby\b|insertion order")
            and "key=" not in machine.code
        )
        yield Statement(
            f"{reading} == sorted({_bare(reading)})",
            Promise.LIKELY if promised and plain else Promise.NONE,
            {"a": reading},
        )


def _distinct(machine: Machine) -> Iterator[Statement]:
    for reading, only in _sequences(machine):
        named = (
            machine.wording.words[-1] == "set"
            and len(machine.wording.words) > 1
            and not machine.wording.mentions("multi|disjoint|data|bit|result")
        )
        promise = (
            Promise.LIKELY if only and (named or _says(machine, r"(no|without) duplicates")) else Promise.NONE
        )
        yield Statement(f"len(set({_bare(reading)})) == len({reading})", promise, {"a": reading})


def _pairs(machine: Machine) -> Iterator[tuple[str, str]]:
    for do, undo in permutations(machine.commands, 2):
        for first, second in (*_UNDOING.items(), *_ALSO_UNDOING):
            if do.partition("_")[0] == first and undo == second + do.removeprefix(first):
                yield do, undo
                break


def _undoes(machine: Machine) -> Iterator[Statement]:
    it = machine.it
    for do, undo in _pairs(machine):
        arguments, wanted = machine.commands[do][1], machine.commands[undo][1]
        if len(wanted) > len(arguments):
            continue
        doing, undoing = (
            f"{it}.{do}({', '.join(arguments)})",
            f"{it}.{undo}({', '.join(list(arguments)[: len(wanted)])})",
        )
        stack = (
            do == "push"
            and machine.wording.mentions(r"stack|lifo|last.in")
            and not machine.wording.mentions("heap|priority|oldest|drop|discard|evict|ignor")
        )
        money = do == "deposit" and not re.search(
            r"(?i)fee|charge|interest|bonus|tax|limit|minimum|commission|penalty", machine.code
        )
        counted = stack or do == "enqueue"
        changing = [
            one
            for one in machine.readings
            if machine.varies(one) and one.partition(".")[2] not in machine.given.keys() - {"balance"}
        ]
        promised = [
            one
            for one in changing
            if (counted and _SIZES.fullmatch(one))
            or (stack and _TOPS.fullmatch(one))
            or (money and re.search(r"\.(get_)?balance", one))
        ]
        restored = _restored(machine, changing, doing, undoing, arguments)
        watched = [one for one in changing if one in promised or one in restored][:4]
        gives_back = (
            len(arguments) == 1
            and not wanted
            and (undoing in restored or (stack and _returns(machine, undo)))
        )
        if not watched and not gives_back:
            continue
        state = f"[{', '.join(watched)}]" if len(watched) > 1 else "".join(watched)
        kept = (
            state if all(machine.kind(one) in (NUMBER, "bool") for one in watched) else f"deepcopy({state})"
        )
        inexact = all(machine.kind(one) == NUMBER for one in watched) and (
            "floats" in "".join(arguments.values())
            or any(is_inexact(machine.readings[one]) for one in watched)
        )
        body = [f"before = {kept}"] * bool(watched)
        body.append(f"assume(accepts({', '.join([f'{it}.{do}', *arguments])}))")
        if promised and not stack:
            # A call may be turned down in silence, or push out something else.
            body.append(f"assume({state} != before)")
        body.append(f"assert {undoing} == {next(iter(arguments))}" if gives_back else undoing)
        body += [f"assert {state} == {'close_to(before)' if inexact else 'before'}"] * bool(watched)
        claims = [
            f"{undoing} == {next(iter(arguments))}" if gives_back else undoing,
            *[f"{state} is as before"] * bool(watched),
        ]
        bounded = any(map(_CAPACITIES.search, machine.given)) and "raise" not in machine.code
        promise = Promise.FIRM if (promised or (stack and gives_back)) and not bounded else Promise.NONE
        yield Statement(
            f"{doing}; {'; '.join(claims)}", promise, {"a": do, "b": undo}, arguments, body, [do, undo]
        )


def _returns(machine: Machine, method: str) -> bool:
    return bool(
        re.search(
            r"return (?!None|self$|True|False)",
            machine.study.sources.reached_from(f"{machine.name}.{method}"),
            re.MULTILINE,
        )
    )


def _restored(
    machine: Machine, readings: list[str], doing: str, undoing: str, arguments: dict[str, str]
) -> set[str]:
    """The readings that one call changes and the other restores; and `undoing`, if it gives the argument."""
    study, state = machine.study, f"deepcopy([{', '.join(readings)}])"
    variables = [*machine.given, *arguments]
    steps = f"({machine.it} := after({machine.make}, calls)), {state}, {doing}, {state}, {undoing}, {state}"
    run = eval(f"lambda {', '.join(variables)}: ({steps})", study.scope.namespace)
    moved, lost = set(), set()
    for row in study.widener.rows([*machine.given.values(), *arguments.values()], 80):
        seen, error = study.bench.call(run, [one.fresh() for one in row])
        if not error:
            _, before, _, between, returned, afterwards = seen
            moved |= {
                undoing,
                *(one for one, old, new in zip(readings, before, between, strict=True) if old != new),
            }
            lost |= {
                one
                for one, old, new in zip(readings, before, afterwards, strict=True)
                if not equal(frozen(old), frozen(new), 1e-9)
            }
            lost |= set() if same(returned, row[-1].value) else {undoing}
    return moved - lost


LAWS: tuple[Law[Machine], ...] = (
    Law("undoes", "{c}_{b}_undoes_{a}", phrase("After any calls on a {c}, {b} undoes {a}."), _undoes),
    Law(
        "capacity",
        "{c}_stays_within_{b}",
        phrase("After any calls on a {c}, {a} is at most {b}."),
        _within_capacity,
    ),
    Law(
        "not_negative",
        "{c}_{a}_is_never_negative",
        phrase("After any calls on a {c}, {a} is not negative."),
        _not_negative,
        slight=True,
    ),
    Law("agree", "{c}_{a}_matches_{b}", phrase("After any calls on a {c}, {a} equals {b}."), _agree),
    Law(
        "ordered",
        "{c}_{a}_is_ordered",
        phrase("After any calls on a {c}, {a} is in ascending order."),
        _ordered,
    ),
    Law(
        "distinct",
        "{c}_{a}_has_no_duplicates",
        phrase("After any calls on a {c}, {a} has no duplicates."),
        _distinct,
    ),
)
