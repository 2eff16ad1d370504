"""How far an argument's values may go: ladders from narrow to wide, cut where the wording sets a limit."""

import re
from collections.abc import Sequence
from itertools import pairwise
from typing import Any

from collaudo.generate.shapes import Shape
from collaudo.properties.laws.promises import Wording
from collaudo.properties.laws.strategies import (
    ACCENTED,
    ASCII,
    LETTERS,
    LOWERCASE,
    NUMBERS,
    SIZED,
    UNICODE,
    UPPERCASE,
    kinds_in,
    parts_of,
    quoted,
)

Ladders = dict[str, list[Any]]
"""For each field of `Bounds`, its values from the narrowest to the widest."""

_HIGHS = (8, 20, 100, 255, 1000, 65535, 10**6, 2**31 - 1)
_POSITIVE = (
    r"(?<!non-)(?<!or )\bpositive\b(?! (or|and) neg)|> ?0\b|>= ?1\b"
    r"|at least (1|one)\b|roman|collatz|\bcolumn\b|excel"
)
_NATURAL = (
    r"non-? ?negative|not (be )?negative|natural|unsigned|>= ?0\b|≥ ?0"
    r"|gcd|lcm|greatest common|least common|\bfib|factorial"
    r"|(radix|counting|count|bucket|bead|gravity|pigeonhole) ?sort|\bgray\b"
    r"|\byear|varint|\bu(int|leb)|\bu\d\d?\b"
)
_SIGNED = r"zig ?zag|(?<!un)signed"
_SIGN_HANDLING = r"(<|>=) 0\b|(?<!split\()'-'(?!\.join)|sign|struct\.|~"
_RESTRICTED = (
    r"(must|may|should|can|does|do) ?(not|n't) (contain|include|have|hold)"
    r"|(no|without|free of|except) (any )?(digit|number|comma|space|newline)"
    r"|only (\w+ )?(letters|characters)|(letters|characters) only|digit-free"
    r"|non-digit|alphabetic|of (\w+ )?letters|assum|a-z"
)
_CODES = {r"\bdna\b|nucleotide": "ACGT", r"bit ?string|binary string|string of bits": "01"}


def ladders(shape: Shape, parameter: str, wordings: Sequence[Wording], code: str) -> Ladders:
    """`code` is the source of an encoder, whose own tidying of its input says what it is meant for."""

    def said(pattern: str) -> bool:
        return any(wording.mentions(pattern) for wording in wordings)

    kinds = kinds_in(shape)
    if "object" in kinds:
        kinds |= {"int", "str"}
    found: Ladders = {}
    if kinds & NUMBERS:
        found |= _numbers(shape, parameter, wordings, code)
    if kinds & SIZED:
        found["shortest"] = [1] if said(r"non-? ?empty|not (be )?empty|at least one") else [1, 0]
        found["longest"] = [4, 6, 12, None]
    if "str" in kinds:
        alphabets = [LOWERCASE, LETTERS, ASCII, ACCENTED, UNICODE]
        tidies = re.search(rf"\b{re.escape(parameter)}\.(upper|lower|casefold|strip|split)\(\)", code)
        folds = re.search(r"\b\w+\.(upper|lower|casefold)\(\)", code)
        folds = None if re.search(r"is(upper|lower)\(", code) else folds
        tidying = wordings[0].is_idempotent or wordings[0].is_own_inverse
        if codes := [quoted(letters) for pattern, letters in _CODES.items() if said(pattern)]:
            alphabets = codes[:1]
        elif wheel := _wheel(code):
            alphabets = [wheel]
        elif (folds and folds[1] == "upper") or (
            code and said("upper ?-?case|capital") and not said("lower")
        ):
            alphabets = [UPPERCASE]
        elif tidies or folds or ((code or tidying) and said(_RESTRICTED)):
            alphabets = [LOWERCASE]
        elif said(r"\bascii\b") and not said(r"non-? ?ascii|unicode|utf|any (text|string)"):
            alphabets = alphabets[:3]
        elif tidying:
            # Case and accents have corners in Unicode where Python's own methods break these laws.
            alphabets = alphabets[:4]
        found["alphabet"] = alphabets
    return found


def keep_ordinary(ladder: Ladders, data: Ladders) -> None:
    """A round trip is promised for any data, but only for a key that makes sense."""
    for aspect, levels in ladder.items():
        del levels[{"high": 3, "longest": 3}.get(aspect, 1) :]
    if "alphabet" in ladder and data.get("alphabet") == [UPPERCASE]:
        ladder["alphabet"] = [UPPERCASE]


