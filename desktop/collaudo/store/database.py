"""Opening, checking and migrating an SQLite file of any `Schema`, one transaction at a time."""

from __future__ import annotations

import sqlite3
from collections.abc import Callable, Iterator, Sequence
from contextlib import closing, contextmanager
from pathlib import Path
from typing import TYPE_CHECKING, NamedTuple

from collaudo.base.errors import CollaudoError
from collaudo.base.language import tr
from collaudo.store.faults import DAMAGED, NEWER, explained
from collaudo.store.loading import database_class

if TYPE_CHECKING:
    import sqlite_utils

LOCK_WAIT_SECONDS = 3.0


class Schema(NamedTuple):
    """One kind of database file."""

    application_id: int
    """Written into the file's header, so that no other kind of database is mistaken for it."""
    migrations: Sequence[Callable[[sqlite_utils.Database], None]]
    """The steps from an empty file to today's tables. A release only ever appends one.

    The file's `user_version` counts the steps that it has had. sqlite-utils' own `Migrations` would keep
    that in an extra table, which a released Collaudo does not read, and so could not refuse a newer file.
    """
    tables: frozenset[str]
    """The tables that exist after the last migration."""


class DatabaseFile:
    """Each transaction has a connection of its own, so any thread may start one.

        with DatabaseFile(path, schema).writing() as db:
            db.table("mark").insert({"student": "Ada", "score": 7})

    The journal is SQLite's default, the rollback journal, because WAL breaks on network homes.
    """

    def __init__(self, path: Path, schema: Schema) -> None:
        self.path = path
        self._schema = schema
        self._passed_quick_check = False

    @contextmanager
    def reading(self) -> Iterator[sqlite_utils.Database]:
        """A missing file reads as an empty database, and is not created."""
        with explained(self.path), self._connect(self.path if self.path.exists() else ":memory:") as db:
            db.begin()
            if self._version(db) < len(self._schema.migrations):
                db.rollback()
                self._begin_writing(db)
                db.commit()
                db.begin()
            self._check_tables(db)
            yield db

    @contextmanager
    def writing(self) -> Iterator[sqlite_utils.Database]:
        """All that the block writes is saved when it ends, or none of it if it raises."""
        with explained(self.path):
            self.path.parent.mkdir(parents=True, exist_ok=True)
            with self._connect(self.path) as db:
                self._begin_writing(db)
                self._check_tables(db)
                yield db
                db.commit()

    @contextmanager
    def _connect(self, target: Path | str) -> Iterator[sqlite_utils.Database]:
        with closing(sqlite3.connect(target, timeout=LOCK_WAIT_SECONDS, isolation_level=None)) as connection:
            # A plugin is code from any installed package, which could change every connection.
            yield database_class()(connection, execute_plugins=False, recursive_triggers=False)

    def _begin_writing(self, db: sqlite_utils.Database) -> None:
        """Takes the write lock, and applies in that transaction the migrations that the file lacks."""
        db.execute("BEGIN IMMEDIATE")
        version = self._version(db)
        if version and not self._passed_quick_check:
            # Writing into a damaged file would spoil what can still be rescued from it.
            if db.execute("PRAGMA quick_check(1)").fetchone()[0] != "ok":
                raise CollaudoError(tr(DAMAGED, path=self.path))
            self._passed_quick_check = True
        for number, migrate in enumerate(self._schema.migrations[version:], start=version + 1):
            migrate(db)
            db.execute(f"PRAGMA application_id = {self._schema.application_id}")
            db.execute(f"PRAGMA user_version = {number}")

    def _version(self, db: sqlite_utils.Database) -> int:
        """How many migrations the file has had. A newer file, or one of another kind, is refused."""
        version: int = db.execute("PRAGMA user_version").fetchone()[0]
        if version > len(self._schema.migrations):
            raise CollaudoError(tr(NEWER, path=self.path))
        is_ours = db.execute("PRAGMA application_id").fetchone()[0] == self._schema.application_id
        if not is_ours and db.execute("SELECT 1 FROM sqlite_master").fetchone():
            raise CollaudoError(tr(DAMAGED, path=self.path))
        return version

    def _check_tables(self, db: sqlite_utils.Database) -> None:
        """sqlite-utils reads a missing table as empty and creates it on a write, which would hide a loss."""
        if not self._schema.tables.issubset(db.table_names()):
            raise CollaudoError(tr(DAMAGED, path=self.path))
