"""The laws of a class, after any sequence of calls: the table of them all, and the invariants."""

import re
from collections.abc import Iterator

from collaudo.base.language import phrase
from collaudo.properties.laws.claims import Claim
from collaudo.properties.laws.functions import NUMBER, is_inexact, is_sized
from collaudo.properties.laws.machines import Machine
from collaudo.properties.laws.promises import Promise, wording_of
from collaudo.properties.laws.scope import words_of
from collaudo.properties.laws.statements import Law, Statement, test_name
from collaudo.properties.laws.undoing import first_in_first_out, undoes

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


def _says(machine: Machine, pattern: str) -> Promise:
    texts = [machine.wording.text, *(wording_of(method).text for method, _ in machine.commands.values())]
    return Promise.FIRM if any(re.search(pattern, text) for text in texts) else Promise.NONE


def _not_negative(machine: Machine) -> Iterator[Statement]:
    never = (
        r"(never|cannot|can't|(can|must|may|does|is) not) (\w+ ){0,2}(negative|(below|less than) (zero|0))"
    )
    for reading in machine.numbers:
        if not reading.startswith("len("):
            promise = _says(
                machine, rf"\b{_word(reading)}\W? (\w+ ){{0,3}}({never}|(always|stays) (non-?negative|>= 0))"
            )
            yield Statement(f"{reading} >= 0", promise, {"a": reading})


def _within_capacity(machine: Machine) -> Iterator[Statement]:
    limits = [one for one in machine.readings if _CAPACITIES.search(one) and machine.kind(one) == NUMBER]
    limits = limits or [name for name in machine.given if _CAPACITIES.search(name)]
    promise = _says(
        machine,
        r"never (\w+ ){0,2}(exceeds?|more than|beyond|above|larger than)|at most|no more than|\bbounded",
    )
    for size in machine.any_size:
        for limit in limits[:1]:
            yield Statement(f"{size} <= {limit}", promise, {"a": size, "b": limit})


def _agree(machine: Machine) -> Iterator[Statement]:
    sizes = machine.sizes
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
        for total in machine.numbers:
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


LAWS: tuple[Law[Machine], ...] = (
    Law("undoes", "{c}_{b}_undoes_{a}", phrase("After any calls on a {c}, {b} undoes {a}."), undoes),
    Law(
        "first_out",
        "{c}_is_first_in_first_out",
        phrase("After any calls on a {c}, {b} gives back the values in the order in which {a} took them."),
        first_in_first_out,
    ),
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