def minds_the_sign(wordings: Sequence[Wording], code: str) -> bool:
    """An encoding that gives no thought to a sign is meant for numbers without one."""
    return bool(re.search(_SIGN_HANDLING, code)) or any(
        wording.mentions(rf"{_SIGNED}|negative|\bsign\b|(any|all|every) int") for wording in wordings
    )


def keep_within(ladder: Ladders, low: int, high: int) -> None:
    ladder["high"] = [one for one in ladder["high"] if one and low < one < high] + [high]
    ladder["low"] = [one for one in (1, 0) if low < one < high] + [low]


def other_alphabets(shape: Shape) -> list[str]:
    """Where to start for a function that turns lowercase words down."""
    hints = "".join(
        hint for part in parts_of(shape) for hint in part.hints if isinstance(hint, str) and len(hint) == 1
    )
    return [quoted("".join(sorted(set(hints))))] * (len(set(hints)) > 1) + [
        UPPERCASE,
        "string.digits",
        '"01"',
    ]


def _numbers(shape: Shape, parameter: str, wordings: Sequence[Wording], code: str) -> Ladders:
    text = " ".join(f"{' '.join(wording.words)}. {wording.text}" for wording in wordings)
    ranges = [
        (low, high) for wording in wordings for low, high, of_result in wording.ranges() if not of_result
    ]
    if bits := re.search(r"\b(\d\d?)[- ]bits?\b|\b(?:u|u?int)(8|16|32|64)\b", text):
        size = 2 ** int(bits[1] or bits[2])
        ranges.append(
            (-size // 2, size // 2 - 1) if re.search(_SIGNED + r"|\bint\d", text) else (0, size - 1)
        )
    if room := _room(parameter, code):
        ranges.append((0, room - 1))
    if "roman" in text:
        ranges.append((1, 3999))
    if re.search(r"\brgb", text) and "float" not in kinds_in(shape):
        ranges.append((0, 255))
    if parameter in ("base", "radix"):
        ranges = [one for one in ranges if one[0] == 2] or [(2, 10)]
    elif len(ranges) > 1 or "base" in text:
        ranges = [one for one in ranges if one[0] != 2]
    compared = {
        int(hint)
        for part in parts_of(shape)
        for hint in part.hints
        if isinstance(hint, int) and 8 < hint < 2**64
    }
    found: Ladders = {"low": [1, 0, None], "high": [*sorted({*_HIGHS, *sorted(compared)[-2:]}), None]}
    if ranges:
        keep_within(found, *ranges[0])
    elif re.search(_POSITIVE, text):
        found["low"] = [1]
    elif re.search(_NATURAL, text) and not re.search(_SIGNED, text):
        found["low"] = [1, 0]
    return found


def _room(parameter: str, code: str) -> int | None:
    """Fields packed side by side, as in `a << 8 | b` or `row * 8 + column`, have the room between them."""
    for line in code.splitlines() if "while" not in code else ():
        names = set(re.findall(r"\b[a-z_]\w*", line))
        if parameter in names and re.search(r"(<<|\*) \d+\)? [|+] \(?[a-z_]", line) and "for" not in names:
            shifted = (2 ** min(int(shift), 256) for shift in re.findall(r"<< (\d+)", code))
            weights = sorted({1, *shifted, *map(int, re.findall(r"(?<!\*)\* ([1-9]\d*)", line))})
            return min((max(2, high // low) for low, high in pairwise(weights)), default=None)
    return None


def _wheel(code: str) -> str | None:
    """A cipher that turns every character round 26 letters, whatever it is, is meant for those."""
    if "ord(" not in code or "% 26" not in code or re.search(r"\bif\b", code):
        return None
    return UPPERCASE if re.search(r"\b65\b|'A'", code) else LOWERCASE


def periods(code: str) -> list[int]:
    """Where an encoding of fixed width may start again from zero, as a clock does after 24 * 60 minutes."""
    if "while" in code or not re.search(r"[%&] \d", code):
        return []
    numbers = {1, *map(int, re.findall(r"\b\d{1,10}\b", code))}
    candidates = {*(2**bits for bits in range(4, 65)), *(a * b for a in numbers for b in numbers)}
    return sorted(one for one in candidates if one > _HIGHS[0])
