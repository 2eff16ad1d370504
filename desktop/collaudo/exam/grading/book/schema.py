"""The tables of a mark book. To change them, append a migration: never edit one that was released."""

from __future__ import annotations

from typing import TYPE_CHECKING

from collaudo.store.database import Schema

if TYPE_CHECKING:
    from sqlite_utils import Database


def _create_first_tables(db: Database) -> None:
    """A `record` is the JSON of a class in `records.py`."""
    db.create_table("heading", {"name": str, "record": str}, pk="name")
    db.create_table("student", {"student": str, "record": str}, pk="student")
    db.create_table("decision", {"student": str, "about": str, "record": str}, pk=("student", "about"))
    # What is large stands apart, so that a class can be listed without reading it.
    db.create_table("result", {"student": str, "result": str, "report": bytes, "files": str}, pk="student")
    # A file that many students hand in is stored once.
    db.create_table("content", {"checksum": str, "data": bytes}, pk="checksum")


BOOK_SCHEMA = Schema(
    application_id=int.from_bytes(b"ColM"),
    migrations=[_create_first_tables],
    tables=frozenset({"heading", "student", "decision", "result", "content"}),
)
