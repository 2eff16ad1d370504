"""Transactions on the SQLite file, with the machine's faults turned into messages."""

import sqlite3
from collections.abc import Iterator
from contextlib import closing, contextmanager
from pathlib import Path

import msgspec

from collaudo.base.errors import CollaudoError
from collaudo.base.language import phrase, tr
from collaudo.store.schema import APPLICATION_ID, MIGRATIONS

LOCK_WAIT_SECONDS = 3.0

_DAMAGED = phrase(
    "{path} is damaged, and has been left as it was. Put back a copy of it, or move it away to start afresh."
)
_NEWER = phrase(
    "{path} was written by a newer Collaudo, and has been left as it was. Update Collaudo to open it."
)
_LOCKED = phrase("{path} is locked by another program. Close that program and try again.")
_FULL = phrase(
    "{path} cannot be saved: the disk is full or cannot be reached. Free some space and try again."
)
_FORBIDDEN = phrase("{path} cannot be opened for saving. Check that you may write in its folder.")
_FAULTS = {
    sqlite3.SQLITE_CORRUPT: _DAMAGED,
    sqlite3.SQLITE_NOTADB: _DAMAGED,
    sqlite3.SQLITE_ERROR: _DAMAGED,  # a table or a column is missing
    sqlite3.SQLITE_BUSY: _LOCKED,
    sqlite3.SQLITE_FULL: _FULL,
    sqlite3.SQLITE_IOERR: _FULL,
    sqlite3.SQLITE_READONLY: _FORBIDDEN,
    sqlite3.SQLITE_CANTOPEN: _FORBIDDEN,
    sqlite3.SQLITE_PERM: _FORBIDDEN,
}


@contextmanager
def explained(path: Path) -> Iterator[None]:
    """Turn what the disk or the file did wrong into a message, and let bugs through."""
    try:
        yield
    except sqlite3.DatabaseError as error:
        # Text that is not UTF-8 is reported by Python, without a code of SQLite's.
        undecodable = isinstance(error, sqlite3.OperationalError) and not hasattr(error, "sqlite_errorcode")
        fault = _DAMAGED if undecodable else _FAULTS.get(getattr(error, "sqlite_errorcode", 0) & 0xFF)
        if fault is None:
            raise
        raise CollaudoError(tr(fault, path=path)) from error
    except msgspec.DecodeError as error:
        raise CollaudoError(tr(_DAMAGED, path=path)) from error
    except UnicodeEncodeError as error:
        raise CollaudoError(
            tr("A name or a text that is not valid Unicode cannot be saved in {path}.", path=path)
        ) from error
    except OSError as error:
        raise CollaudoError(
            tr("{path} cannot be written: {cause}.", path=path, cause=error.strerror)
        ) from error


class Database:
    """Each transaction has a connection of its own, so any thread may start one.

    The journal is SQLite's default, the rollback journal, because WAL breaks on network homes.
    """

    def __init__(self, path: Path) -> None:
        self.path = path
        self._found_whole = False

    @contextmanager
    def reading(self) -> Iterator[sqlite3.Connection]:
        # Looking must not create anything: a missing file reads as an empty database.
        with explained(self.path), closing(self._connect(empty=not self.path.exists())) as connection:
            connection.execute("BEGIN")
            if self._version(connection) < len(MIGRATIONS):
                connection.execute("ROLLBACK")
                self._begin_writing(connection)
                connection.execute("COMMIT")
            yield connection

    @contextmanager
    def writing(self) -> Iterator[sqlite3.Connection]:
        with explained(self.path):
            self.path.parent.mkdir(parents=True, exist_ok=True)
            with closing(self._connect()) as connection:
                self._begin_writing(connection)
                yield connection
                connection.execute("COMMIT")

    def _connect(self, *, empty: bool = False) -> sqlite3.Connection:
        return sqlite3.connect(
            ":memory:" if empty else self.path, timeout=LOCK_WAIT_SECONDS, isolation_level=None
        )

    def _begin_writing(self, connection: sqlite3.Connection) -> None:
        connection.execute("BEGIN IMMEDIATE")
        version = self._version(connection)
        if version and not self._found_whole:
            # Writing into a damaged file would spoil what can still be rescued from it.
            if connection.execute("PRAGMA quick_check(1)").fetchone()[0] != "ok":
                raise CollaudoError(tr(_DAMAGED, path=self.path))
            self._found_whole = True
        for number, migration in enumerate(MIGRATIONS[version:], start=version + 1):
            for statement in migration:
                connection.execute(statement)
            connection.execute(f"PRAGMA application_id = {APPLICATION_ID}")
            connection.execute(f"PRAGMA user_version = {number}")

    def _version(self, connection: sqlite3.Connection) -> int:
        version: int = connection.execute("PRAGMA user_version").fetchone()[0]
        if version > len(MIGRATIONS):
            raise CollaudoError(tr(_NEWER, path=self.path))
        ours = connection.execute("PRAGMA application_id").fetchone()[0] == APPLICATION_ID
        if not ours and connection.execute("SELECT 1 FROM sqlite_master").fetchone():
            raise CollaudoError(tr(_DAMAGED, path=self.path))
        return version
