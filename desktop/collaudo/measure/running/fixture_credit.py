"""A pytest plugin that keeps what a shared fixture hits apart from the first test to use it."""

from collections.abc import Callable, Generator
from typing import Any, Generic, TypeVar

import pytest

T = TypeVar("T")


class FixtureCredit(Generic[T]):
    """`take` gives what was hit since it was last called, and `join` adds two of those together."""

    def __init__(self, take: Callable[[], T], join: Callable[[T, T], T]) -> None:
        self._take, self._join = take, join
        self._owners: list[int] = []
        self._hits: dict[int, T] = {}
        self._numbers: dict[str, int] = {}
        self._count = 0

    def end_test(self, item: Any) -> tuple[T, list[int], dict[int, T]]:
        """The test's own hits, the numbers of its shared fixtures, and what any of those hit meanwhile."""
        self._credit()
        hits, self._hits = self._hits, {}
        used = [self._numbers[name] for name in getattr(item, "fixturenames", ()) if name in self._numbers]
        return hits.pop(0), used, hits

    def _credit(self) -> None:
        owner, hits = self._owners[-1] if self._owners else 0, self._take()
        self._hits[owner] = self._join(self._hits[owner], hits) if owner in self._hits else hits

    def _switch_to(self, number: int) -> None:
        self._credit()
        self._owners.append(number)

    def _switch_back(self) -> None:
        self._credit()
        self._owners.pop()

    @pytest.hookimpl(wrapper=True)
    def pytest_fixture_setup(self, fixturedef: Any) -> Generator[None, object, object]:
        if fixturedef.scope == "function":
            self._numbers.pop(fixturedef.argname, None)
            return (yield)
        number = self._numbers[fixturedef.argname] = self._count = self._count + 1
        # Finalisers run in reverse, so these two enclose the fixture's own.
        fixturedef.addfinalizer(self._switch_back)
        self._switch_to(number)
        try:
            return (yield)
        finally:
            self._switch_back()
            fixturedef.addfinalizer(lambda: self._switch_to(number))
