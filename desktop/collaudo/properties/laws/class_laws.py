"""The laws of a class, after any sequence of calls. Each gives all its statements about the class `c`."""

import re
from collections.abc import Iterator

from collaudo.base.language import phrase
from collaudo.properties.laws import undoing
from collaudo.properties.laws.catalogue import Catalogue, Statement, Statements
from collaudo.properties.laws.classes import Class
from collaudo.properties.laws.kinds import NUMBER, is_inexact, is_sized
from collaudo.properties.laws.promises import Promise, wording_of
from collaudo.properties.laws.scope import words_of

LAWS = Catalogue[Class]()

_CAPACITIES = re.compile(r"capacity|limit|max_?(size|len\w*|items)")


@LAWS.add("{c}_{b}_undoes_{a}", phrase("After any calls on a {c}, {b} undoes {a}."))
def undoes(c: Class) -> Statements:
    return undoing.undoings(c)


@LAWS.add(
    "{c}_is_first_in_first_out",
    phrase("After any calls on a {c}, {b} gives back the values in the order in which {a} took them."),
)
def first_out(c: Class) -> Statements:
    return undoing.first_in_first_out(c)


@LAWS.add("{c}_{a}_is_never_negative", phrase("After any calls on a {c}, {a} is not negative."), slight=True)
def not_negative(c: Class) -> Statements:
    never = (
        r"(never|cannot|can't|(can|must|may|does|is) not) (\w+ ){0,2}(negative|(below|less than) (zero|0))"
    )
    for reading in c.numbers:
        if not reading.startswith("len("):
            promise = _says(
                c, rf"\b{_word(reading)}\W? (\w+ ){{0,3}}({never}|(always|stays) (non-?negative|>= 0))"
            )
            yield Statement(f"{reading} >= 0", promise, {"a": reading})


@LAWS.add("{c}_stays_within_{b}", phrase("After any calls on a {c}, {a} is at most {b}."))
def within_capacity(c: Class) -> Statements:
    limits = [one for one in c.readings if _CAPACITIES.search(one) and c.kind(one) == NUMBER]
    limits = limits or [name for name in c.given if _CAPACITIES.search(name)]
    promise = _says(
        c,
        r"never (\w+ ){0,2}(exceeds?|more than|beyond|above|larger than)|at most|no more than|\bbounded",
    )
    for size in c.any_size:
        for limit in limits[:1]:
            yield Statement(f"{size} <= {limit}", promise, {"a": size, "b": limit})


@LAWS.add("{c}_{a}_matches_{b}", phrase("After any calls on a {c}, {a} equals {b}."))
def agree(c: Class) -> Statements:
    sizes = c.sizes
    collections = [one for one in c.readings if is_sized(c.kind(one)) and c.varies(one)]
    for size in sizes[:1]:
        for collection in collections[:2]:
            if f"len(self.{collection.partition('.')[2]})" not in c.code:
                promise = Promise.LIKELY if (size[:4], collection[:5]) == ("len(", "list(") else Promise.NONE
                yield Statement(
                    f"{size} == len({collection})", promise, {"a": size, "b": f"len({collection})"}
                )
        for empty in [one for one in c.readings if re.search(r"\.(is_?)?empty", one)]:
            yield Statement(f"{empty} == ({size} == 0)", Promise.FIRM, {"a": empty, "b": f"{size} == 0"})
    for collection in collections:
        for total in c.numbers:
            if c.kind(collection) == "list[number]" and total not in sizes:
                exact = not any(map(is_inexact, c.readings[total]))
                yield Statement(
                    f"{total} == sum({collection})" if exact else f"{total} == close_to(sum({collection}))",
                    fields={"a": total, "b": f"sum({collection})"},
                )


@LAWS.add("{c}_{a}_is_ordered", phrase("After any calls on a {c}, {a} is in ascending order."))
def ordered(c: Class) -> Statements:
    for reading, only in _sequences(c):
        named = c.wording.words[0] == "sorted" or _says(
            c, r"(kept|keeps? (\w+ ){0,2}|always|stays?) ?(sorted|in (ascending )?order)"
        )
        promised = (only and named) or re.search(r"\.(in_?order|sorted)", reading)
        plain = not c.wording.mentions(r"descending|reverse|\bby\b|insertion order") and "key=" not in c.code
        yield Statement(
            f"{reading} == sorted({_bare(reading)})",
            Promise.LIKELY if promised and plain else Promise.NONE,
            {"a": reading},
        )


@LAWS.add("{c}_{a}_has_no_duplicates", phrase("After any calls on a {c}, {a} has no duplicates."))
def distinct(c: Class) -> Statements:
    for reading, only in _sequences(c):
        named = (
            c.wording.words[-1] == "set"
            and len(c.wording.words) > 1
            and not c.wording.mentions("multi|disjoint|data|bit|result")
        )
        promise = Promise.LIKELY if only and (named or _says(c, r"(no|without) duplicates")) else Promise.NONE
        yield Statement(f"len(set({_bare(reading)})) == len({reading})", promise, {"a": reading})


def _word(reading: str) -> str:
    return "size" if reading.startswith("len(") else " ".join(words_of(reading.partition(".")[2]))


def _bare(reading: str) -> str:
    return re.sub(r"^list\((.*)\)$", r"\1", reading)


def _says(c: Class, pattern: str) -> Promise:
    texts = [c.wording.text, *(wording_of(method).text for method, _ in c.commands.values())]
    return Promise.FIRM if any(re.search(pattern, text) for text in texts) else Promise.NONE


def _sequences(c: Class) -> Iterator[tuple[str, bool]]:
    """Each with whether it is the only one, and so surely what the class's wording is about."""
    found = [
        reading
        for reading, values in c.readings.items()
        if c.kind(reading) in ("list[number]", "list[str]") and sum(len(one) > 1 for one in values) >= 10
    ]
    alike = all(c.readings[one] == c.readings[found[0]] for one in found)
    return ((reading, alike) for reading in (found[:1] if alike else found))
