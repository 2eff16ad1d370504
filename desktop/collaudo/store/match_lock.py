"""The lock that keeps two windows from playing the same open match."""

import hashlib
import sqlite3
from contextlib import suppress
from pathlib import Path

from collaudo.store.faults import explained


class MatchLock:
    """An exclusive SQLite transaction on an empty file, which every system ends if the process dies."""

    def __init__(self, path: Path, connection: sqlite3.Connection) -> None:
        self._path = path
        self._connection = connection

    def release(self, *, for_good: bool = False) -> None:
        """`for_good` also deletes the lock's file, for a match that has ended."""
        self._connection.close()
        if for_good:
            with suppress(OSError):
                self._path.unlink()


def lock_match(folder: Path, match_id: str) -> MatchLock | None:
    """Locks the match for this window. Returns None if another window has it."""
    path = folder / "claims" / hashlib.sha256(match_id.encode()).hexdigest()[:32]
    with explained(folder):
        path.parent.mkdir(parents=True, exist_ok=True)
        connection = sqlite3.connect(path, timeout=0, isolation_level=None, check_same_thread=False)
        try:
            connection.execute("PRAGMA journal_mode = OFF")
            connection.execute("BEGIN EXCLUSIVE")
        except sqlite3.OperationalError as error:
            connection.close()
            if error.sqlite_errorcode != sqlite3.SQLITE_BUSY:
                raise
            return None
    return MatchLock(path, connection)
