"""Makes texts that match a regular expression."""

import random
import re
from collections.abc import Sequence
from functools import lru_cache
from typing import Any

from collaudo.adapters.python_internals import parse_regex

SAMPLES = 12

_ALPHABET = "abcxyzABZ0123456789 -_.,:/\n"
_CATEGORIES = {"DIGIT": r"\d", "SPACE": r"\s", "WORD": r"\w"}
_parsed = lru_cache(256)(parse_regex)


def matching_texts(
    pattern: str | re.Pattern[Any],
    generator: random.Random,
    samples: int = SAMPLES,
    fillers: Sequence[str] = (),
) -> list[str]:
    """A few random matches: `[A-Z][0-9]` may give "K4". An invalid pattern gives none.

    Look-ahead and look-behind are ignored, so a text may be a near miss, which is useful too.
    One of `fillers` may stand for `.*`, since code often matches that part against another pattern.
    """
    text, flags = (pattern, 0) if isinstance(pattern, str) else (pattern.pattern, pattern.flags)
    try:
        parsed = _parsed(text, flags)
    except (re.error, OverflowError):
        return []
    return list(dict.fromkeys(_sample(parsed, generator, {}, fillers) for _ in range(samples)))


def _sample(items: Any, generator: random.Random, groups: dict[int, str], fillers: Sequence[str]) -> str:
    text = ""
    for code, argument in items:
        match str(code):
            case "LITERAL":
                text += chr(argument)
            case "NOT_LITERAL" | "ANY":
                text += generator.choice([letter for letter in "abx1" if ord(letter) != argument])
            case "IN":
                text += _member(argument, generator)
            case "BRANCH":
                text += _sample(generator.choice(argument[1]), generator, groups, fillers)
            case "SUBPATTERN":
                groups[argument[0]] = _sample(argument[3], generator, groups, fillers)
                text += groups[argument[0]]
            case "ATOMIC_GROUP":
                text += _sample(argument, generator, groups, fillers)
            case "MAX_REPEAT" | "MIN_REPEAT" | "POSSESSIVE_REPEAT":
                low, high, body = argument
                if fillers and high > 1 and [str(one[0]) for one in body] == ["ANY"]:
                    text += generator.choice(fillers)
                    continue
                times = generator.randint(min(low, 100), min(high, low + 2, 100))
                text += "".join(_sample(body, generator, groups, fillers) for _ in range(times))
            case "GROUPREF":
                text += groups.get(argument, "")
    return text[:200]


def _member(options: Any, generator: random.Random) -> str:
    """One character of a class such as `[a-z_]`."""
    listed: list[str] = []
    for code, argument in options:
        if str(code) == "LITERAL":
            listed.append(chr(argument))
        elif str(code) == "RANGE":
            listed += map(chr, range(argument[0], min(argument[1], argument[0] + 25) + 1))
        elif str(code) == "CATEGORY":
            escape = _CATEGORIES[str(argument).rpartition("_")[2]]
            listed += re.findall(escape.upper() if "NOT" in str(argument) else escape, _ALPHABET)
    if str(options[0][0]) == "NEGATE":
        listed = [letter for letter in _ALPHABET if letter not in listed]
    return generator.choice([letter for letter in listed if not "\ud800" <= letter <= "\udfff"] or "é")
