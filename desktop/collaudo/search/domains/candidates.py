"""Proposes conditions from the table, and keeps those that every example meets, as Daikon does."""

import re
from collections.abc import Iterator, Sized
from typing import Any

from collaudo.search.domains import conditions as table
from collaudo.search.domains.conditions import Condition
from collaudo.search.domains.drawing import RUNS
from collaudo.search.domains.evidence import Evidence
from collaudo.search.domains.places import COLLECTION_TYPES, Every, Place, kinds_of

NUMBERS = {"int", "float"}
SIZED = {*COLLECTION_TYPES, "dict", "str"}
LARGEST_SIZE = 12

_CHARACTER_CLASSES = ("a-z", "A-Z", "0-9")
_CASE_METHODS = {"lower", "upper", "casefold", "swapcase", "isupper", "islower"}
_SMALL_ALPHABET = 6


def candidates(evidence: Evidence) -> list[Condition]:
    domain = evidence.domain
    proposed = [
        condition
        for place in domain.places
        for propose in (_on_numbers, _on_lengths, _on_texts, _on_items, _relations)
        for condition in propose(evidence, place, kinds_of(domain.places[place]))
    ]
    return [one for one in proposed if all(map(one.holds, domain.examples))]


def from_code(evidence: Evidence) -> list[Condition]:
    """Conditions that need no example: the texts that the code knows, and numbers below a count."""
    domain = evidence.domain
    texts = [one for one in domain.constants if isinstance(one, str)]
    known = "".join(_escaped(one) for one in sorted(set("".join(texts))))
    counts = [Place(name) for name, shape in domain.parameters.items() if kinds_of(shape) == {"int"}]
    proposed = []
    for place, shape in domain.places.items():
        if kinds_of(shape) == {"int"} and len(domain.places) > len(counts):
            proposed += [Condition(table.BELOW, place, count) for count in counts if count != place]
        elif "str" in kinds_of(shape):
            alphabets = [f"a-zA-Z{known}", f"a-z{known}", f"A-Z{known}", f"0-9{known}", known, "0-9", "01"]
            if place.depth and texts:
                digits = range(10) if "int" in kinds_of(shape) else "0123456789"
                proposed.append(Condition(table.ONE_OF, place, tuple(dict.fromkeys([*texts, *digits]))))
            proposed += [Condition(table.ALPHABET, place, one) for one in dict.fromkeys(alphabets) if one]
    return [one for one in proposed if all(map(one.holds, domain.examples))]


def _escaped(character: str) -> str:
    """As it is written inside the square brackets of a regular expression."""
    return f"\\{character}" if character in "\\]^-[" else character


def _on_numbers(evidence: Evidence, place: Place, kinds: set[str]) -> Iterator[Condition]:
    if not kinds or not kinds <= NUMBERS:
        return
    yield Condition(table.AT_LEAST, place, 0)
    yield Condition(table.AT_LEAST, place, 1) if kinds == {"int"} else Condition(table.ABOVE, place, 0)
    seen = [one for one in evidence.domain.seen(place) if one is not None]
    are_cells = (place.depth > 1 and len(set(seen)) <= 3) or set(seen) == {0, 1}
    if kinds == {"int"} and place.depth and len(seen) >= 8 and are_cells:
        yield Condition(table.ONE_OF, place, tuple(sorted(set(seen))))


def _on_lengths(evidence: Evidence, place: Place, kinds: set[str]) -> Iterator[Condition]:
    if not kinds & SIZED:
        return
    yield Condition(table.NOT_EMPTY, place)
    yield Condition(table.LONG_ENOUGH, place, 2)
    yield Condition(table.LONG_ENOUGH, place, 3)
    seen = {len(one) for one in evidence.domain.seen(place) if isinstance(one, Sized)}
    mentioned = {one for one in evidence.domain.constants if type(one) is int and 2 <= one <= LARGEST_SIZE}
    for length in sorted(seen or mentioned):
        yield Condition(table.LENGTH, place, length)
    if place.depth and kinds <= {"list", "sequence", "str"}:
        yield Condition(table.SAME_LENGTH, place)


def _on_texts(evidence: Evidence, place: Place, kinds: set[str]) -> Iterator[Condition]:
    seen = [one for one in evidence.domain.seen(place) if isinstance(one, str)]
    if kinds != {"str"} or not any(seen):
        return
    values = sorted(set(seen))
    mentioned = [one for one in evidence.domain.constants if isinstance(one, str)]
    if set(values) <= set(mentioned):
        yield Condition(table.ONE_OF, place, tuple(sorted({*values, *_alike(mentioned, values)})))
    elif _are_categories(place, seen):
        yield Condition(table.ONE_OF, place, tuple(values))
    elif len(values) > 1 and (pattern := _format_of(values)):
        yield Condition(table.PATTERN, place, pattern)
    else:
        yield Condition(table.ALPHABET, place, _alphabet(evidence, values))
        if any(" " in value for value in values):
            yield Condition(table.SINGLE_SPACES, place)


