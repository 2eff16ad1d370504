"""The values to try in a column: the queries' constants, their neighbours, and defaults for each type."""

import math
import re
from collections.abc import Callable, Iterable, Sequence
from contextlib import suppress
from datetime import date, datetime, time, timedelta
from functools import lru_cache
from itertools import pairwise, product
from uuid import UUID

from sqlglot import exp

from collaudo.sql.data.column_usage import ColumnGroup
from collaudo.sql.messages import Cell
from collaudo.sql.schema import KINDS, MAX_SCALE, Column, ColumnKind, Type

_DAYS = ["2020-01-01", "2020-01-02", "2020-01-03", "2020-01-31", "2020-02-01", "2019-12-31", "2021-01-01"]
_USUAL: dict[ColumnKind, Sequence[Cell]] = {
    ColumnKind.INTEGER: [1, 2, 0, 3, -1, 4, 5, 10, -2, 7, 100],
    ColumnKind.DECIMAL: [1, 2, 0, 0.5, 3, -1, 1.5, 2.5, -0.5, 0.25, 10, 0.125, 19.99],
    ColumnKind.TEXT: [
        "a",
        "b",
        "",
        "c",
        "A",
        "ab",
        "ba",
        " a",
        "a ",
        "aB",
        "abc",
        "a b",
        "1",
        "10",
        "2",
        "é",
    ],
    ColumnKind.BOOLEAN: [True, False],
    ColumnKind.DATE: [*_DAYS],
    ColumnKind.TIMESTAMP: [f"{day} 00:00:00" for day in _DAYS]
    + ["2020-01-01 12:00:00", "2020-01-01 23:59:59"],
    ColumnKind.TIME: ["00:00:00", "12:00:00", "12:30:00", "23:59:59"],
    ColumnKind.INTERVAL: ["1 day", "2 days", "0 days", "1 hour"],
    ColumnKind.UUID: [str(UUID(int=number)) for number in (1, 2, 3)],
    ColumnKind.ARRAY: ["{}", "{1}", "{1,2}"],
    ColumnKind.ANY: [1, 2, 0, "a", "b", ""],
}
# A step is a day, or for a time a minute, but a number in a query may count hours, minutes or seconds.
_OTHER_UNITS = {ColumnKind.TIMESTAMP: [1 / 24, 1 / 1440, 1 / 86_400], ColumnKind.TIME: [60, 1 / 60]}
_BITS = {Type.TINYINT: 7, Type.SMALLINT: 15, Type.MEDIUMINT: 23, Type.INT: 31}
_UNSIGNED_BITS = {Type.UTINYINT: 8, Type.USMALLINT: 16, Type.UMEDIUMINT: 24, Type.UINT: 32, Type.UBIGINT: 62}


