"""Temporary folders that a later start clears away if Collaudo is killed before it can remove them."""

import os
import sys
import threading
import weakref
from contextlib import suppress
from functools import cache
from pathlib import Path
from tempfile import TemporaryDirectory, gettempdir

if sys.platform != "win32":
    import fcntl

_PREFIX = "collaudo-scratch-"


class Scratch(TemporaryDirectory[str]):
    """Holds a claim on its folder. The system drops the claim when the process ends, however it ends."""

    def __init__(self) -> None:
        while not self._make_and_claim():
            super().cleanup()
        _start_clearing()

    def _make_and_claim(self) -> bool:
        """Between the two steps, another Collaudo may take the folder for abandoned."""
        super().__init__(prefix=_PREFIX, ignore_cleanup_errors=True)
        try:
            self._drop_claim = weakref.finalize(self, os.close, _claim(self.name))
        except (FileNotFoundError, FileExistsError):
            return False
        return os.path.isdir(self.name)

    def cleanup(self) -> None:
        super().cleanup()
        self._drop_claim()


def _claim(folder: str, *, wait: bool = True) -> int:
    """Gives a descriptor to keep open. Without `wait`, a folder that is in use raises `OSError`."""
    if sys.platform == "win32":
        # Windows deletes this file when it is closed.
        return os.open(f"{folder}.in-use", os.O_CREAT | os.O_EXCL | os.O_TEMPORARY)
    descriptor = os.open(folder, os.O_RDONLY | os.O_DIRECTORY | os.O_NOFOLLOW)
    try:
        fcntl.flock(descriptor, fcntl.LOCK_EX | (0 if wait else fcntl.LOCK_NB))
    except OSError:
        # Some network disks have no locks. Nobody can claim a folder there, so nobody clears it away.
        if not wait:
            os.close(descriptor)
            raise
    return descriptor


@cache
def _start_clearing() -> None:
    threading.Thread(target=clear_abandoned_folders, name="clearing").start()


def clear_abandoned_folders() -> None:
    for folder in Path(gettempdir()).glob(f"{_PREFIX}*"):
        with suppress(OSError):  # it is in use, or somebody else's
            if _is_ours(folder):
                _clear_away(folder)


def _is_ours(folder: Path) -> bool:
    return folder.is_dir() and (sys.platform == "win32" or folder.lstat().st_uid == os.getuid())


def _clear_away(folder: Path) -> None:
    claim = _claim(str(folder), wait=False)
    try:
        # A temporary directory knows how to remove files that a test has made read-only.
        with Scratch() as dustbin:
            folder.rename(Path(dustbin, "abandoned"))
    finally:
        os.close(claim)
