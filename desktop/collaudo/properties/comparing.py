"""Looks for an input on which two functions differ."""

import threading
import time
from collections.abc import Callable
from pathlib import Path

from msgspec.structs import replace

from collaudo.base.errors import CollaudoError
from collaudo.base.files import full_path, read_source
from collaudo.base.language import tr
from collaudo.properties.messages import Compare, Searched
from collaudo.properties.results import DOES_NOT_FINISH, Comparison, Conduct, Side
from collaudo.sandbox import Breach, Cause, Child, Limits, Supervisor, Workers, workers

DEFAULT_SECONDS = 5.0

_LOADING_SECONDS = 15
_SILENT_SECONDS = 2  # a call that can be interrupted is, well before this
_LIMITS = Limits(output_kb=8192)


def _workers() -> Workers:
    return workers("collaudo.properties.differences.worker")


def warm_up() -> None:
    """Gets a worker ready, and returns at once."""
    _workers().warm()


def functions_in(module: Path) -> dict[str, int]:
    """The names that can be compared, each with its line."""
    from collaudo.search.targets import targets

    return {target.name: target.line for target in targets(module) if not target.name.endswith("__")}


def compare(
    left: Side,
    right: Side,
    seconds: float = DEFAULT_SECONDS,
    *,
    stop: threading.Event | None = None,
    progress: Callable[[float, float], None] = lambda done, total: None,
) -> Comparison:
    """`left` is the reference. The search ends soon after it has found a difference."""
    warm_up()
    for side in left, right:
        read_source(side.path)
    request = Compare(
        (str(full_path(left.path)), left.name),
        (str(full_path(right.path)), right.name),
        seconds,
        (left.text, right.text),
    )
    run = _ComparisonRun(request, progress)
    supervisor = Supervisor(lambda: _workers().start("compare", run.request, limits=_LIMITS, stop=stop))
    supervisor.run(run.follow, run.blame, lambda: run.is_done)
    return run.total


class _ComparisonRun:
    """Adds up what the children find. If one dies, the next goes the same way and names the fatal input."""

    def __init__(self, request: Compare, progress: Callable[[float, float], None]) -> None:
        self.request = request
        self.total = Comparison(0, 0)
        self.is_done = False
        self._progress = progress
        self._seconds = request.seconds
        self._started = time.monotonic()
        self._last: Searched | None = None

    def follow(self, child: Child) -> None:
        self._last = None
        self._last = child.receive(Searched, _LOADING_SECONDS)
        for message in child.stream(Searched, _SILENT_SECONDS):
            self._last = message
            if not self.request.careful:
                self._progress(time.monotonic() - self._started, self._seconds)
        self._add(self._last.comparison)
        self.is_done = True

    def blame(self, breach: Breach, child: Child) -> None:
        last, request = self._last, self.request
        if not last:
            raise CollaudoError(tr("The two files could not be loaded. {cause}", cause=breach))
        self._add(last.comparison)
        seconds_left = self._seconds - (time.monotonic() - self._started)
        if self.total.difference:
            self.is_done = True
        elif last.attempt and (last.is_small or breach.cause is not Cause.TIME):
            ending = DOES_NOT_FINISH if breach.cause is Cause.TIME else Conduct(str(breach))
            self._add(Comparison(1, 0, replace(last.attempt, right=ending)))
            self.is_done = True
        elif request.careful and seconds_left <= 0:
            if not self.total.trials:
                raise CollaudoError(
                    tr("{name} could not be run. {cause}", name=request.left[1], cause=breach)
                )
            self.is_done = True
        else:
            # The same seed leads to the same death, this time with the input known. After that, try another.
            seed = request.seed + 1 if request.careful else request.seed
            self.request = replace(request, seconds=max(seconds_left, 1), seed=seed, careful=True)

    def _add(self, found: Comparison) -> None:
        trials, returned = self.total.trials + found.trials, self.total.returned + found.returned
        self.total = Comparison(trials, returned, found.difference, found.conditions)
