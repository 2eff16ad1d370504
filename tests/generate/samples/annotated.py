from __future__ import annotations

import asyncio
import enum
import math
from collections.abc import AsyncIterator, Callable, Iterator, Mapping, Sequence
from dataclasses import dataclass, field
from datetime import date, datetime, timedelta
from decimal import Decimal
from typing import Generic, Literal, NamedTuple, NewType, Protocol, Self, TypedDict, TypeVar

T = TypeVar("T")
UserId = NewType("UserId", int)


class Colour(enum.Enum):
    RED = 1
    GREEN = 2

    def opposite(self) -> Colour:
        return Colour.GREEN if self is Colour.RED else Colour.RED


@dataclass(frozen=True)
class Point:
    x: float
    y: float = 0.0


@dataclass
class Basket:
    owner: str
    prices: list[Decimal] = field(default_factory=list)

    def add(self, price: Decimal) -> Self:
        if price <= Decimal("0.50"):
            raise ValueError("too cheap (under 0.50)")
        self.prices.append(price)
        return self


class Span(NamedTuple):
    start: int
    end: int


class Film(TypedDict):
    title: str
    year: int


class HasArea(Protocol):
    def area(self) -> float: ...


class Stack(Generic[T]):
    def __init__(self) -> None:
        self._items: list[T] = []

    def push(self, item: T) -> None:
        self._items.append(item)

    def pop(self) -> T:
        if not self._items:
            raise IndexError("empty stack")
        return self._items.pop()

    def __len__(self) -> int:
        return len(self._items)


class Thermostat:
    target: int

    def __init__(self) -> None:
        self._level = 0

    def is_hot(self) -> bool:
        return self.target > 25 and self._level >= 0

    @property
    def level(self) -> int:
        return self._level

    @level.setter
    def level(self, value: int) -> None:
        if value > 5:
            raise ValueError("too high")
        self._level = value


def mirror(point: Point, axis: Literal["x", "y"]) -> Point:
    return Point(-point.x, point.y) if axis == "x" else Point(point.x, -point.y)


def widen(span: Span, by: int | None = None) -> Span:
    return span if by is None else Span(span.start - by, span.end + by)


def is_classic(film: Film) -> bool:
    return film["year"] < 1960 and film["title"].startswith("The ")


def is_large(shape: HasArea) -> str:
    return "large" if shape.area() > 100 else "small"


def keep(values: Sequence[T], test: Callable[[T], bool]) -> list[T]:
    return [value for value in values if test(value)]


def total(*amounts: int, scale: float = 1.0, **extras: int) -> float:
    return scale * (sum(amounts) + sum(extras.values())) if extras else scale * sum(amounts)


def is_overdue(due: date, now: datetime, grace: timedelta) -> str:
    return "late" if now.date() > due + grace else "fine"


def lookup(table: Mapping[str, tuple[int, ...]], key: str, user: UserId) -> set[int]:
    return {user, *table[key]} if key in table else set()


def describe(value: int | str | bytes | frozenset[int]) -> str:
    match value:
        case int():
            return "number"
        case str() | bytes():
            return "text"
    return "set"


def root(x: float) -> float:
    return math.nan if x < 0 else math.sqrt(x)


def countdown(n: int) -> Iterator[int]:
    while n > 0:
        yield n
        n -= 1


def naturals() -> Iterator[int]:
    n = 0
    while True:
        yield (n := n + 1)


async def fetch(n: int) -> int:
    await asyncio.sleep(0)
    return n * 2 if n > 3 else n


async def ticks(n: int) -> AsyncIterator[int]:
    for tick in range(min(n, 3)):
        yield tick


def test_parity(n: int) -> bool:
    return n % 2 == 0


def greet(name: str) -> None:
    print(f"Hello, {name}!")
