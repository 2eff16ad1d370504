"""When an encoding is meant to lose something, so that its round trip is not promised."""

import math
import re
from functools import partial
from typing import Any

from collaudo.properties.laws.functions import NUMBER, Function, common_kind, is_inexact, is_sized
from collaudo.properties.laws.promises import Promise
from collaudo.properties.live import same

_FEW = 15
_KEYS = re.compile(r"self|\w*(key|shift|offset|password|secret|base|radix|rails|alphabet)\w*|[nk]")
_RESPELLS = r"\bto (\w+ )?(\w*case|camel|snake|kebab|pascal|slug|leet\w*|pig|phonetic|soundex|plural)\b"
_NUMERALS = ("number", "num", "n", "integer")
_ROUNDS = re.compile(r"\b(round|int|floor|ceil|trunc)\(|//|:\.\d|%\.\d|['\"][<>!=@]?\d*[fe]['\"]")
_LOSSY = r"lossy|approximat|truncat|\bround(s|ed|ing)?\b(?![- ]trip)|ignor|discard"


def loses_on_purpose(f: Function, keys: list[str], given: list[Any], returned: list[Any], code: str) -> bool:
    """`keys` are the encoder's other arguments. It was `given` what the decoder `returned`."""
    return (
        f.wording.mentions(_LOSSY)
        or not all(map(_KEYS.fullmatch, keys))
        or bool(keys and re.search(r", -1, |inverse", code))  # only some keys have an inverse
        or (f.gives.startswith(("set", "frozenset")) and f.takes != f.gives)
        or _declines(given, returned)
        or _rounds(f, given, returned, code)
        or _classifies(f)
        or _respells(f, given, returned, code)
    )


def _declines(given: list[Any], returned: list[Any]) -> bool:
    """A decoder may turn a value down by returning None."""
    return None not in given and any(
        one is None or (isinstance(one, tuple) and None in one) for one in returned
    )


def _rounds(f: Function, given: list[Any], returned: list[Any], code: str) -> bool:
    inexact = any(map(is_inexact, given + returned))
    if not inexact and "st.floats" in "".join(f.given.values()):
        return True  # floats deep inside cannot be compared loosely
    if (inexact or (f.takes == f.gives == NUMBER and _is_conversion(f))) and _ROUNDS.search(code):
        return True
    # Miles to kilometres and back, each by a factor of a few digits.
    factors = set(re.findall(r"\d\.\d+", code))
    return (
        len(factors) > 1
        and common_kind(iter(given + returned)) == NUMBER
        and all(map(partial(math.isclose, rel_tol=0.02), given, returned))
    )


def _classifies(f: Function) -> bool:
    """`to_grade` sorts many numbers into a few classes."""
    results = {repr(one.result) for one in f.samples}
    return f.takes == NUMBER and "to" in f.wording.words and len(results) < min(len(f.samples) / 3, _FEW)


def _respells(f: Function, given: list[Any], returned: list[Any], code: str) -> bool:
    """Text that changes its style, stands for a number, or is padded for good."""
    if not isinstance(given[0], str):
        return False
    if f.gives == "str" and (re.search(_RESPELLS, " ".join(f.wording.words)) or f.x in _NUMERALS):
        return True
    pads = re.search(r"ljust|\+=? '\w'", f.code) and not re.search(r"strip|pad|\[:\w*-", code)
    return bool(pads) and given != returned and all(map(str.startswith, returned, given))


def promise_of_conversion(f: Function, promise: Promise, inexact: bool) -> Promise:
    """Of `int_to_roman` and `roman_to_int`, the one that writes text or digits is the encoder."""
    if not promise or not _is_conversion(f):
        return promise
    if f.takes == f.gives == NUMBER:
        return Promise.FIRM if inexact else promise
    encodes = (
        f.takes not in ("str", "bytes") and is_sized(f.gives) and (f.gives == "str" or not is_sized(f.takes))
    )
    return promise if encodes or re.match(r"(text|str|string|bytes)_to", f.wording.name) else Promise.NONE


def _is_conversion(f: Function) -> bool:
    return bool(re.fullmatch(r"\w+?(_to_|2)[a-z]\w*", f.name)) or (
        f.takes == f.gives == NUMBER and f.wording.words[0] == "to"
    )


def ignores_negatives(f: Function) -> bool:
    """An encoder that gives one result for every negative number was not written for them."""
    results = [sample.result for sample in f.samples if sample.arguments[f.main] < 0]
    return len(results) > 5 and all(same(result, results[0]) for result in results)