def _are_categories(place: Place, seen: list[str]) -> bool:
    """Whether few values recur, as in a field for the colour. Words in a list may recur for other reasons."""
    is_word_in_list = place.steps == (Every.ITEM,) and max(map(len, seen)) > 1
    recurrence = 4 if is_word_in_list else 2
    return (
        place.depth > 0 and Every.KEY not in place.steps and len(seen) >= max(4, recurrence * len(set(seen)))
    )


def _alike(constants: list[str], values: list[str]) -> list[str]:
    """The constants that could be further values of the same list, unlike a message or a separator."""
    longest = 2 * max(map(len, values)) + 1
    kinds = {(value.isalnum(), value.islower(), value.isupper()) for value in values}
    return [c for c in constants if len(c) <= longest and (c.isalnum(), c.islower(), c.isupper()) in kinds]


def _format_of(texts: list[str]) -> str:
    """A regular expression, if all the texts are built alike from numbers, words and signs."""

    def run_pattern(run: str) -> str:
        if run.isdecimal():
            return "[0-9]+"
        return "[A-Za-z]+" if run.isalpha() else re.escape(run)

    formats = {"".join(map(run_pattern, RUNS.findall(text))) for text in texts}
    is_prose = all(re.fullmatch(r"[^\W\d]+( [^\W\d]+)*[.!?]?", text) for text in texts)
    is_long_number = all(text.isdecimal() for text in texts) and max(map(len, texts)) > 2
    return formats.pop() if len(formats) == 1 and not is_prose and not is_long_number else ""


def _alphabet(evidence: Evidence, texts: list[str]) -> str:
    """As inside the square brackets of a regular expression, such as "a-z0-9,"."""
    text = "".join(texts)
    characters = set(text)
    # Such as bits or the bases of DNA: few characters, each of which several examples use.
    is_small = len(characters) <= _SMALL_ALPHABET and len(text) >= 3 * len(characters)
    is_small = is_small and all(sum(one in each for each in texts) > 1 for one in characters)
    classes = [] if is_small else [one for one in _CHARACTER_CLASSES if re.search(f"[{one}]", text)]
    if evidence.names & _CASE_METHODS and {"a-z", "A-Z"} & set(classes):
        classes = sorted({*classes, "a-z", "A-Z"}, reverse=True)
    others = sorted(one for one in characters if not (classes and re.match(f"[{''.join(classes)}]", one)))
    return "".join(classes) + "".join(map(_escaped, others))


def _on_items(evidence: Evidence, place: Place, kinds: set[str]) -> Iterator[Condition]:
    if place.depth != 1 or Every.KEY in place.steps or not kinds <= {*NUMBERS, "str", "tuple"}:
        return
    yield Condition(table.DISTINCT, place)
    if Every.ITEM in place.steps:
        yield Condition(table.RISING, place)
        yield Condition(table.FALLING, place)


def _relations(evidence: Evidence, place: Place, kinds: set[str]) -> Iterator[Condition]:
    for other, shape in evidence.domain.places.items():
        theirs = kinds_of(shape)
        if other == place or not kinds:
            continue
        if kinds == theirs and kinds <= {*NUMBERS, "str"} and other.depth and _may_be_member(place, other):
            yield Condition(table.MEMBER, place, other)
        if kinds == {"int"} and theirs & SIZED - {"dict"} and (not place.depth or not other.depth):
            yield Condition(table.INDEX, place, other)
            if not place.steps and not other.steps:
                yield Condition(table.COUNT, place, other)
        if kinds & SIZED and theirs & SIZED and not other.steps and _comes_later(evidence, place, other):
            yield Condition(table.AS_LONG_AS, place, other)
        if kinds | theirs <= NUMBERS and theirs and not (place.steps or other.steps):
            yield Condition(table.NOT_ABOVE, place, other)


def _may_be_member(place: Place, other: Place) -> bool:
    """Within one argument, only keys are referred to, as by the neighbours in a graph."""
    return place.parameter != other.parameter or other.steps[-1] is Every.KEY


def _comes_later(evidence: Evidence, place: Place, other: Place) -> bool:
    """So that each pair is proposed once: a row and its grid, or an argument and an earlier one."""
    if place.steps:
        return place == other / Every.ITEM
    order: list[Any] = list(evidence.domain.parameters)
    return order.index(place.parameter) > order.index(other.parameter)
