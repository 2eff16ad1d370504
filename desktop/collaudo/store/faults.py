"""The messages for a database that is damaged, too new, locked, or on a full or read-only disk."""

import sqlite3
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

import msgspec

from collaudo.base.errors import CollaudoError
from collaudo.base.language import phrase, tr

DAMAGED = phrase(
    "{path} is damaged, and has been left as it was. Put back a copy of it, or move it away to start afresh."
)
NEWER = phrase(
    "{path} was written by a newer Collaudo, and has been left as it was. Update Collaudo to open it."
)
_LOCKED = phrase("{path} is locked by another program. Close that program and try again.")
_FULL = phrase(
    "{path} cannot be saved: the disk is full or cannot be reached. Free some space and try again."
)
_FORBIDDEN = phrase("{path} cannot be opened for saving. Check that you may write in its folder.")
_FAULTS = {
    sqlite3.SQLITE_CORRUPT: DAMAGED,
    sqlite3.SQLITE_NOTADB: DAMAGED,
    sqlite3.SQLITE_ERROR: DAMAGED,  # a table or a column is missing
    sqlite3.SQLITE_BUSY: _LOCKED,
    sqlite3.SQLITE_FULL: _FULL,
    sqlite3.SQLITE_IOERR: _FULL,
    sqlite3.SQLITE_READONLY: _FORBIDDEN,
    sqlite3.SQLITE_CANTOPEN: _FORBIDDEN,
    sqlite3.SQLITE_PERM: _FORBIDDEN,
}


@contextmanager
def explained(path: Path) -> Iterator[None]:
    """Raises a fault of the disk or of the file at `path` as `CollaudoError`. Our own bugs pass through."""
    try:
        yield
    except sqlite3.DatabaseError as error:
        # Text that is not UTF-8 is reported by Python, without a code of SQLite's.
        undecodable = isinstance(error, sqlite3.OperationalError) and not hasattr(error, "sqlite_errorcode")
        fault = DAMAGED if undecodable else _FAULTS.get(getattr(error, "sqlite_errorcode", 0) & 0xFF)
        if fault is None:
            raise
        raise CollaudoError(tr(fault, path=path)) from error
    except msgspec.DecodeError as error:
        raise CollaudoError(tr(DAMAGED, path=path)) from error
    except UnicodeEncodeError as error:
        raise CollaudoError(
            tr("A name or a text that is not valid Unicode cannot be saved in {path}.", path=path)
        ) from error
    except OSError as error:
        raise CollaudoError(
            tr("{path} cannot be written: {cause}.", path=path, cause=error.strerror)
        ) from error
