"""Keeps an error in the search's own code from costing more than the piece of work in which it arose."""

import traceback
from collections.abc import Iterator
from contextlib import contextmanager

from collaudo.measure.probes import OutOfSteps

MAX_KEPT = 20

# Merely looking at one of the user's objects can run their code, and that may end in any of these.
SURVIVABLE = (Exception, SystemExit, OutOfSteps)


class OwnErrors:
    def __init__(self) -> None:
        self.operations: set[str] = set()
        """Those on which some work was lost."""
        self._by_place: dict[object, str] = {}

    @property
    def tracebacks(self) -> list[str]:
        """One for each place that failed."""
        return list(self._by_place.values())

    @contextmanager
    def contained(self, operation: str = "") -> Iterator[None]:
        """An error ends the `with` block, is noted, and goes no further."""
        try:
            yield
        except SURVIVABLE as error:
            self.note(error, operation)

    def note(self, error: BaseException, operation: str = "") -> None:
        self.operations.add(operation)
        place = tuple((frame.f_code, line) for frame, line in traceback.walk_tb(error.__traceback__))[-1:]
        if place not in self._by_place and len(self._by_place) < MAX_KEPT:
            self._by_place[place] = "".join(traceback.format_exception(error, limit=-12))