class ValuePool:
    """The values for one column. All of them fit its type.

    `constants` come from the queries, `usual` are its type's defaults, and `steps` are for `shifted`.
    """

    def __init__(
        self, column: Column, group: ColumnGroup, allowed: Callable[[list[Cell]], list[Cell]]
    ) -> None:
        self.column = column
        self.kind = column.kind
        self._parameters = column.parameters
        self.fit = lru_cache(maxsize=4096, typed=True)(self._fit)
        self.constants = allowed(self._fitting(self._constants(group)))
        self.usual = allowed(self._fitting(column.choices or _USUAL[self.kind])) or self.constants
        self.steps = [1, 1, 1, 2, *(abs(n) for n in dict.fromkeys(group.numbers) if 0 < abs(n) < 10**6)]
        self.steps += [step * unit for step in self.steps[3:] for unit in _OTHER_UNITS.get(self.kind, [])]

    def _fit(self, value: Cell) -> Cell:
        """`value` as the column would store it, or None if it cannot."""
        if value is None:
            return None
        if self.kind in (ColumnKind.INTEGER, ColumnKind.DECIMAL):
            return None if isinstance(value, str) else self._fit_number(value)
        if self.kind == ColumnKind.BOOLEAN:
            return value if isinstance(value, bool) else None
        if self.kind == ColumnKind.ANY:
            return value if isinstance(value, self.column.holds or object) else None
        if not isinstance(value, str):
            return None
        if self.column.choices:
            return value if value in self.column.choices else None
        if self.kind == ColumnKind.TEXT:
            padded = self.column.type.this in (Type.CHAR, Type.NCHAR, Type.BPCHAR)
            max_length = self._parameters[0] if self._parameters else 1 if padded else 10_000
            return (value.rstrip(" ") if padded else value) if len(value) <= max_length else None
        try:
            return self._fit_formatted(value)
        except ValueError:
            return None

    def shifted(self, value: Cell, step: float) -> Cell:
        """A value that is `step` away from `value`, in whatever sense its type has."""
        if (
            self.column.choices
            or self.kind in (ColumnKind.BOOLEAN, ColumnKind.INTERVAL, ColumnKind.ARRAY, ColumnKind.ANY)
            or value is None
        ):
            return self.usual[int(step) % len(self.usual)] if self.usual else None
        if not isinstance(value, str):
            return self.fit(value + step)
        if self.kind == ColumnKind.TEXT:
            suffix = _letters(abs(int(step)))
            return self.fit(value + suffix) or self.fit(suffix)
        if self.kind == ColumnKind.UUID:
            return str(UUID(int=(UUID(value).int + int(step)) % 2**128))
        if self.kind == ColumnKind.TIME:
            return str((datetime.fromisoformat(f"2020-01-01 {value}") + timedelta(minutes=step)).time())
        try:
            return self.fit(str(datetime.fromisoformat(value) + timedelta(days=step)))
        except OverflowError:
            return None

    def _fitting(self, values: Iterable[Cell]) -> list[Cell]:
        return list(dict.fromkeys(fitted for value in values if (fitted := self.fit(value)) is not None))

    def _fit_number(self, value: float) -> Cell:
        if bits := _UNSIGNED_BITS.get(self.column.type.this):
            return math.floor(value) if 0 <= value < 2**bits else None
        if self.kind == ColumnKind.INTEGER:
            return math.floor(value) if abs(value) < 2 ** _BITS.get(self.column.type.this, 62) else None
        if self.column.type.this == Type.FLOAT:
            value, limit = float(f"{round(value, MAX_SCALE):.7g}"), 2**24  # Four bytes hold no more digits.
        elif self.column.type.this == Type.DECIMAL and self._parameters:
            digits, scale = [*self._parameters, 0][:2]
            value, limit = round(value, min(scale, MAX_SCALE)), 10 ** min(digits - scale, 12)
        else:
            value, limit = round(value, MAX_SCALE), 10**12
        if abs(value) >= limit:
            return None
        return int(value) if value == int(value) else value

    def _fit_formatted(self, value: str) -> Cell:
        if self.kind == ColumnKind.UUID:
            return str(UUID(value))
        if self.kind == ColumnKind.TIME:
            return time.fromisoformat(value).isoformat("seconds")[:8]
        if self.kind == ColumnKind.ARRAY:
            item = {ColumnKind.INTEGER: r"\d{1,4}", ColumnKind.TEXT: r"\w[\w ]*\b"}.get(
                KINDS[self.column.type.expressions[0].this]
            )
            return (
                value if value == "{}" or (item and re.fullmatch(rf"\{{{item}(,{item})*}}", value)) else None
            )
        if self.kind == ColumnKind.INTERVAL:
            return value if re.fullmatch(r"\d{1,4} (day|hour|minute|second)s?", value) else None
        moment = datetime.fromisoformat(value).replace(tzinfo=None, microsecond=0)
        return str(moment.date() if self.kind == ColumnKind.DATE else moment)

    def _constants(self, group: ColumnGroup) -> Iterable[Cell]:
        if self.kind in (ColumnKind.DATE, ColumnKind.TIMESTAMP):
            return _dates_and_times(group)
        if self.kind in (ColumnKind.INTEGER, ColumnKind.DECIMAL):
            fractions = [0.5, -0.5, 0.01, -0.01, 0.004] if self.kind == ColumnKind.DECIMAL else []
            return _numbers(group, [0, 1, -1, *fractions])
        if self.kind == ColumnKind.ARRAY:
            return [f"{{{first}{item}}}" for first in ("", "1,") for item in [*group.texts, *group.numbers]]
        if self.kind == ColumnKind.ANY:
            return [*_numbers(group, [0, 1, -1, 0.5]), *_texts(group)]
        return _texts(group)


