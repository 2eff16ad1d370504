"""Equality by structure. `True` is not `1`, `2` is `2.0`, NaN is NaN, and a list is not a tuple."""

import cmath
from collections import defaultdict
from collections.abc import Iterable, Sequence
from contextlib import suppress
from functools import partial
from typing import Any

from msgspec import Struct
from msgspec.structs import replace

from collaudo.values.library import CONSTRUCTORS
from collaudo.values.model import Kind, Value, contents_of, literal_of

_NUMBER_CLASSES = {("builtins", "complex"), ("decimal", "Decimal"), ("fractions", "Fraction")}
_FAMILIES = {
    Kind.ITERATOR: Kind.LIST,
    Kind.FROZENSET: Kind.SET,
    Kind.NAMED_TUPLE: Kind.CALL,
    Kind.OBJECT: Kind.CALL,
    Kind.PLAIN_ENUM: Kind.ENUM,
}
_UNORDERED = (Kind.SET, Kind.FROZENSET, Kind.DICT)
_NAMES = (Kind.ENUM, Kind.PLAIN_ENUM, Kind.NAME)

_Pairs = Iterable[tuple[Value, Value]]


class Leeway(Struct, frozen=True, array_like=True, omit_defaults=True):
    """How a result may differ from what is expected."""

    absolute: float = 0  # for any number, except a set's elements and a dict's keys
    relative: float = 0  # for each float that is expected
    noise: float = 0  # the most that rounding can leave of a float that should be zero
    # If given, the result's objects may lack any attribute but these, which are written as `Class.name`.
    required: frozenset[str] | None = None


EXACT = Leeway()
# Rounding leaves no less than this share of `noise`. A smaller float, such as Planck's constant, is meant.
_LEAST_NOISE = 1e-4


def equal(left: Value, right: Value, tolerance: float = 0) -> bool:
    """With a tolerance, numbers may differ by less than it, except as a set's elements or a dict's keys."""
    return agrees(left, right, Leeway(tolerance) if tolerance else EXACT)


def agrees(result: Value, expected: Value, leeway: Leeway = EXACT) -> bool:
    """Like `equal`, but one-sided: an object may have more public attributes than are expected."""
    pending = [(result, expected)]
    while pending:
        left, right = pending.pop()
        if left.kind is right.kind and left.kind <= Kind.BYTES and left.text == right.text:
            continue
        parts = _what_must_match(left, right, leeway)
        if parts is None:
            return False
        pending += parts
    return True


def same_elements(left: Sequence[Value], right: Sequence[Value], leeway: Leeway = EXACT) -> bool:
    """The same values, the same number of times, in any order."""
    return _partners(left, right, leeway) is not None


def _what_must_match(left: Value, right: Value, leeway: Leeway) -> _Pairs | None:
    """The pairs of parts on which equality now depends, or None if the two already differ."""
    if right.is_public and contents_of(right) is not right:
        return _by_contents_and_attribute(left, right, leeway)
    if left.is_public and contents_of(left) is not left:
        return [(contents_of(left), right)]
    if leeway.required is not None and right.is_public and right.text.startswith("_"):
        return ()  # a private class, which the result need not have
    if max(left.kind, right.kind) >= Kind.OPAQUE:
        return None
    if _stands_for(left, right):
        return _as_plain(left, right)
    if _stands_for(right, left):
        pairs = _as_plain(right, left)
        return None if pairs is None else [(b, a) for a, b in pairs]
    if (a := _number(left)) is not None and (b := _number(right)) is not None:
        return () if _close(a, b, leeway) else None
    family = _FAMILIES.get(left.kind, left.kind)
    if family is not _FAMILIES.get(right.kind, right.kind):
        return None
    if family in (Kind.LIST, Kind.TUPLE):
        return _in_order(left.items, right.items)
    if family is Kind.SET:
        return () if same_elements(left.items, right.items, leeway) else None
    if family is Kind.DICT:
        return _by_key(left.items, right.items, leeway)
    if left.text != right.text:
        return None
    if right.is_public and all(left.names):
        return _by_attribute(left, right, leeway)
    if right.kind is Kind.NAMED_TUPLE and left.names != right.names:
        return _by_position_and_name(left, right)
    return _by_field(left, right) if family is Kind.CALL else ()


def _stands_for(rich: Value, plain: Value) -> bool:
    """An IntEnum's member can equal a number, a named tuple a tuple, and a member or class a bare name."""
    if rich.kind is Kind.PLAIN_ENUM and plain.kind <= Kind.BYTES:
        return True
    if rich.kind is Kind.NAMED_TUPLE:
        return plain.kind is Kind.TUPLE
    return rich.kind in _NAMES and plain.kind is Kind.CALL and not plain.module and not plain.items


def _as_plain(rich: Value, plain: Value) -> _Pairs | None:
    if plain.kind is Kind.TUPLE:
        return _in_order(rich.items, plain.items)
    if plain.kind is Kind.CALL:  # an expectation that gives only a name, as Standard ML's `Stop` does
        return () if plain.text in (rich.text, rich.text.rpartition(".")[2]) else None
    return [(item, plain) for item in rich.items]


def _in_order(left: Sequence[Value], right: Sequence[Value]) -> _Pairs | None:
    return zip(left, right, strict=True) if len(left) == len(right) else None


def _by_key(left: Sequence[Value], right: Sequence[Value], leeway: Leeway) -> _Pairs | None:
    if any(len(pair.items) != 2 for pair in (*left, *right)):
        return None  # cut short
    partners = _partners([pair.items[0] for pair in left], [pair.items[0] for pair in right], leeway)
    if partners is None:
        return None
    return [(pair.items[1], right[partner].items[1]) for pair, partner in zip(left, partners, strict=True)]


