"""Notices when a project's files are saved, for `collaudo measure --watch`."""

import threading
from collections.abc import Callable, Iterable, Iterator
from contextlib import contextmanager
from time import monotonic

from collaudo.measure.project.version import DiskStamp, stamp_of

_POLL_SECONDS = 0.004
_LISTING_SECONDS = 0.25
_IDLE_FACTOR = 10
"""Looking takes at most a tenth of the time, however many files there are."""


def _is_emptied(before: DiskStamp, now: DiskStamp) -> bool:
    return bool(before and before[0]) and not (now and now[0])


@contextmanager
def watch_for_saves(
    list_code: Callable[[], Iterable[str]], list_data: Callable[[], Iterable[str]]
) -> Iterator[threading.Event]:
    """Yields an event that is set when a file changes, or when a file of code comes or goes."""
    saved, finished = threading.Event(), threading.Event()

    def watch(code: set[str], known: dict[str, DiskStamp]) -> None:
        listed_at = settled_at = monotonic()
        cost = 0.0
        while not finished.wait(max(_POLL_SECONDS, _IDLE_FACTOR * cost)):
            started = monotonic()
            now = {path: stamp_of(path) for path in known}
            # An editor empties or removes a file before it writes it, so that alone is no save yet.
            if (
                any(map(_is_emptied, known.values(), now.values()))
                and started < settled_at + _LISTING_SECONDS
            ):
                continue
            has_changed, settled_at = now != known, started
            if started > listed_at + _LISTING_SECONDS:
                earlier, code, listed_at = code, set(list_code()), started
                has_changed = has_changed or code != earlier
                now |= {path: stamp_of(path) for path in {*code, *list_data()} - now.keys()}
            known, cost = now, monotonic() - started
            if has_changed:
                saved.set()

    code = set(list_code())
    threading.Thread(target=watch, args=(code, {path: stamp_of(path) for path in code}), daemon=True).start()
    try:
        yield saved
    finally:
        finished.set()
