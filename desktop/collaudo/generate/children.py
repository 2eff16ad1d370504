"""Starts and follows the generator's two child processes: the search, and the replay of what it found."""

import threading
import time
from collections.abc import Callable
from contextlib import suppress
from pathlib import Path

from msgspec.structs import replace

from collaudo.base.errors import CollaudoError
from collaudo.base.language import phrase, tr
from collaudo.generate.messages import (
    HUNTING,
    LOADING,
    MARKER,
    Directions,
    FoundTests,
    Replay,
    SearchProgress,
    SearchRequest,
    Untested,
    WantsMutants,
)
from collaudo.generate.suite import GeneratedSuite
from collaudo.measure.messages import PlacedMutant
from collaudo.sandbox import Breach, Cause, Child, Limits, Supervisor, Workers, workers

MAX_RESTARTS = 8
REPLAY_HASH_SEED = 4711
_LIMITS = Limits(seconds=15, output_kb=8192)


def searchers() -> Workers:
    return workers("collaudo.generate.worker")


def replayers() -> Workers:
    return workers("collaudo.generate.replay.worker", REPLAY_HASH_SEED)


def search(
    job: str,
    request: SearchRequest,
    stop: threading.Event | None,
    heard: Callable[[SearchProgress], None] = lambda beat: None,
    mutants: Callable[[], list[PlacedMutant]] = list,
    news: Callable[[], frozenset[int]] = frozenset,
) -> FoundTests:
    """An operation that brings its process down is left out, and the search starts again without it.

    `news` gives the goals that another search has reached since it was last called.
    """
    run = _SearchRun(request, stop, heard, mutants, news)
    supervisor = Supervisor(lambda: searchers().start(job, run.request, limits=_LIMITS))
    supervisor.run(run.follow, run.blame, lambda: run.found is not None)
    assert run.found
    if not (suspects := run.found.suspects):
        return run.found
    # The time is spent, so this second go is a short one.
    seconds = request.seconds and min(request.seconds, 1)
    found = search(job, replace(request, banned=request.banned + suspects, seconds=seconds), stop)
    found.gaps += [gap for gap in run.found.gaps if gap.name in suspects]
    found.own_errors += run.found.own_errors
    return found


class _SearchRun:
    def __init__(
        self,
        request: SearchRequest,
        stop: threading.Event | None,
        heard: Callable[[SearchProgress], None],
        mutants: Callable[[], list[PlacedMutant]],
        news: Callable[[], frozenset[int]],
    ) -> None:
        self.request = request
        self.found: FoundTests | None = None
        self._stop, self._heard, self._mutants, self._news = stop, heard, mutants, news
        self._left_out: list[Untested] = []
        self._has_retried = False
        self._started = time.monotonic()

    def follow(self, child: Child) -> None:
        while not self.found:
            message = child.receive(SearchProgress | WantsMutants | FoundTests)
            if isinstance(message, SearchProgress):
                child.send(Directions(not (self._stop and self._stop.is_set()), self._news()))
                self._heard(message)
            elif isinstance(message, WantsMutants):
                child.send(self._mutants())
            else:
                message.gaps += [one for one in self._left_out if one.name != HUNTING]
                self.found = message

    def blame(self, breach: Breach, child: Child) -> None:
        request, culprit = self.request, _culprit(child.folder)
        if request.seconds is not None:
            spent, self._started = time.monotonic() - self._started, time.monotonic()
            request = replace(request, seconds=max(request.seconds - spent, min(request.seconds, 1)))
        if breach.cause in (Cause.CRASH, Cause.MEMORY) and not self._has_retried:
            # It may take one rare input, which another seed does not meet.
            self.request, self._has_retried = replace(request, seed=request.seed ^ 2), True
            return
        if breach.cause is Cause.CRASH and request.may_broaden:
            # It may take a value of the wrong sort. Python 3.11 itself can crash on `str` for a text.
            self.request = replace(request, may_broaden=False)
            return
        if not culprit or culprit in request.banned or len(self._left_out) == MAX_RESTARTS:
            raise CollaudoError(
                tr("No tests could be made for {path}. {cause}", path=request.path, cause=breach)
            ) from breach
        self._left_out.append(Untested(culprit, phrase("{detail}"), str(breach)))
        self.request = replace(request, banned=(*request.banned, culprit), may_broaden=True)


def _culprit(folder: Path) -> str:
    """The operation that was running when the child in this folder died, or "" if none was."""
    with suppress(OSError):
        return (folder / MARKER).read_bytes().partition(b"\0")[0].decode(errors="replace")
    return ""


def replayed(module: Path, found: FoundTests) -> GeneratedSuite:
    """The tests, each with the assertions that do not depend on chance, time, order or the computer."""
    run = _ReplayRun(found)
    supervisor = Supervisor(
        lambda: replayers().start("replay", Replay(str(module), run.found, run.elsewhere), limits=_LIMITS)
    )
    supervisor.run(run.follow, run.blame, run.is_done)
    return GeneratedSuite(module, run.found.tests, run.found.imports, run.found.fixture, run.found.script)


class _ReplayRun:
    """A test that brings the process down is dropped, and the others are replayed again."""

    def __init__(self, found: FoundTests) -> None:
        self.found = replace(found, tests=list(found.tests))
        self.elsewhere = True
        self._running = LOADING
        self._is_replayed = False

    def is_done(self) -> bool:
        return self._is_replayed or not self.found.tests

    def follow(self, child: Child) -> None:
        self._running = LOADING
        while isinstance(message := child.receive(int | FoundTests), int):
            self._running = message
        self.found, self._is_replayed = message, True

    def blame(self, breach: Breach, child: Child) -> None:
        if self._running != LOADING:
            del self.found.tests[self._running]
        elif self.elsewhere:  # the module cannot be imported with the fakes in place
            self.elsewhere = False
        else:
            raise breach