def _by_attribute(result: Value, expected: Value, leeway: Leeway) -> _Pairs | None:
    """Each attribute of the expected object with the result's attribute of that name."""
    if len(result.items) != len(result.names):
        return None  # cut short
    found = dict(zip(result.names, result.items, strict=True))
    pairs = []
    constants = expected.names[len(expected.names) - expected.defaults :]
    for name, item in zip(expected.names, expected.items, strict=False):
        if name in found:
            pairs.append((found[name], item))
        elif name in constants:
            continue
        elif leeway.required is None or f"{expected.text}.{name}" in leeway.required:
            return None
    return pairs


def _by_contents_and_attribute(result: Value, expected: Value, leeway: Leeway) -> _Pairs | None:
    """For a list, a dict or the like that has attributes. A plain one has the contents, but lacks those."""
    if contents_of(result) is result:
        result = Value(Kind.OBJECT, items=(result,), names=expected.names[:1])
    return _by_attribute(result, expected, leeway)


def _by_position_and_name(result: Value, expected: Value) -> _Pairs | None:
    """A caller can read a named tuple in both ways, so a name that both have must give the same."""
    if (pairs := _by_field(result, expected)) is None:
        return None
    found = dict(zip(result.names, result.items, strict=False))
    named = zip(expected.names, expected.items, strict=False)
    return [*pairs, *((found[name], item) for name, item in named if name in found)]


def _by_field(left: Value, right: Value) -> _Pairs | None:
    """By position, but by name for fields that were given by keyword or set in another order."""
    is_written = not right.module  # by hand, where parameters that have defaults may be left out
    if is_written and len(left.items) - left.defaults <= len(right.items) < len(left.items):
        left = replace(left, items=left.items[: len(right.items)], names=left.names[: len(right.items)])
    if len(left.items) != len(right.items):
        return None
    if left.names != right.names:
        if (items := _in_order_of(left, right)) is not None:
            return _in_order(left.items, items)
        if (items := _in_order_of(right, left)) is not None:
            return _in_order(items, right.items)
        if left.keywords and right.keywords:
            return None
    return _in_order(left.items, right.items)


def _in_order_of(model: Value, other: Value) -> list[Value] | None:
    """The fields of `other` in the order of the named fields of `model`, if the names are the same."""
    by_name = dict(zip(other.names, other.items, strict=False))
    positional = 0 if model.kind is Kind.OBJECT else len(model.items) - model.keywords
    named = model.names[positional:]
    if named and set(named) == set(other.names[positional:]) <= by_name.keys():
        return [*other.items[:positional], *(by_name[name] for name in named)]
    return None


def _partners(left: Sequence[Value], right: Sequence[Value], leeway: Leeway) -> list[int] | None:
    """For each value on the left, the position of an equal one on the right, each used once."""
    if len(left) != len(right):
        return None
    leeway = replace(leeway, absolute=0)
    # Fields given by keyword or set as attributes may come in any order, which the hash must then ignore.
    by_name = any(part.keywords or part.kind is Kind.OBJECT for one in (*left, *right) for part in one.walk())
    combine = partial(_hash, by_name)
    buckets = defaultdict(list)
    for position, value in enumerate(right):
        buckets[value.fold(combine)].append(position)
    partners = [_take_partner(value, buckets[value.fold(combine)], right, leeway) for value in left]
    # Values that agree only within the leeway, or in some of their attributes, have different hashes.
    unpaired = sorted((position for bucket in buckets.values() for position in bucket), reverse=True)
    paired = []
    for value, partner in zip(left, partners, strict=True):
        if partner is None and (partner := _take_partner(value, unpaired, right, leeway)) is None:
            return None
        paired.append(partner)
    return paired


def _take_partner(value: Value, positions: list[int], right: Sequence[Value], leeway: Leeway) -> int | None:
    """Removes and returns the last of `positions` at which `right` has an equal value."""
    for at in reversed(range(len(positions))):
        if agrees(value, right[positions[at]], leeway):
            return positions.pop(at)
    return None


def _hash(by_name: bool, value: Value, items: list[int]) -> int:
    """Equal values have equal hashes."""
    if value.kind is Kind.PLAIN_ENUM:
        return sum(items)
    if (number := _number(value)) is not None:
        return 0 if _is_nan(number) else hash(number)
    if value.kind <= Kind.BYTES:
        return hash(value.text)
    if value.kind in _NAMES:
        return hash(())
    return hash(tuple(sorted(items) if by_name or value.kind in _UNORDERED else items))


def _number(value: Value) -> Any:
    """The number that a value stands for, or None if it is no number."""
    if value.kind in (Kind.INT, Kind.FLOAT):
        return literal_of(value)
    if value.kind is Kind.CALL and (cls := (value.module, value.text)) in _NUMBER_CLASSES:
        with suppress(Exception):  # it was cut short, or is not what its name says
            return CONSTRUCTORS[cls](*map(literal_of, value.items))
    return None


def _is_nan(number: Any) -> bool:
    try:
        return bool(number != number)
    except ArithmeticError:  # Decimal's signalling NaN
        return True


def _close(a: Any, b: Any, leeway: Leeway) -> bool:
    """`b` is the expected number."""
    if _is_nan(a) or _is_nan(b):
        return _is_nan(a) and _is_nan(b)
    if a == b:
        return True
    try:
        if leeway.relative and isinstance(b, float | complex):
            is_zero = b == 0 or _LEAST_NOISE * leeway.noise <= abs(b) <= leeway.noise
            return cmath.isclose(a, b, rel_tol=leeway.relative) or (is_zero and abs(a) <= leeway.noise)
        if leeway.absolute:
            return bool(abs(a - b if type(a) is type(b) else complex(a) - complex(b)) < leeway.absolute)
    except ArithmeticError:
        pass
    return False
