"""Shapes and stock. Replace each `raise NotImplementedError` with your own code."""

from collections.abc import Callable
from dataclasses import dataclass


@dataclass(frozen=True)
class Point:
    x: float
    y: float


@dataclass(frozen=True)
class Rectangle:
    low: Point
    high: Point


class OutOfStock(Exception):
    pass


def centre(rectangle: Rectangle) -> Point:
    """The point in the middle."""
    raise NotImplementedError


def overlap(first: Rectangle, second: Rectangle) -> Rectangle | None:
    """The part that they share, or None if it has no area."""
    raise NotImplementedError


def bounding_box(points: list[Point]) -> Rectangle:
    """The smallest rectangle that holds every point. Raises ValueError if there are none."""
    raise NotImplementedError


class Stock:
    """How many there are of each item. A new stock is empty."""

    def add(self, item: str, amount: int) -> None:
        raise NotImplementedError

    def take(self, item: str, amount: int) -> None:
        """Raises OutOfStock if there are too few."""
        raise NotImplementedError

    def count(self, item: str) -> int:
        raise NotImplementedError


def pair_with_sum(numbers: list[int], total: int) -> tuple[int, int] | None:
    """Two different positions whose numbers add up to total, or None."""
    raise NotImplementedError


def groups_by(key: Callable, items: list) -> list[list]:
    """The items, in one list for each value of key(item). No order matters."""
    raise NotImplementedError


def password(length: int) -> str:
    """Any password of that length with a capital, a small letter and a digit. Under 8: ValueError."""
    raise NotImplementedError
