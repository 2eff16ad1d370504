"""MySQL's functions, arithmetic and comparison of text, written in Python for SQLite to call."""

import calendar
import json
import math
import operator
import re
import sqlite3
import unicodedata
from collections.abc import Callable
from datetime import datetime, timedelta
from decimal import ROUND_DOWN, ROUND_HALF_UP, Context, Decimal
from functools import lru_cache, partial
from typing import Any

COLLATION = "mysql"
SECONDS_IN = {"SECOND": 1, "MINUTE": 60, "HOUR": 3600, "DAY": 86_400, "WEEK": 604_800}
MONTHS_IN = {"MONTH": 1, "QUARTER": 3, "YEAR": 12}
_DIGITS = Context(prec=65)
_LEADING_NUMBER = re.compile(r"\s*[-+]?(\d+\.?\d*|\.\d+)([eE][-+]?\d+)?")
_GROUP_CONCAT_LENGTH = 1024 * 1024


@lru_cache(maxsize=4096)
def _letters(text: str) -> str:
    parts = unicodedata.normalize("NFD", text)
    return "".join(part for part in parts if not unicodedata.combining(part)).upper()


def folded(text: str) -> str:
    """What MySQL compares: letter case, accents and spaces at the end do not count."""
    return _letters(text).rstrip(" ")


def _compare(one: str, other: str) -> int:
    one, other = folded(one), folded(other)
    return (one > other) - (one < other)


def _sort_key(value: Any) -> tuple[bool, Any]:
    return value is not None, folded(value) if isinstance(value, str) else value


def _like(text: str, pattern: str, escape: str) -> bool:
    """Takes the earliest place for each piece between two %, so that no pattern is slow."""
    pieces = [""]
    for part in re.findall(f"{re.escape(escape)}.|.", pattern, re.DOTALL):
        if part == "%":
            pieces.append("")
        else:
            pieces[-1] += "." if part == "_" else re.escape(_letters(part[-1]))
    pieces[-1] += r"\Z"
    expression = pieces[0] + "".join(f"(?>.*?{piece})" for piece in pieces[1:])
    return bool(re.match(expression, _letters(text), re.DOTALL))


def _decimal(number: float) -> Decimal:
    return Decimal(repr(number))


def _plain(number: Decimal) -> float:
    return int(number) if number == number.to_integral() and abs(number) < 2**63 else float(number)


def rounded(number: float, decimals: int, rounding: str = ROUND_HALF_UP) -> float:
    return _plain(_decimal(number).quantize(Decimal(1).scaleb(-decimals), rounding, _DIGITS))


def _exactly(operation: Callable[[Decimal, Decimal], Decimal]) -> Callable[[float, float], float]:
    return lambda one, other: _plain(operation(_decimal(one), _decimal(other)))


def _divide(one: float, other: float, decimals: int) -> float | None:
    """MySQL works a quotient out in whole groups of nine decimals, and rounds it only when it is used."""
    if not other:
        return None
    step = Decimal(1).scaleb(-9 * math.ceil(decimals / 9))
    return _plain(_DIGITS.divide(_decimal(one), _decimal(other)).quantize(step, ROUND_DOWN, _DIGITS))


def _substring(text: str, start: int, length: int = 2**31) -> str:
    if start == 0 or -start > len(text):
        return ""
    return text[start - 1 if start > 0 else start :][: max(length, 0)]


def _substring_index(text: str, mark: str, count: int) -> str:
    parts = text.split(mark) if mark else []
    return mark.join(parts[:count] if count >= 0 else parts[count:])


def _shift(moment: str, amount: int, unit: str) -> str:
    start = datetime.fromisoformat(moment)
    if unit in SECONDS_IN:
        return str(start + timedelta(seconds=amount * SECONDS_IN[unit]))
    year, month = divmod(start.year * 12 + start.month - 1 + amount * MONTHS_IN[unit], 12)
    return str(start.replace(year, month + 1, min(start.day, calendar.monthrange(year, month + 1)[1])))


def _units_between(first: str, last: str, unit: str) -> int:
    start, end = datetime.fromisoformat(first), datetime.fromisoformat(last)
    if end < start:
        return -_units_between(last, first, unit)
    if unit in SECONDS_IN:
        return int((end - start).total_seconds()) // SECONDS_IN[unit]
    months = (end.year - start.year) * 12 + end.month - start.month
    if (end.day, end.time()) < (start.day, start.time()):
        months -= 1
    return months // MONTHS_IN[unit]