def _letters(number: int) -> str:
    return (_letters(number // 26) if number >= 26 else "") + chr(ord("a") + number % 26)


def _numbers(group: ColumnGroup, steps: list[float]) -> list[Cell]:
    written = sorted(set(group.numbers))
    between = [(low + high) / 2 for low, high in pairwise(written)]
    numbers = dict.fromkeys(group.numbers + between)
    return [number + step for step in steps for number in numbers]


def _texts(group: ColumnGroup) -> list[Cell]:
    written = list(dict.fromkeys(group.texts))
    written += [word.strip('" ') for text in written if text[:1] == "{" for word in text[1:-1].split(",")]
    written += [text for test in group.patterns for text in _matches(test)]
    texts: list[Cell] = [*written]
    for text in written:
        texts += [text + "a", "a" + text, text[:-1], text.lower(), text.upper(), text + " ", " " + text]
        if group.patterns:
            texts.append(text.replace(".", "a"))
        if len(text) < 3:  # It may be a separator.
            texts += [text + text, f"a{text}b", f"a{text}b{text}c"]
    for number in dict.fromkeys(group.numbers):
        if 0 < number < 300:
            texts += [("abcdefghij" * 30)[: int(number) + extra] for extra in (-1, 0, 1)]
            texts.append("é" * int(number))
    if any(isinstance(text, str) and re.match(r"[12]\d{3}(-\d\d|$)", text) for text in texts):
        texts += [str(moment).removesuffix(" 00:00:00") for moment in _dates_and_times(group)]
    return [*texts, *(str(number) for number in group.numbers)]


def _matches(test: exp.Expr) -> list[str]:
    """Texts that the patterns in a test match, and some that they nearly match."""
    found = []
    for node in test.expression.find_all(exp.Literal):
        if isinstance(test, exp.Like | exp.ILike):
            found += _like_matches(node.name)
        else:
            found += _regex_matches(node.name)
            found += _near_misses(found[0], node.name)
    return found


def _like_matches(pattern: str) -> list[str]:
    """The pattern with its % and _ filled in several ways."""
    parts = re.findall(r"\\.|.", pattern, re.DOTALL)
    fillings = [{"%": many, "_": one} for many, one in product(["", "a", "b ", " b"], ["a", "_", ""])]
    return ["".join(filling.get(part, part[-1]) for part in parts) for filling in fillings]


def _regex_matches(pattern: str) -> list[str]:
    """Likely matches: with the first or last character of each [class], and the first or last (a|b)."""
    found = []
    pattern = re.sub(r"\[\^[^]]*]", "~", pattern).replace(r"\d", "1").replace(r"\w", "a")
    for class_end in (r"\[(.)[^]]*]", r"\[[^]]*(.)]"):
        for alternative in (r"\(([^|()]*)[^()]*\)", r"\([^()]*?([^|()]*)\)"):
            text = re.sub(alternative, r"\1", re.sub(class_end, r"\1", pattern))
            text = re.sub(r"(.)\{(\d\d?)[,\d]*}", lambda repeat: repeat[1] * int(repeat[2]), text)
            found += re.sub(r"[\^$*+?%\\]", "", text).split("|")
    return found


def _near_misses(text: str, pattern: str) -> list[str]:
    """`text` with a character dropped, or with one of the pattern's put in near its start."""
    head, tail = text[:1], text[1:]
    marks = ["", *dict.fromkeys(pattern + "#")]
    return [head + tail[1:], *(start + mark + tail for mark in marks for start in ("", head))]


def _dates_and_times(group: ColumnGroup) -> list[Cell]:
    """The dates that the queries name, and those around them."""
    small_numbers = [int(number) for number in dict.fromkeys(group.numbers) if 1 <= number < 1000][:4]
    starts = _named_dates(group) or [datetime(2020, 1, 1)]
    return [str(moment) for start in starts for moment in _dates_around(start, small_numbers)]


def _named_dates(group: ColumnGroup) -> list[datetime]:
    texts = group.texts + [str(int(number)) for number in group.numbers if 1900 <= number <= 2100]
    dates = []
    for text in dict.fromkeys(texts):
        if found := re.match(r"(\d{4})(?:[-/](\d\d?))?(?:[-/](\d\d?))?(?:[ T](\d\d):(\d\d):?(\d\d)?)?", text):
            year, month, day, hour, minute, second = (int(part or 0) for part in found.groups())
            with suppress(ValueError):
                dates.append(datetime(min(max(year, 1000), 9000), month or 1, day or 1, hour, minute, second))
    if group.operations & {exp.CurrentDate, exp.CurrentTimestamp} or "now" in texts:
        dates.append(datetime.combine(date.today(), time()))
    return dates


def _dates_around(start: datetime, numbers: list[int]) -> list[datetime]:
    """Each of `numbers` may be a month, a number of days, an age or an hour of the day."""
    months = [start.replace(month=number, day=1) for number in numbers if number <= 12]
    spans = [start + timedelta(days=sign * number) for number in numbers for sign in (1, -1)]
    next_month = (start.replace(day=1) + timedelta(days=31)).replace(day=1)
    ends = [next_month, datetime(start.year + 1, 1, 1), datetime(start.year + 1, start.month, 1)]
    dates = []
    for moment in [start, *months, *spans, *ends]:
        dates += [moment + timedelta(hours=hours) for hours in (0, 24, -24, 12, -12)]
    for number in numbers:
        birthday = start.replace(year=max(start.year - number, 1000), day=min(start.day, 28))
        dates += [birthday + timedelta(days=days) for days in (0, 1, -1)]
        dates += [start + timedelta(hours=number + part) for part in (0, 0.5)]
    return [*dates, start + timedelta(seconds=1), start - timedelta(seconds=1)]
