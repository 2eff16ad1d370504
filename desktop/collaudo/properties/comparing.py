"""Looks for an input on which two functions differ."""

import threading
import time
from collections.abc import Callable
from pathlib import Path

from msgspec.structs import replace

from collaudo.base.errors import CollaudoError
from collaudo.base.files import read_source
from collaudo.base.language import tr
from collaudo.properties.messages import Compare, Searched
from collaudo.properties.results import DOES_NOT_FINISH, Comparison, Conduct, Side
from collaudo.sandbox import Breach, Cause, Limits, Workers, workers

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
        (str(left.path.absolute()), left.name), (str(right.path.absolute()), right.name), seconds
    )
    started, total = time.monotonic(), Comparison(0, 0)
    while True:
        last, breach = _search(request, stop, lambda: progress(time.monotonic() - started, seconds))
        if breach and not last:
            raise CollaudoError(tr("The two files could not be loaded. {cause}", cause=breach))
        assert last
        found = last.comparison
        total = Comparison(total.trials + found.trials, total.returned + found.returned, found.difference)
        if not breach or found.difference:
            return total
        if last.attempt and (last.is_small or breach.cause is not Cause.TIME):
            ending = DOES_NOT_FINISH if breach.cause is Cause.TIME else Conduct(str(breach))
            return replace(total, trials=total.trials + 1, difference=replace(last.attempt, right=ending))
        left_over = seconds - (time.monotonic() - started)
        if request.careful and left_over <= 0:
            if not total.trials:
                raise CollaudoError(tr("{name} could not be run. {cause}", name=left.name, cause=breach))
            return total
        # The same seed leads to the same death, this time with the input known. After that, try another.
        request = replace(
            request, seconds=max(left_over, 1), seed=request.seed + request.careful, careful=True
        )


def _search(
    request: Compare, stop: threading.Event | None, heard: Callable[[], None]
) -> tuple[Searched | None, Breach | None]:
    last = None
    with _workers().start("compare", request, limits=_LIMITS, stop=stop) as child:
        try:
            last = child.receive(Searched, _LOADING_SECONDS)
            for message in child.stream(Searched, _SILENT_SECONDS):
                last = message
                if not request.careful:
                    heard()
        except Breach as breach:
            return last, breach
    return last, None
