"""Which operator may replace which in a weak mutant, and what value the replacement would give.

This happens during the user's tests, so it never calls the user's code, and skips values that are too large.
"""

import decimal
import operator
import re
from collections import deque
from collections.abc import Callable
from datetime import date, datetime, time, timedelta, timezone
from fractions import Fraction
from typing import Any

PARAMETER = "parameter"
"""The kind of a site that looks at a parameter. The kind of an operator's site is its symbol."""
MAX_ITEMS = 1000
MAX_BITS = 20_000
MAX_TEXT = 100_000

Operation = Callable[[Any, Any], Any]


class _TooLarge(Exception):
    """The result would take too long to work out. It counts as different from any result that was."""


def _multiply(left: Any, right: Any) -> Any:
    for sequence, times in (left, right), (right, left):
        if isinstance(times, int) and hasattr(sequence, "__len__") and len(sequence) * times > MAX_TEXT:
            raise _TooLarge
    return left * right


_WIDE_FORMAT_FIELD = re.compile(r"%(\([^)]*\))?[-#+ .\d]{0,20}(\d{5}|\*)")


def _remainder(left: Any, right: Any) -> Any:
    if isinstance(left, str | bytes) and _WIDE_FORMAT_FIELD.search(repr(left)):
        raise _TooLarge
    return left % right


def _power(left: Any, right: Any) -> Any:
    exact = isinstance(left, int | Fraction) and isinstance(right, int | Fraction)
    if exact and left not in (0, 1, -1) and _bits(left) * abs(right) > 4 * MAX_BITS:
        raise _TooLarge
    return left**right


def _shift(left: Any, right: Any) -> Any:
    if isinstance(left, int) and isinstance(right, int) and left and right > MAX_BITS:
        raise _TooLarge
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
"""For each operator, those that its mutants have in its place: `&` gives `|` and `^`."""

_ALWAYS_SMALL = frozenset({bool, float, complex, type(None), date, timedelta, range, decimal.Decimal})
CONTAINERS = frozenset({list, tuple, set, frozenset, deque, dict})
_SCALARS = frozenset(map(id, (int, str, float, bool, type(None))))
PLAIN_TYPES = _ALWAYS_SMALL | CONTAINERS | {int, str, bytes, bytearray, Fraction, datetime, time}


def examine(value: Any) -> tuple[bool, int]:
    """Returns whether the value is "plain", and roughly what it costs to try an operator on it.

    A plain value is small and made only of built-in types, so its operators are quick and run no user's code:
    `[1, "a"]` is plain, and `[Account()]` is not. Comparing two small numbers has a cost of 1.
    """
    queue, items, effort = [value], 0, 0
    for part in queue:
        kind = type(part)
        if kind is int or kind is Fraction:
            if (bits := _bits(part)) > MAX_BITS:
                break
            effort += bits // 32
        elif type(kind) is not type or kind not in PLAIN_TYPES:
            break
        elif kind in CONTAINERS:
            if (items := items + len(part)) > MAX_ITEMS:
                break
            effort += 4 + len(part) * (3 if kind is dict else 1)
            for members in (part.keys(), part.values()) if kind is dict else (part,):
                # By identity, since a class's hash may be the user's code.
                if not _SCALARS.issuperset(map(id, map(type, members))):
                    queue += members
        elif kind is datetime or kind is time:
            if part.tzinfo is not None and type(part.tzinfo) is not timezone:
                break
        elif kind not in _ALWAYS_SMALL:
            if len(part) > MAX_TEXT:
                break
            effort += len(part) // 200
        effort += 2
    else:
        return True, effort
    return False, effort


def result_of(operation: Operation, left: Any, right: Any) -> Any:
    """What the operation returns, or the class of the exception that it raises."""
    try:
        return operation(left, right)
    except (ArithmeticError, TypeError, ValueError, LookupError, _TooLarge) as error:
        return type(error)


def differ(one: Any, other: Any) -> bool:
    """Like `!=`, except that two NaNs count as the same."""
    try:
        return bool(one is not other and one != other and (one == one or other == other))
    except decimal.InvalidOperation:
        return True


_NUMBER_CHANGES: dict[str, Operation] = {
    "negate": lambda value, _: -value,
    "increment": operator.add,
    "decrement": operator.sub,
}


def alters_parameter(change: str, values: tuple[Any, ...], plain: list[bool]) -> bool:
    """Whether a mutant would give a parameter another value.

    `values` holds the parameter, then the others with the same annotation. `change` is "negate", "increment",
    "decrement", or the position in `values` of the one that replaces it. "negate" does not alter 0.
    """
    if change in _NUMBER_CHANGES:
        return differ(values[0], result_of(_NUMBER_CHANGES[change], values[0], 1))
    return plain[int(change)] and differ(values[0], values[int(change)])
