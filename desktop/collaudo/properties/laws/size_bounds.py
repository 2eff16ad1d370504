"""How far an argument's values may go: ladders from narrow to wide, cut where the wording sets a limit."""

import re
from collections.abc import Sequence
from typing import Any

from collaudo.properties.laws.promises import Wording
from collaudo.properties.laws.strategies import (
    ALPHABETS,
    NUMBERS,
    SIZED,
    UPPERCASE,
    kinds_in,
    parts_of,
    quoted,
)
from collaudo.search.shapes import Shape

Ladders = dict[str, list[Any]]
"""For each field of `Bounds`, its values from the narrowest to the widest."""

_HIGHS = (8, 20, 100, 255, 1000, 65535, 10**6, 2**31 - 1)
_POSITIVE = (
    r"(?<!non-)(?<!or )\bpositive\b(?! (or|and) neg)|> ?0\b|>= ?1\b"
    r"|at least (1|one)\b|roman|collatz|\bcolumn\b|excel"
)
_NATURAL = (
    r"non-? ?negative|not (be )?negative|natural|unsigned|>= ?0\b|≥ ?0"
    r"|gcd|lcm|greatest common|least common|\bfib|factorial|sqrt"
    r"|(radix|counting|count|bucket|bead|gravity|pigeonhole) ?sort|\bgray\b"
    r"|\byear|varint|\bu(int|leb)|\bu\d\d?\b"
)
_SIGNED = r"zig ?zag|(?<!un)signed"
_RESTRICTED = (
    r"(must|may|should|can|does|do) ?(not|n't) (contain|include|have|hold)"
    r"|(no|without|free of|except) (any )?(digit|number|comma|space|newline)"
    r"|only (\w+ )?(letters|characters)|(letters|characters) only|digit-free"
    r"|non-digit|alphabetic|of (\w+ )?letters|assum|a-z"
)
_CODES = {r"\bdna\b|nucleotide": "ACGT", r"bit ?string|binary string|string of bits": "01"}


def ladders(shape: Shape, parameter: str, wordings: Sequence[Wording]) -> Ladders:
    """The `wordings` are the function's, and its decoder's if it has one."""
    text = " ".join(f"{' '.join(wording.words)}. {wording.text}" for wording in wordings)
    kinds = kinds_in(shape)
    if "object" in kinds:
        kinds |= {"int", "str"}
    found: Ladders = {}
    if kinds & NUMBERS:
        found |= _numbers(shape, _range(shape, parameter, wordings, text), text)
    if kinds & SIZED:
        found["shortest"] = [1] if re.search(r"non-? ?empty|not (be )?empty|at least one", text) else [1, 0]
        found["longest"] = [4, 6, 12, None]
    if "str" in kinds:
        found["alphabet"] = _alphabets(wordings, text)
    return found


def keep_ordinary(ladder: Ladders) -> None:
    """A round trip is promised for any data, but only for a key that makes sense."""
    for aspect, levels in ladder.items():
        del levels[3 if aspect in ("high", "longest") else 1 :]


def keep_within(ladder: Ladders, low: int, high: int) -> None:
    ladder["high"] = [one for one in ladder["high"] if one and low < one < high] + [high]
    ladder["low"] = [one for one in (1, 0) if low < one < high] + [low]


def other_alphabets(shape: Shape, code: str) -> list[str]:
    """Where to start for a function that turns lowercase words down."""
    hints = {hint for part in parts_of(shape) for hint in part.hints if type(hint) is str and len(hint) == 1}
    own = ["".join(sorted(hints))] * (len(hints) > 1) + re.findall(r"'(\w\w+)'\.(?:index|find)\(", code)
    return [*map(quoted, own), UPPERCASE, "string.digits", '"01"']


def _alphabets(wordings: Sequence[Wording], text: str) -> list[str]:
    encodes, tidies = len(wordings) > 1, wordings[0].is_idempotent or wordings[0].is_own_inverse
    if codes := [quoted(letters) for pattern, letters in _CODES.items() if re.search(pattern, text)]:
        return codes[:1]
    if encodes and re.search("upper ?-?case|capital", text) and "lower" not in text:
        return [UPPERCASE]
    if (encodes or tidies) and re.search(_RESTRICTED, text):
        return ALPHABETS[:1]
    if re.search(r"\bascii\b", text) and not re.search(r"non-? ?ascii|unicode|utf|any (text|string)", text):
        return ALPHABETS[:3]
    # Case and accents have corners in Unicode where Python's own methods break the laws of tidying.
    return ALPHABETS[: 4 if tidies else None]


def _range(shape: Shape, parameter: str, wordings: Sequence[Wording], text: str) -> tuple[int, int] | None:
    ranges = [(low, high) for one in wordings for low, high, of_result in one.ranges() if not of_result]
    if bits := re.search(r"\b(\d\d?)[- ]bits?\b|\b(?:u|u?int)(8|16|32|64)\b", text):
        size = 2 ** int(bits[1] or bits[2])
        low = -size // 2 if re.search(_SIGNED + r"|\bint\d", text) else 0
        ranges.append((low, low + size - 1))
    if parameter == "bits" and shape.items:
        ranges.append((0, 1))
    if "roman" in text:
        ranges.append((1, 3999))
    if re.search(r"\brgb", text) and "float" not in kinds_in(shape):
        ranges.append((0, 255))
    if parameter in ("base", "radix"):
        return next((one for one in ranges if one[0] == 2), (2, 10))
    return next((one for one in ranges if one[0] != 2 or (len(ranges) == 1 and "base" not in text)), None)


def _numbers(shape: Shape, stated: tuple[int, int] | None, text: str) -> Ladders:
    hints = (hint for part in parts_of(shape) for hint in part.hints)
    compared = sorted({int(hint) for hint in hints if isinstance(hint, int) and 8 < hint < 2**64})
    found: Ladders = {"low": [1, 0, None], "high": [*sorted({*_HIGHS, *compared[-2:]}), None]}
    if stated:
        keep_within(found, *stated)
    elif re.search(_POSITIVE, text):
        found["low"] = [1]
    elif re.search(_NATURAL, text) and not re.search(_SIGNED, text):
        found["low"] = [1, 0]
    return found
