"""The parent's side of the two workers: it runs a search, and has what was found replayed."""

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
    MARKER,
    FoundTests,
    Heartbeat,
    Replay,
    SearchRequest,
    Untested,
    WantsMutants,
)
from collaudo.generate.writing.suite import GeneratedSuite
from collaudo.measure.messages import PlacedMutant
from collaudo.sandbox.breach import Breach
from collaudo.sandbox.messages import Limits
from collaudo.sandbox.pool import Workers, workers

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
    heard: Callable[[Heartbeat], None] = lambda beat: None,
    mutants: Callable[[], list[PlacedMutant]] = list,
) -> FoundTests:
    """An operation that brings its process down is left out, and the search starts again without it."""
    gaps: list[Untested] = []
    while True:
        started = time.monotonic()
        with searchers().start(job, request, limits=_LIMITS) as child:
            try:
                while not isinstance(
                    message := child.receive(Heartbeat | WantsMutants | FoundTests), FoundTests
                ):
                    if isinstance(message, Heartbeat):
                        child.send(not (stop and stop.is_set()))
                        heard(message)
                    else:
                        child.send(mutants())
                message.gaps += [gap for gap in gaps if gap.name != HUNTING]
                return message
            except Breach as breach:
                culprit = _culprit(child.folder)
                if not culprit or culprit in request.banned or len(gaps) == MAX_RESTARTS:
                    raise CollaudoError(
                        tr("No tests could be made for {path}. {cause}", path=request.path, cause=breach)
                    ) from breach
                gaps.append(Untested(culprit, phrase("{detail}"), str(breach)))
        if request.seconds is not None:
            left = max(request.seconds - (time.monotonic() - started), min(request.seconds, 1))
            request = replace(request, seconds=left)
        request = replace(request, banned=(*request.banned, culprit))


def _culprit(folder: Path) -> str:
    with suppress(OSError):
        return (folder / MARKER).read_bytes().partition(b"\0")[0].decode(errors="replace")
    return ""


def replayed(module: Path, found: FoundTests) -> GeneratedSuite:
    """The tests, each with the assertions that do not depend on chance, time, order or the computer."""
    found = replace(found, tests=list(found.tests))
    while found.tests:
        running = None
        with replayers().start("replay", Replay(str(module), found), limits=_LIMITS) as child:
            try:
                while isinstance(message := child.receive(int | FoundTests), int):
                    running = message
                found = message
                break
            except Breach:
                if running is None:
                    raise
                del found.tests[running]
    return GeneratedSuite(module, found.tests, found.imports, found.fixture, found.script)
