"""Notices when a module or its tests are saved, for `collaudo measure --watch`."""

import os
import threading
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from pathlib import Path

_POLL_SECONDS = 0.004
_POLLS_PER_FOLDER_SCAN = 60
_MAX_NEIGHBOURS = 500

Stamp = tuple[int, int, int] | None
"""A file's time, size and inode, one of which changes when it is saved. None if it is missing."""


def _stamp(path: Path) -> Stamp:
    try:
        status = os.stat(path)
    except OSError:
        return None
    return status.st_mtime_ns, status.st_size, status.st_ino


def _has_content(stamp: Stamp) -> bool:
    return stamp is not None and stamp[1] > 0


def _neighbours(files: list[Path]) -> dict[Path, Stamp]:
    found: list[Path] = []
    for folder in {file.parent for file in files}:
        with suppress(OSError):
            found += sorted(folder.glob("*.py"))[:_MAX_NEIGHBOURS]
    return {path: _stamp(path) for path in found if path not in files}


@contextmanager
def watch_for_saves(files: list[Path]) -> Iterator[threading.Event]:
    """Yields an event that is set when one of `files` is saved. A Python file beside them counts too."""
    saved, finished = threading.Event(), threading.Event()

    def watch(known: list[Stamp], beside: dict[Path, Stamp]) -> None:
        polls = polls_while_empty = 0
        while not finished.wait(_POLL_SECONDS):
            polls += 1
            now = list(map(_stamp, files))
            # An editor empties or removes a file before it writes it, so that alone is no save yet.
            polls_while_empty = 0 if all(map(_has_content, now)) else polls_while_empty + 1
            if 0 < polls_while_empty < _POLLS_PER_FOLDER_SCAN:
                continue
            beside_now = _neighbours(files) if polls % _POLLS_PER_FOLDER_SCAN == 0 else beside
            if (now, beside_now) != (known, beside):
                known, beside = now, beside_now
                saved.set()

    watcher = threading.Thread(target=watch, args=(list(map(_stamp, files)), _neighbours(files)), daemon=True)
    watcher.start()
    try:
        yield saved
    finally:
        finished.set()
