"""The laws of a class, after any sequence of calls. Each gives all its statements about the class `c`."""

import re
from collections.abc import Iterator
from itertools import permutations

from collaudo.base.language import phrase
from collaudo.properties.laws.catalogue import Catalogue, Statement, Statements
from collaudo.properties.laws.classes import Class
from collaudo.properties.laws.promises import Promise, wording_of
from collaudo.properties.laws.scope import words_of
from collaudo.properties.live import NUMBER, alike, is_inexact, is_sized, same

LAWS = Catalogue[Class]()

_UNDOING = {
    "push": "pop", "append": "pop popleft", "enqueue": "dequeue", "put": "get delete", "offer": "poll",
    "add": "remove delete discard pop", "insert": "delete remove", "set": "delete", "appendleft": "popleft",
    "deposit": "withdraw", "increment": "decrement", "increase": "decrease", "credit": "debit",
    "lock": "unlock", "acquire": "release", "subscribe": "unsubscribe", "register": "unregister",
    "borrow": "return", "reserve": "cancel",
}  # fmt: skip
_TOPS = re.compile(r"\w+\.(peek|top|is_empty)(\(\))?")
_OWN_TURN = (
    r"heap|priorit|oldest|drop|discard|evict|ignor|random|sorted|\bmin\b.*queue|\bmax\b.*queue|monoton"
)
_REORDERS = re.compile(r"heap|sort\w*\(|bisect")
_CHARGES = re.compile(r"(?i)fee|charge|interest|bonus|tax|limit|minimum|commission|penalty")
_CAPACITIES = re.compile(r"capacity|limit|max_?(size|len\w*|items)")


@LAWS.add("{c}_{b}_undoes_{a}", phrase("After any calls on a {c}, {b} undoes {a}."))
def undoes(c: Class) -> Statements:
    for do, undo in _pairs(c):
        if len(c.commands[undo][1]) <= len(c.commands[do][1]):
            yield from _undoes(c, do, undo)


@LAWS.add(
    "{c}_is_first_in_first_out",
    phrase("After any calls on a {c}, {b} gives back the values in the order in which {a} took them."),
)
def first_in_first_out(c: Class) -> Statements:
    it = c.it
    for do, undo in _pairs(c) if _is_a(c, "queue") else ():
        if c.any_size and (do, undo) != ("append", "pop") and "_" not in do and _handed_back(c, do, undo):
            (size,), ((value, strategy),) = c.any_size, c.commands[do][1].items()
            values = c.study.scope.variable("values", [it, value, *c.given])
            body = [
                f"before = {size}",
                f"assume(all(accepts({it}.{do}, {value}) for {value} in {values}))",
                f"assume({size} == before + len({values}))",
                f"result = [{it}.{undo}() for _ in range({size})]",
                f"assert result[before:] == {values}",
            ]
            yield Statement(
                f"{it}.{undo}() gives the values in the order of {it}.{do}({value})",
                Promise.FIRM,
                {"a": do, "b": undo},
                {values: f"st.lists({strategy}, min_size=1, max_size=4)"},
                body,
                [do, undo],
            )
            return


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
    only = all(c.readings[one] == c.readings[found[0]] for one in found)
    return ((reading, only) for reading in (found[:1] if only else found))


def _pairs(c: Class) -> Iterator[tuple[str, str]]:
    for do, undo in permutations(c.commands, 2):
        verb, gap, rest = do.partition("_")
        if any(undo == opposite + gap + rest for opposite in _UNDOING.get(verb, "").split()):
            yield do, undo


def _is_a(c: Class, kind: str) -> bool:
    """A stack or a queue. The name's last word decides, since either can be built from the other."""
    wording = c.wording
    signs = {"stack": r"stack|lifo|last.in", "queue": r"queue|fifo|first.in"}
    said = [name for name, pattern in signs.items() if wording.mentions(pattern)]
    named = [wording.words[-1]] if wording.words[-1] in signs and "lifo" not in wording.words else said
    return named == [kind] and not wording.mentions(_OWN_TURN) and not _REORDERS.search(c.code)


def _handed_back(c: Class, do: str, undo: str) -> list[bool]:
    """Each time that `undo` gave the kind of thing that `do` took, whether it was that very thing."""
    arguments = c.commands[do][1]
    if len(arguments) != 1 or c.commands[undo][1]:
        return []
    (value,) = arguments
    seen = c.watch([value, f"{c.it}.{do}({value})", f"{c.it}.{undo}()"], arguments)
    return [same(given, back) for given, _, back in seen if type(given) is type(back)]


def _undoes(c: Class, do: str, undo: str) -> Statements:
    it, arguments = c.it, c.commands[do][1]
    wanted = list(arguments)[: len(c.commands[undo][1])]
    doing, undoing = f"{it}.{do}({', '.join(arguments)})", f"{it}.{undo}({', '.join(wanted)})"
    stack = do == "push" and _is_a(c, "stack")
    promised = [
        one
        for one in c.changing
        if ((stack or do == "enqueue") and one in c.sizes)
        or (stack and _TOPS.fullmatch(one))
        or (do == "deposit" and re.search(r"\.(get_)?balance", one) and not _CHARGES.search(c.code))
    ]
    watched = [
        one for one in c.changing if one in promised or _is_restored(c, one, doing, undoing, arguments)
    ][:4]
    handed = _handed_back(c, do, undo)
    gives_back = bool(handed) and (stack or all(handed))
    if not watched and not gives_back:
        return
    # A call may be turned down in silence, or push out something else. A gauge shows that it was not.
    code = c.study.sources.reached_from(f"{c.name}.{do}")
    conditional = "if " in code or "maxlen" in c.code
    gauges = [one for one in watched if one in promised and not _TOPS.fullmatch(one)]
    gauges += [one for one in watched if stack and c.kind(one) == NUMBER and "(" not in one]
    unseen = conditional and not gauges and not re.search(r"raise|assert", code)

    taking = f"{undoing} == {''.join(arguments)}" if gives_back else undoing
    check = f"{doing}; {taking}"
    body = [f"assume(accepts({', '.join([f'{it}.{do}', *arguments])}))", "assert " * gives_back + taking]
    if watched:
        state = f"[{', '.join(watched)}]" if len(watched) > 1 else watched[0]
        kinds = set(map(c.kind, watched))
        floats = "floats" in "".join(arguments.values()) or any(
            is_inexact(c.readings[one]) for one in watched
        )
        if gauges and (conditional or not stack):
            place = f"[{watched.index(gauges[0])}]" * (len(watched) > 1)
            body.insert(1, f"assume({gauges[0]} != before{place})")
        body.insert(0, f"before = {state}" if kinds <= {NUMBER, "bool"} else f"before = deepcopy({state})")
        body.append(f"assert {state} == {'close_to(before)' if floats and kinds == {NUMBER} else 'before'}")
        check += f"; {state} is as before"
    promise = Promise.FIRM if (promised or (stack and gives_back)) and not unseen else Promise.NONE
    yield Statement(check, promise, {"a": do, "b": undo}, arguments, body, [do, undo])


def _is_restored(c: Class, reading: str, doing: str, undoing: str, arguments: dict[str, str]) -> bool:
    """Whether the one call changes it, and the other always changes it back."""
    look = f"deepcopy({reading})"
    seen = [steps[::2] for steps in c.watch([look, doing, look, undoing, look], arguments)]
    return any(not same(before, between) for before, between, _ in seen) and all(
        alike(before, afterwards) for before, _, afterwards in seen
    )
