"""Equality by structure. `True` is not `1`, `2` is `2.0`, NaN is NaN, and a list is not a tuple."""

from collections import defaultdict
from collections.abc import Iterable, Sequence
from functools import partial
from numbers import Number
from typing import Any

from collaudo.values.model import Kind, Value
from collaudo.values.thawing import thaw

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


def equal(left: Value, right: Value, tolerance: float = 0) -> bool:
    """With a tolerance, numbers may differ by less than it, except as a set's elements or a dict's keys."""
    pending = [(left, right)]
    while pending:
        left, right = pending.pop()
        if left.kind is right.kind and left.kind <= Kind.BYTES and left.text == right.text:
            continue
        parts = _what_must_match(left, right, tolerance)
        if parts is None:
            return False
        pending += parts
    return True


def same_elements(left: Sequence[Value], right: Sequence[Value]) -> bool:
    """The same values, the same number of times, in any order."""
    return _partners(left, right) is not None


def _what_must_match(left: Value, right: Value, tolerance: float) -> _Pairs | None:
    """The pairs of parts on which equality now depends, or None if the two already differ."""
    if max(left.kind, right.kind) >= Kind.OPAQUE:
        return None
    for one, other in (left, right), (right, left):
        if one.kind is Kind.PLAIN_ENUM and other.kind <= Kind.BYTES:
            return [(item, other) for item in one.items]
        if one.kind is Kind.NAMED_TUPLE and other.kind is Kind.TUPLE:
            return _in_order(one.items, other.items)
        if one.kind in _NAMES and other.kind is Kind.CALL and not other.module and not other.items:
            # An expectation that gives only a name, as Standard ML's `Stop` does.
            return () if other.text in (one.text, one.text.rpartition(".")[2]) else None
    if (a := _number(left)) is not None and (b := _number(right)) is not None:
        return () if _close(a, b, tolerance) else None
    family = _FAMILIES.get(left.kind, left.kind)
    if family is not _FAMILIES.get(right.kind, right.kind):
        return None
    if family in (Kind.LIST, Kind.TUPLE):
        return _in_order(left.items, right.items)
    if family is Kind.SET:
        return () if same_elements(left.items, right.items) else None
    if family is Kind.DICT:
        return _by_key(left.items, right.items)
    if left.text != right.text:
        return None
    return _by_field(left, right) if family is Kind.CALL else ()


def _in_order(left: Sequence[Value], right: Sequence[Value]) -> _Pairs | None:
    return zip(left, right, strict=True) if len(left) == len(right) else None


def _by_key(left: Sequence[Value], right: Sequence[Value]) -> _Pairs | None:
    if any(len(pair.items) != 2 for pair in (*left, *right)):
        return None  # cut short
    partners = _partners([pair.items[0] for pair in left], [pair.items[0] for pair in right])
    if partners is None:
        return None
    return [(pair.items[1], right[partner].items[1]) for pair, partner in zip(left, partners, strict=True)]


def _by_field(left: Value, right: Value) -> _Pairs | None:
    """By position, but by name for fields that were given by keyword or set in another order."""
    if len(left.items) != len(right.items):
        return None
    if left.names != right.names:
        for one, other in (left, right), (right, left):
            by_name = dict(zip(other.names, other.items, strict=False))
            split = 0 if one.kind is Kind.OBJECT else len(one.items) - one.keywords
            if one.names[split:] and set(one.names[split:]) == set(other.names[split:]) <= by_name.keys():
                return _in_order(
                    one.items, [*other.items[:split], *map(by_name.__getitem__, one.names[split:])]
                )
        if left.keywords and right.keywords:
            return None
    return _in_order(left.items, right.items)


def _partners(left: Sequence[Value], right: Sequence[Value]) -> list[int] | None:
    """For each value on the left, the position of an equal one on the right, each used once."""
    if len(left) != len(right):
        return None
    # Fields given by keyword or set as attributes may come in any order, which the hash must then ignore.
    by_name = any(part.keywords or part.kind is Kind.OBJECT for one in (*left, *right) for part in one.walk())
    combine = partial(_hash, by_name)
    buckets = defaultdict(list)
    for position, value in enumerate(right):
        buckets[value.fold(combine)].append(position)
    partners = []
    for value in left:
        near = buckets[value.fold(combine)]
        found = next((at for at in reversed(range(len(near))) if equal(value, right[near[at]])), None)
        if found is None:
            return None
        partners.append(near.pop(found))
    return partners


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
    if value.kind in (Kind.INT, Kind.FLOAT) or (value.module, value.text) in _NUMBER_CLASSES:
        number = thaw(value)
        return number if isinstance(number, Number) else None
    return None


def _is_nan(number: Any) -> bool:
    try:
        return bool(number != number)
    except ArithmeticError:  # Decimal's signalling NaN
        return True


def _close(a: Any, b: Any, tolerance: float) -> bool:
    if _is_nan(a) or _is_nan(b):
        return _is_nan(a) and _is_nan(b)
    if a == b or not tolerance:
        return bool(a == b)
    try:
        return bool(abs(a - b if type(a) is type(b) else complex(a) - complex(b)) < tolerance)
    except ArithmeticError:
        return False