DATE_PARTS: dict[str, Callable[[datetime], int]] = {
    "YEAR": lambda moment: moment.year,
    "QUARTER": lambda moment: (moment.month + 2) // 3,
    "MONTH": lambda moment: moment.month,
    "DAY": lambda moment: moment.day,
    "DAYOFMONTH": lambda moment: moment.day,
    "DAYOFWEEK": lambda moment: moment.isoweekday() % 7 + 1,
    "DAYOFYEAR": lambda moment: moment.timetuple().tm_yday,
    "HOUR": lambda moment: moment.hour,
    "MINUTE": lambda moment: moment.minute,
    "SECOND": lambda moment: moment.second,
}
# Each gives NULL if an argument is NULL.
_FUNCTIONS: dict[str, Callable[..., Any]] = {
    "add": _exactly(_DIGITS.add),
    "sub": _exactly(_DIGITS.subtract),
    "mul": _exactly(_DIGITS.multiply),
    "div": _divide,
    "intdiv": lambda one, other: _exactly(_DIGITS.divide_int)(one, other) if other else None,
    "mod": lambda one, other: _exactly(_DIGITS.remainder)(one, other) if other else None,
    "round": rounded,
    "round_float": lambda number, decimals: round(number * 10.0**decimals) / 10.0**decimals,
    "truncate": partial(rounded, rounding=ROUND_DOWN),
    "abs": abs,
    "floor": math.floor,
    "ceil": math.ceil,
    "sign": lambda number: (number > 0) - (number < 0),
    "pow": math.pow,
    "sqrt": lambda number: math.sqrt(number) if number >= 0 else None,
    "number": lambda text: float(found[0]) if (found := _LEADING_NUMBER.match(text)) else 0.0,
    "text": lambda number, decimals: f"{_decimal(rounded(number, decimals)):.{decimals}f}",
    "like": _like,
    "concat": lambda *texts: "".join(texts),
    "upper": str.upper,
    "lower": str.lower,
    "reverse": lambda text: text[::-1],
    "characters": len,
    "bytes": lambda text: len(text.encode()),
    "left": lambda text, count: text[: max(count, 0)],
    "right": lambda text, count: text[-count:] if count > 0 else "",
    "substring": _substring,
    "substring_index": _substring_index,
    "replace": lambda text, old, new: text.replace(old, new) if old else text,
    "locate": lambda text, part: _letters(text).find(_letters(part)) + 1,
    "moment": lambda moment: str(datetime.fromisoformat(moment)),
    "shift": _shift,
    "between": _units_between,
    "part": lambda moment, part: DATE_PARTS[part](datetime.fromisoformat(moment)),
    "format_date": lambda moment, form: datetime.fromisoformat(moment).strftime(form),
}


class _Aggregate:
    """Collects the arguments of each row, and gives what `finish` makes of them."""

    def __init__(self, finish: Callable[[list[Any]], Any]) -> None:
        self._finish = finish
        self._rows: list[Any] = []

    def step(self, *arguments: Any) -> None:
        self._rows.append(arguments)

    def finalize(self) -> Any:
        return self._finish(self._rows)


def _extreme(choose: Callable[..., Any], rows: list[Any]) -> Any:
    return choose((value for (value,) in rows if value is not None), key=_sort_key, default=None)


def _group_concat(rows: list[Any]) -> str | None:
    """A row is the text, the separator, whether DISTINCT, and then each sort key with whether DESC."""
    _, separator, is_distinct, *order = rows[0]
    rows = [row for row in rows if row[0] is not None]
    if is_distinct:
        rows = list({folded(row[0]): row for row in rows}.values())
    for position in reversed(range(0, len(order), 2)):
        rows.sort(key=lambda row: _sort_key(row[3 + position]), reverse=order[position + 1])
    return separator.join(row[0] for row in rows)[:_GROUP_CONCAT_LENGTH] if rows else None


def _quantified(value: Any, comparison: str, quantifier: str, values: str | None) -> bool | None:
    """`value` compared with "any" or "all" of a subquery's values, which come as JSON."""
    compare = getattr(operator, {"neq": "ne", "lte": "le", "gte": "ge"}.get(comparison, comparison))
    answers = {
        None if None in (value, other) else compare(_sort_key(value), _sort_key(other))
        for (other,) in json.loads(values or "[]")
    }
    deciding = quantifier == "any"
    return deciding if deciding in answers else None if None in answers else not deciding


def _unless_null(function: Callable[..., Any], *arguments: Any) -> Any:
    return None if None in arguments else function(*arguments)


def _concat_ws(separator: str | None, *texts: str | None) -> str | None:
    return None if separator is None else separator.join(text for text in texts if text is not None)


def add_functions(connection: sqlite3.Connection, fail: Callable[[str], None]) -> None:
    """Their names begin with `mysql_`. `fail` is called with the message of an error of MySQL's."""

    def only_value(rows: list[Any]) -> Any:
        if len(rows) > 1:
            fail("Subquery returns more than 1 row")
        return rows[0][0]

    def not_zero(divisor: Any) -> Any:
        if divisor == 0:
            fail("Division by zero")
        return divisor

    def group_concat(rows: list[Any]) -> str | None:
        listed = [row for row in rows if row[0] is not None]
        if len(listed) > 1 and any(None in row[3:] for row in listed):  # MariaDB does not put those first.
            fail("GROUP_CONCAT(… ORDER BY NULL)")
        return _group_concat(rows)

    connection.create_collation(COLLATION, _compare)
    for name, function in _FUNCTIONS.items():
        connection.create_function(f"mysql_{name}", -1, partial(_unless_null, function), deterministic=True)
    connection.create_function("mysql_concat_ws", -1, _concat_ws, deterministic=True)
    connection.create_function("mysql_quantified", 4, _quantified, deterministic=True)
    connection.create_function("mysql_not_zero", 1, not_zero)
    # SQLite's own MIN and MAX would take the columns outside GROUP BY from their row, which MySQL does not.
    aggregates: dict[str, Callable[[list[Any]], Any]] = {
        "min": partial(_extreme, min),
        "max": partial(_extreme, max),
        "group_concat": group_concat,
        "values": json.dumps,
        "only_value": only_value,
    }
    for name, finish in aggregates.items():
        connection.create_aggregate(f"mysql_{name}", -1, partial(_Aggregate, finish))
