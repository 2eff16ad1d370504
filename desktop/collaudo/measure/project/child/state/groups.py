"""Looks at many places together, since most of the time none has changed.

Where it can, it reads their memory. That is quicker than to ask for their contents, and since it touches
no object, a fork need not copy its pages.
"""

import gc
import threading
from collections.abc import Sequence
from typing import Any

from collaudo.adapters.python_state import change_mark, list_header, list_items
from collaudo.measure.project.child.state.places import are_identical


class Group:
    """For any places."""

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
        marks = zip(self.places, memoryview(before).cast("Q"), memoryview(self._seen).cast("Q"), strict=True)
        return [place for place, old, new in marks if old != new]


class ListGroup(Group):
    """For plain lists."""

    def __init__(self) -> None:
        self.places, self._seen = [], None
        self._headers: list[Any] = []
        self._items: dict[bytes, Any] = {}

    def extend(self, places: list[Any]) -> None:
        self.places += places
        self._headers += map(list_header, places)
        self._seen = None

    def suspects(self) -> Sequence[object]:
        if threading.active_count() > 1:
            self._seen = None
            return self.places  # another thread could move a list's items while they are read
        headers = b"".join(self._headers)
        if not self._seen or self._seen[0] != headers:
            known = self._items
            self._items = {
                key: known[key] if key in known else list_items(header)
                for header in self._headers
                for key in [bytes(header)]
            }
        before, self._seen = self._seen, (headers, b"".join(self._items.values()))
        return () if before == self._seen else self.places
