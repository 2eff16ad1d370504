"""The values worth trying in a column: the queries' constants, their neighbours, and the usual suspects."""

import math
import re
from collections.abc import Callable, Iterable, Sequence
from datetime import date, datetime, time, timedelta
from functools import lru_cache
from itertools import pairwise, product
from uuid import UUID

from sqlglot import exp

from collaudo.sql.data.clues import Family
from collaudo.sql.messages import Cell
from collaudo.sql.schema import KINDS, MAX_SCALE, Column, ColumnKind, Type

_DAYS = ["2020-01-01", "2020-01-02", "2020-01-03", "2020-01-31", "2020-02-01", "2019-12-31", "2021-01-01"]
_USUAL: dict[ColumnKind, Sequence[Cell]] = {
    ColumnKind.INTEGER: [1, 2, 0, 3, -1, 4, 5, 10, -2, 7, 100],
    ColumnKind.DECIMAL: [1, 2, 0, 0.5, 3, -1, 1.5, 2.5, -0.5, 0.25, 10, 0.125],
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
_BITS = {Type.TINYINT: 7, Type.UTINYINT: 7, Type.SMALLINT: 15, Type.INT: 31}


class ValuePool:
    """Every value that comes out of a pool fits its column's type."""

    def __init__(self, column: Column, family: Family, allowed: Callable[[list[Cell]], list[Cell]]) -> None:
        self.column = column
        self.kind = column.kind
        self._parameters = column.parameters
        self.fit = lru_cache(maxsize=4096, typed=True)(self._fit)
        self.constants = allowed(self._fitting(self._constants(family)))
        self.usual = allowed(self._fitting(column.choices or _USUAL[self.kind])) or self.constants
        self.steps = [1, 1, 1, 2, *(abs(n) for n in dict.fromkeys(family.numbers) if 0 < abs(n) < 10**6)]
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
            return value
        if not isinstance(value, str):
            return None
        if self.column.choices:
            return value if value in self.column.choices else None
        if self.kind == ColumnKind.TEXT:
            padded = self.column.type.this in (Type.CHAR, Type.NCHAR, Type.BPCHAR)
            room = self._parameters[0] if self._parameters else 1 if padded else 10_000
            return (value.rstrip(" ") if padded else value) if len(value) <= room else None
        try:
            return self._fit_written(value)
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
        if self.kind == ColumnKind.INTEGER:
            return math.floor(value) if abs(value) < 2 ** _BITS.get(self.column.type.this, 62) else None
        if self.column.type.this == Type.FLOAT:
            # Engines disagree on how a REAL compares with 0.1, so it only holds what binary holds exactly.
            value, limit = round(value * 64) / 64, 2**17
        elif self.column.type.this == Type.DECIMAL and self._parameters:
            digits, scale = [*self._parameters, 0][:2]
            value, limit = round(value, min(scale, MAX_SCALE)), 10 ** min(digits - scale, 12)
        else:
            value, limit = round(value, MAX_SCALE), 10**12
        return None if abs(value) >= limit else int(value) if value == int(value) else value

    def _fit_written(self, value: str) -> Cell:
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

    def _constants(self, family: Family) -> Iterable[Cell]:
        if self.kind in (ColumnKind.DATE, ColumnKind.TIMESTAMP):
            return _moments(family)
        if self.kind in (ColumnKind.INTEGER, ColumnKind.DECIMAL):
            fractions = [0.5, -0.5, 0.01, -0.01, 0.004] if self.kind == ColumnKind.DECIMAL else []
            return _numbers(family, [0, 1, -1, *fractions])
        if self.kind == ColumnKind.ARRAY:
            return [f"{{{first}{item}}}" for first in ("", "1,") for item in [*family.texts, *family.numbers]]
        if self.kind == ColumnKind.ANY:
            return [*_numbers(family, [0, 1, -1, 0.5]), *_texts(family)]
        return _texts(family)


def _letters(number: int) -> str:
    return (_letters(number // 26) if number >= 26 else "") + chr(ord("a") + number % 26)


def _numbers(family: Family, steps: list[float]) -> list[Cell]:
    written = sorted(set(family.numbers))
    between = [(low + high) / 2 for low, high in pairwise(written)]
    numbers = dict.fromkeys(family.numbers + between)
    return [number + step for step in steps for number in numbers]


def _texts(family: Family) -> list[Cell]:
    written = list(dict.fromkeys(family.texts))
    written += [word.strip('" ') for text in written if text[:1] == "{" for word in text[1:-1].split(",")]
    written += [text for test in family.patterns for text in _matches(test)]
    texts: list[Cell] = [*written]
    for text in written:
        texts += [text + "a", "a" + text, text[:-1], text.lower(), text.upper(), text + " ", " " + text]
        texts += [text.replace(".", "a")] if family.patterns else []
        texts += [text + text, f"a{text}b", f"a{text}b{text}c"] if len(text) < 3 else []
    for number in dict.fromkeys(family.numbers):
        if 0 < number < 300:
            texts += [("abcdefghij" * 30)[: int(number) + extra] for extra in (-1, 0, 1)]
            texts.append("é" * int(number))
    if any(isinstance(text, str) and re.match(r"[12]\d{3}(-\d\d|$)", text) for text in texts):
        texts += [str(moment).removesuffix(" 00:00:00") for moment in _moments(family)]
    return [*texts, *(str(number) for number in family.numbers)]


def _matches(test: exp.Expr) -> list[str]:
    """Texts that a pattern matches, and some that it nearly does."""
    found = []
    for node in test.expression.find_all(exp.Literal):
        pattern = node.name
        if isinstance(test, exp.Like | exp.ILike):
            for many, one in product(["", "a", "b ", " b"], ["a", "_", ""]):
                fill = {"%": many, "_": one}
                parts = re.findall(r"\\.|.", pattern, re.DOTALL)
                found.append("".join(fill.get(part, part[-1]) for part in parts))
            continue
        marks = dict.fromkeys(pattern + "#")
        pattern = re.sub(r"\[\^[^]]*]", "~", pattern).replace(r"\d", "1").replace(r"\w", "a")
        for end in (r"\[(.)[^]]*]", r"\[[^]]*(.)]"):
            for choice in (r"\(([^|()]*)[^()]*\)", r"\([^()]*?([^|()]*)\)"):
                text = re.sub(choice, r"\1", re.sub(end, r"\1", pattern))
                text = re.sub(r"(.)\{(\d\d?)[,\d]*}", lambda m: m[1] * int(m[2]), text)
                found += re.sub(r"[\^$*+?%\\]", "", text).split("|")
        head, tail = found[0][:1], found[0][1:]
        found += [head + tail[1:], *(start + mark + tail for mark in ["", *marks] for start in ("", head))]
    return found


def _moments(family: Family) -> list[Cell]:
    texts = family.texts + [str(int(number)) for number in family.numbers if 1900 <= number <= 2100]
    starts = []
    for text in dict.fromkeys(texts):
        if found := re.match(r"(\d{4})(?:[-/](\d\d?))?(?:[-/](\d\d?))?(?:[ T](\d\d):(\d\d):?(\d\d)?)?", text):
            year, month, day, hour, minute, second = (int(part or 0) for part in found.groups())
            try:
                starts.append(
                    datetime(min(max(year, 1000), 9000), month or 1, day or 1, hour, minute, second)
                )
            except ValueError:
                continue
    if family.operations & {exp.CurrentDate, exp.CurrentTimestamp} or "now" in texts:
        starts.append(datetime.combine(date.today(), time()))
    small = [int(number) for number in dict.fromkeys(family.numbers) if 1 <= number < 1000][:4]
    moments = []
    for start in starts or [datetime(2020, 1, 1)]:
        months = [start.replace(month=number, day=1) for number in small if number <= 12]
        spans = [start + timedelta(days=sign * number) for number in small for sign in (1, -1)]
        next_month = (start.replace(day=1) + timedelta(days=31)).replace(day=1)
        ends = [next_month, datetime(start.year + 1, 1, 1), datetime(start.year + 1, start.month, 1)]
        for moment in [start, *months, *spans, *ends]:
            moments += [moment + timedelta(hours=hours) for hours in (0, 24, -24, 12, -12)]
        for number in small:  # It may also be an age, or an hour of the day.
            birthday = start.replace(year=max(start.year - number, 1000), day=min(start.day, 28))
            moments += [birthday + timedelta(days=days) for days in (0, 1, -1)]
            moments += [start + timedelta(hours=number + part) for part in (0, 0.5)]
        moments += [start + timedelta(seconds=1), start - timedelta(seconds=1)]
    return [str(moment) for moment in moments]
