"""The law that one function undoes another, and when it is not promised because a loss is meant."""

import math
import re
from copy import deepcopy
from typing import Any

from collaudo.properties.laws.catalogue import Statement, Statements
from collaudo.properties.laws.functions import Function
from collaudo.properties.laws.pairs import Pair
from collaudo.properties.laws.promises import Promise, likely
from collaudo.properties.laws.scope import as_tuple, required
from collaudo.properties.live import NUMBER, are_of_one_kind, common_kind, is_inexact, same

NEIGHBOURS = 12
"""How far apart in the file two functions may be, for a law that nothing promises to be tried on them."""

_GLANCE = 12
_KEYS = re.compile(
    r"self|[nk]|\w*(key|shift|offset|rot|password|secret|base|radix|rails|alphabet|chiave|klucz|nøgle)\w*"
)
_RESPELLS = r"\bto (\w+ )?(\w*case|camel|snake|kebab|pascal|slug|leet\w*|pig|phonetic|soundex|plural)\b"
_NUMERALS = ("number", "num", "n", "integer")
_ROUNDS = re.compile(r"\b(round|int|floor|ceil|trunc)\(|//|:\.\d|%\.\d|['\"][<>!=@]?\d*[fe]['\"]")
_LOSSY = r"lossy|approximat|truncat|\bround(s|ed|ing)?\b(?![- ]trip)|ignor|discard"


def round_trips(f: Function) -> Statements:
    study = f.study
    if promised := study.pairs.get(f.name):
        yield from _round_trip(f, promised)
    elif f.comparable and not f.is_trivial and len(f.given) <= 2:
        others = [one for one in study.catalog.operations.values() if one.callee and not one.constructs]
        at = others.index(f.operation)
        for other in others[max(0, at - NEIGHBOURS) : at] + others[at + 1 : at + 1 + NEIGHBOURS]:
            reverse = study.pairs.get(other.name)
            backwards = reverse and reverse.decoder is f.operation and reverse.promise is Promise.FIRM
            private = other.name.rpartition(".")[2].startswith("_")
            if len(required(other)) == len(f.given) and not backwards and not private:
                yield from _round_trip(f, Pair(f.operation, other))


def _round_trip(f: Function, pair: Pair) -> Statements:
    study, decoder, promise = f.study, pair.decoder.name, pair.promise
    x = f.x if pair.encodes_all or "x" in f.names else "x"
    variables = [x if at == f.main else name for at, name in enumerate(f.names)]
    decoding = pair.decoding(variables, study.scope)
    if not decoding or decoder in study.left_out or study.sources.has_effect(decoder):
        return
    decode = study.compiled([*variables, "result"], decoding)
    given, returned = [], []
    study.caller.begin()
    for sample in f.samples[:: max(1, len(f.samples) // _GLANCE)]:
        value, error = study.caller.call(decode, deepcopy([*sample.arguments, sample.result]))
        data = pair.data(sample.arguments)
        if not promise and (error or not (same(value, data) or is_inexact(value))):
            return
        if not error:
            given.append(data)
            returned.append(value)
    if study.caller.had_effect or not are_of_one_kind(given, returned):
        return

    left = re.sub(r"\bresult\b", lambda _: f.call(x), decoding)
    right = as_tuple(variables) if pair.encodes_all else x
    if type(given[0]) is not type(returned[0]) and isinstance(given[0], list | tuple):
        left = f"{type(given[0]).__name__}({left})"
    elif hasattr(given[0], "__dict__") and not same(given[0], deepcopy(given[0])):
        left, right = f"vars({left})", f"vars({x})"
        if not all(f"{name}=" in f.given[f.x] for name in vars(given[0])):
            promise = min(promise, Promise.LIKELY)  # a field that it makes itself need not be kept
    inexact = any(map(is_inexact, given + returned))
    if _loses_on_purpose(f, pair, given, returned, inexact):
        promise = Promise.NONE
    yield Statement(
        f"{left} == close_to({right})" if inexact else f"{left} == {right}",
        _of_conversion(f) if promise and _is_conversion(f) else promise,
        {"g": decoder},
        partners=[decoder],
        given=dict(zip(variables, f.given.values(), strict=True)),
    )


def _loses_on_purpose(f: Function, pair: Pair, given: list[Any], returned: list[Any], inexact: bool) -> bool:
    """The encoder was `given` what the decoder `returned`."""
    code = f.code + f.study.sources.reached_from(pair.decoder.name)
    keys = [required(f.operation)[at].name for at in pair.keys]
    turned_down = any(one is None or (isinstance(one, tuple) and None in one) for one in returned)
    return bool(
        f.wording.mentions(_LOSSY)
        or not all(map(_KEYS.fullmatch, keys))
        or (keys and re.search(r", -1, |inverse", code))  # only some keys have an inverse
        or (turned_down and None not in given)
        or _rounds(f, given, returned, code, inexact)
        or (isinstance(given[0], str) and _respells(f, given, returned, code))
    )


def _rounds(f: Function, given: list[Any], returned: list[Any], code: str, inexact: bool) -> bool:
    if not inexact and "st.floats" in "".join(f.given.values()):
        return True  # floats deep inside cannot be compared loosely
    if common_kind(given + returned) != NUMBER:
        return inexact and bool(_ROUNDS.search(code))
    # Miles to kilometres and back, rounded or each by a factor of a few digits.
    converts = inexact or (f.gives == NUMBER and _is_conversion(f))
    coarse = _ROUNDS.search(code) or len(set(re.findall(r"\d\.\d+", code))) > 1
    near = all(math.isclose(*both, rel_tol=0.02, abs_tol=2) for both in zip(given, returned, strict=True))
    return bool(converts and coarse and near)


def _respells(f: Function, given: list[str], returned: list[str], code: str) -> bool:
    """Text that changes its style, stands for a number, or is padded for good."""
    if f.gives == "str" and (re.search(_RESPELLS, " ".join(f.wording.words)) or f.x in _NUMERALS):
        return True
    pads = re.search(r"ljust|\+=? '\w'", f.code) and not re.search(r"strip|pad|\[:\w*-", code)
    return bool(pads) and any(
        len(new) > len(old) and new.lower().startswith(old.lower())
        for old, new in zip(given, returned, strict=True)
    )


def _is_conversion(f: Function) -> bool:
    return bool(re.fullmatch(r"\w+?(_to_|2)[a-z]\w*", f.name)) or (
        f.kinds == [f.gives] == [NUMBER] and f.wording.words[0] == "to"
    )


def _of_conversion(f: Function) -> Promise:
    """Of `int_to_roman` and `roman_to_int`, the one that takes a number or writes text is the encoder."""
    if f.takes == NUMBER:
        return Promise.FIRM
    writes = f.takes not in ("str", "bytes") and f.gives == "str"
    return likely(writes or re.match(r"(text|str|string|bytes)_to", f.wording.name))
