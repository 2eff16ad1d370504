"""The tables of `collaudo.db`. To change them, append a migration: never edit one that was released."""

from __future__ import annotations

from typing import TYPE_CHECKING

from collaudo.store.database import Schema

if TYPE_CHECKING:
    from sqlite_utils import Database


def _create_first_tables(db: Database) -> None:
    """A table of records has the profile's key, and then a column for each field in `records.py`."""
    db.create_table("profile", {"profile": str, "name": str}, pk="profile", not_null=["name"])
    db.create_table("choice", {"name": str, "value": str}, pk="name", not_null=["value"])
    db.create_table(
        "match",
        {
            "profile": str,
            "id": str,
            "mode": str,
            "class_name": str,
            "robot": str,
            "module": str,
            "digest": str,
            "opened": float,
            "deadline": float,
            "ended": float,
            "outcome": str,
            "xp": int,
            "plays": int,
            "hints": int,
            "passed": int,
            "instructions": int,
            "robot_instructions": int,
            "total_instructions": int,
            "weak_mutants": int,
            "robot_weak_mutants": int,
            "total_weak_mutants": int,
            "revision": int,
        },
        pk=("profile", "id"),
    )
    # sqlite-utils has no call for an index with a WHERE.
    db.execute("CREATE INDEX open_match ON match (digest) WHERE outcome = 'open'")
    db.create_table(
        "work",
        {"profile": str, "id": str, "tests": str, "best_tests": str, "curve": str},
        pk=("profile", "id"),
    )
    db.create_table(
        "badge",
        {"profile": str, "kind": str, "class_name": str, "robot": str, "time": float},
        pk=("profile", "kind", "class_name", "robot"),
    )
    # This one holds the `ProgressEvent`s.
    db.create_table(
        "feat",
        {"profile": str, "kind": str, "subject": str, "time": float},
        pk=("profile", "kind", "subject"),
    )
    db.create_table(
        "report",
        {
            "profile": str,
            "id": str,
            "exam_set": str,
            "time": float,
            "score": float,
            "max_score": float,
            "text": str,
        },
        pk=("profile", "id"),
    )
    db.create_table(
        "draft", {"profile": str, "name": str, "text": str, "time": float}, pk=("profile", "name")
    )


def _add_stars(db: Database) -> None:
    """Earlier games get NULL for their stars, by which they are known and keep what they earned."""
    db.table("match").add_column("bugs", int, not_null_default=0)
    db.table("match").add_column("robot_bugs", int, not_null_default=0)
    db.table("match").add_column("stars", str)
    db.table("work").add_column("star_tests", str, not_null_default="")


PROFILES_SCHEMA = Schema(
    application_id=int.from_bytes(b"Coll"),
    migrations=[_create_first_tables, _add_stars],
    tables=frozenset({"profile", "choice", "match", "work", "badge", "feat", "report", "draft"}),
)
