"""Notices when the files of a suite are saved."""

import os
import threading
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from pathlib import Path

_POLL_SECONDS = 0.004
_POLLS_PER_SURVEY = 60
_MAX_NEIGHBOURS = 500

Stamp = tuple[int, int, int] | None


def _stamp(path: Path) -> Stamp:
    try:
        status = os.stat(path)
    except OSError:
        return None
    return status.st_mtime_ns, status.st_size, status.st_ino


def _neighbours(files: list[Path]) -> dict[Path, Stamp]:
    found: list[Path] = []
    for folder in {file.parent for file in files}:
        with suppress(OSError):
            found += sorted(folder.glob("*.py"))[:_MAX_NEIGHBOURS]
    return {path: _stamp(path) for path in found if path not in files}


@contextmanager
def saves(files: list[Path]) -> Iterator[threading.Event]:
    """An event that is set when one of `files` is saved or, a little later, a Python file beside it."""
    saved, finished = threading.Event(), threading.Event()

    def watch(known: list[Stamp], beside: dict[Path, Stamp]) -> None:
        polls = unfinished = 0
        while not finished.wait(_POLL_SECONDS):
            polls, now = polls + 1, list(map(_stamp, files))
            # An editor empties or removes a file before it writes it, so that alone is no save yet.
            unfinished = 0 if all(stamp and stamp[1] for stamp in now) else unfinished + 1
            if 0 < unfinished < _POLLS_PER_SURVEY:
                continue
            surveyed = beside if polls % _POLLS_PER_SURVEY else _neighbours(files)
            if (now, surveyed) != (known, beside):
                known, beside = now, surveyed
                saved.set()

    watcher = threading.Thread(target=watch, args=(list(map(_stamp, files)), _neighbours(files)), daemon=True)
    watcher.start()
    try:
        yield saved
    finally:
        finished.set()
