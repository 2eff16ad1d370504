"""Looks at many places together, since most of the time none has changed.

Where it can, it reads their memory. That is quicker than to ask for their contents, and since it touches
no object, a fork need not copy its pages.
"""

import gc
import threading
from collections.abc import Iterable, Iterator, Sequence
from itertools import compress, count
from operator import ne
from typing import Any

from collaudo.adapters.python_state import change_mark, list_header, list_items
from collaudo.measure.project.child.state.places import are_identical


class Group:
    """For any places."""

    SIZE = 40

    def __init__(self) -> None:
        self.places: list[Any] = []
        self._seen: Any = []

    def extend(self, places: list[Any]) -> None:
        self.places += places
        self._seen += gc.get_referents(*places)

    def suspects(self) -> Sequence[object]:
        """The places that may have changed since the last call."""
        before, self._seen = self._seen, gc.get_referents(*self.places)
        return () if are_identical(before, self._seen) else self.places


class MarkedGroup(Group):
    """For places that have a `change_mark`."""

    SIZE = 200

    def __init__(self) -> None:
        self.places, self._seen = [], b""
        self._marks: list[Any] = []

    def extend(self, places: list[Any]) -> None:
        self.places += places
        self._marks += (marks := list(map(change_mark, places)))
        self._seen += b"".join(marks)

    def suspects(self) -> Sequence[object]:
        before, self._seen = self._seen, b"".join(self._marks)
        if before == self._seen:
            return ()
        marks = memoryview(before).cast("Q"), memoryview(self._seen).cast("Q")
        return [self.places[number] for number in _differing(*marks)]


class ListGroup(Group):
    """For plain lists."""

    SIZE = 200

    def __init__(self) -> None:
        self.places, self._seen = [], []
        self._headers: list[Any] = []
        self._seen_headers: list[bytes] = []
        self._items: list[Any] = []

    def extend(self, places: list[Any]) -> None:
        self.places += places
        self._headers += map(list_header, places)
        for known in self._seen_headers, self._items, self._seen:
            known += [b"?"] * len(places)

    def suspects(self) -> Sequence[object]:
        if threading.active_count() > 1:
            self._seen = [b"?"] * len(self.places)
            return self.places  # another thread could move a list's items while they are read
        if b"".join(self._headers) != b"".join(self._seen_headers):
            before, self._seen_headers = self._seen_headers, list(map(bytes, self._headers))
            for number in _differing(before, self._seen_headers):
                self._items[number] = list_items(self._headers[number])
        elif b"".join(self._items) == b"".join(self._seen):
            return ()
        before, self._seen = self._seen, list(map(bytes, self._items))
        return [self.places[number] for number in _differing(before, self._seen)]


def _differing(before: Iterable[object], now: Iterable[object]) -> Iterator[int]:
    return compress(count(), map(ne, before, now))
