"""Puts a second core to work: another search, with another seed, for the code that the first one misses."""

import re
import threading
from concurrent.futures import Executor, Future

from msgspec.structs import replace

from collaudo.base.errors import CollaudoError
from collaudo.generate import children
from collaudo.generate.messages import FoundTests, SearchProgress, SearchRequest

START_SHARE = 0.15  # of the time. Most small modules are covered by then, and need no second search
MIN_SECONDS = 1.0


class SecondSearch:
    """It runs only against the clock: a count of executions has to give the same file on every computer."""

    def __init__(self, request: SearchRequest, threads: Executor) -> None:
        self.executions = 0
        self._request, self._threads = request, threads
        self._covered = self._told = request.known
        self._stop = threading.Event()
        self._running: Future[FoundTests] | None = None

    def follow(self, beat: SearchProgress, elapsed: float) -> None:
        """Hears how the first search is doing, `elapsed` seconds after its start."""
        self._covered |= beat.hits or frozenset()
        seconds = self._request.seconds or 0
        if beat.is_complete:
            self.stop()
        elif not self._running and START_SHARE * seconds <= elapsed <= seconds - MIN_SECONDS:
            request = replace(
                self._request, seconds=seconds - elapsed, seed=self._request.seed ^ 1, known=self._covered
            )
            self._running = self._threads.submit(
                children.search, "complement", request, self._stop, self._count, news=self._news
            )

    def _count(self, beat: SearchProgress) -> None:
        self.executions = beat.executions

    def _news(self) -> frozenset[int]:
        told, self._told = self._told, self._covered
        return self._told - told

    def stop(self) -> None:
        self._stop.set()

    def added_to(self, found: FoundTests) -> FoundTests:
        try:
            return merged(found, self._running.result()) if self._running else found
        except CollaudoError:
            return found


def merged(first: FoundTests, second: FoundTests) -> FoundTests:
    """The first search's tests, and those of the second that run more code, each beside its target's."""
    clashing = {name for name, origin in second.imports.items() if first.imports.get(name, origin) != origin}
    tests, covered = list(first.tests), {goal for test in first.tests for goal in test.goals}
    for test in second.tests:
        words = re.findall(r"\w+", repr((test.steps, test.checks, second.fixture)))
        if not test.goals <= covered and clashing.isdisjoint(words):
            covered |= test.goals
            ends = [at + 1 for at, other in enumerate(tests) if other.target == test.target]
            tests.insert(max(ends, default=len(tests)), test)
    more_fixture = second.fixture if len(tests) > len(first.tests) else []
    return replace(
        first,
        tests=tests,
        imports=second.imports | first.imports,
        fixture=list(dict.fromkeys(first.fixture + more_fixture)),
        gaps=[gap for gap in first.gaps if all(test.target != gap.name for test in tests)],
        own_errors=list(dict.fromkeys(first.own_errors + second.own_errors)),
    )
