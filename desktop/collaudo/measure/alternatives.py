"""What a changed expression would have given, worked out without running the user's code or taking long."""

import decimal
import operator
import re
from collections import deque
from collections.abc import Callable, Iterable
from datetime import date, datetime, time, timedelta, timezone
from fractions import Fraction
from typing import Any

PARAMETER = "parameter"
MAX_ITEMS = 1000
MAX_BITS = 20_000
MAX_TEXT = 100_000

Operation = Callable[[Any, Any], Any]


class _Unworked(Exception):
    """The result is too large to work out, which also makes it unlike any that is not."""


def _multiply(left: Any, right: Any) -> Any:
    for sequence, times in (left, right), (right, left):
        if isinstance(times, int) and hasattr(sequence, "__len__") and len(sequence) * times > MAX_TEXT:
            raise _Unworked
    return left * right


_WIDE_FIELD = re.compile(r"%(\([^)]*\))?[-#+ .\d]{0,20}(\d{5}|\*)")


def _remainder(left: Any, right: Any) -> Any:
    if isinstance(left, str | bytes) and _WIDE_FIELD.search(repr(left)):
        raise _Unworked
    return left % right


def _power(left: Any, right: Any) -> Any:
    exact = isinstance(left, int | Fraction) and isinstance(right, int | Fraction)
    if exact and left not in (0, 1, -1) and _bits(left) * abs(right) > 4 * MAX_BITS:
        raise _Unworked
    return left**right


def _shift(left: Any, right: Any) -> Any:
    if isinstance(left, int) and isinstance(right, int) and left and right > MAX_BITS:
        raise _Unworked
    return left << right


def _bits(number: int | Fraction) -> int:
    return max(number.numerator.bit_length(), number.denominator.bit_length())


OPERATIONS: dict[str, Operation] = {
    "<": operator.lt, "<=": operator.le, ">": operator.gt, ">=": operator.ge,
    "==": operator.eq, "!=": operator.ne,
    "is": operator.is_, "is not": operator.is_not,
    "in": lambda item, items: item in items, "not in": lambda item, items: item not in items,
    "+": operator.add, "-": operator.sub, "*": _multiply, "/": operator.truediv, "//": operator.floordiv,
    "%": _remainder, "**": _power,
    "&": operator.and_, "|": operator.or_, "^": operator.xor, "<<": _shift, ">>": operator.rshift,
}  # fmt: skip

ORDERINGS = ("<", "<=", ">", ">=", "==", "!=")
OPPOSITES = ("is", "is not", "in", "not in")
_ARITHMETIC = ("+", "-", "*", "/", "//", "%")
_FAMILIES = ORDERINGS, OPPOSITES[:2], OPPOSITES[2:], _ARITHMETIC, ("&", "|", "^"), ("<<", ">>")

REPLACEMENTS = {
    symbol: tuple(other for other in family if other != symbol) for family in _FAMILIES for symbol in family
} | {"**": _ARITHMETIC}

_ALWAYS_SMALL = frozenset({bool, float, complex, type(None), date, timedelta, range, decimal.Decimal})
CONTAINERS = frozenset({list, tuple, set, frozenset, deque, dict})
PLAIN_TYPES = _ALWAYS_SMALL | CONTAINERS | {int, str, bytes, bytearray, Fraction, datetime, time}


def are_plain(*values: Any) -> bool:
    """Whether operators on these run only Python's own code, for a short time."""
    queue = list(values)
    for value in queue:
        kind = type(value)
        if kind is int or kind is Fraction:
            if _bits(value) > MAX_BITS:
                return False
        elif type(kind) is not type or kind not in PLAIN_TYPES:
            return False
        elif kind in CONTAINERS:
            if len(queue) + len(value) > MAX_ITEMS:
                return False
            if kind is dict:
                queue += value.items()
            elif not _are_scalars(value):
                queue += value
        elif kind is datetime or kind is time:
            if value.tzinfo is not None and type(value.tzinfo) is not timezone:
                return False
        elif kind not in _ALWAYS_SMALL and len(value) > MAX_TEXT:
            return False
    return True


def _are_scalars(items: Iterable[object]) -> bool:
    kinds = list(map(type, items))
    return set(map(type, kinds)) <= {type} and set(kinds) <= {int, str, float, bool}


def outcome(operation: Operation, left: Any, right: Any) -> Any:
    """The value, or the class of the exception."""
    try:
        return operation(left, right)
    except (ArithmeticError, TypeError, ValueError, LookupError, _Unworked) as error:
        return type(error)


def differ(one: Any, other: Any) -> bool:
    try:
        return bool(one is not other and one != other and (one == one or other == other))
    except decimal.InvalidOperation:
        return True


def _is_changed_by(operation: Operation, amount: int) -> Callable[[tuple[Any, ...]], bool]:
    return lambda values: are_plain(values[0]) and differ(values[0], outcome(operation, values[0], amount))


_NUMBER_CHANGES = {
    "negate": _is_changed_by(lambda value, _: -value, 0),
    "increment": _is_changed_by(operator.add, 1),
    "decrement": _is_changed_by(operator.sub, 1),
}


def parameter_test(change: str) -> Callable[[tuple[Any, ...]], bool]:
    """Tells from a parameter's value, followed by those of its like, whether the change alters it."""
    if change in _NUMBER_CHANGES:
        return _NUMBER_CHANGES[change]
    position = int(change)
    return lambda values: are_plain(values[0], values[position]) and differ(values[0], values[position])
