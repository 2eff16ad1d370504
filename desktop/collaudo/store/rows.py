"""Reading and writing records as rows: each record's table, and which of two versions of it is kept."""

from __future__ import annotations

from functools import cache
from typing import TYPE_CHECKING, NamedTuple, TypeVar

import msgspec
from msgspec.structs import astuple

from collaudo.store.records import Badge, Draft, ExamReport, Match, ProgressEvent, Work

if TYPE_CHECKING:
    from sqlite_utils import Database

Record = TypeVar("Record", Match, Work, Badge, ProgressEvent, ExamReport, Draft)


class _RecordTable(NamedTuple):
    name: str
    identity: str
    """The columns that, with the profile, make its primary key."""
    replace_when: str
    """In SQL, when a new row, `excluded`, replaces the stored row of the same identity.

    It never depends on which came first, so that profiles can be merged in any order.
    """


_TABLES: dict[type, _RecordTable] = {
    Match: _RecordTable("match", "id", "excluded.revision > revision"),
    Work: _RecordTable("work", "id", "true"),  # written only together with its match
    Badge: _RecordTable("badge", "kind, class_name, robot", "excluded.time < time"),
    ProgressEvent: _RecordTable("feat", "kind, subject", "excluded.time < time"),
    ExamReport: _RecordTable("report", "id", "false"),
    Draft: _RecordTable("draft", "name", "(excluded.time, excluded.text) > (time, text)"),
}
_JSON_COLUMNS = ("curve", "stars")


def select(
    db: Database,
    kind: type[Record],
    profile_key: str,
    where: str = "true",
    *values: object,
    order_by: str | None = None,
) -> list[Record]:
    """A profile's records of one kind, as in `select(db, Draft, "ada", "name = ?", "exam/lists")`."""
    rows = db.table(_TABLES[kind].name).rows_where(
        f"profile = ? AND {where}",
        [profile_key, *values],
        order_by=order_by,
        select=", ".join(kind.__struct_fields__),
    )
    records = []
    for row in rows:
        for column in _JSON_COLUMNS:
            if row.get(column) is not None:
                row[column] = msgspec.json.decode(row[column])
        records.append(msgspec.convert(row, kind))
    return records


def upsert(db: Database, profile_key: str, record: msgspec.Struct) -> bool:
    """Stores the record. Returns False if the stored version of it was kept instead."""
    values = [
        msgspec.json.encode(value).decode() if isinstance(value, tuple) else value
        for value in astuple(record)
    ]
    return db.execute(_upsert_sql(type(record)), [profile_key, *values]).rowcount > 0


@cache
def _upsert_sql(kind: type[msgspec.Struct]) -> str:
    """sqlite-utils' own `upsert` takes no condition."""
    table, fields = _TABLES[kind], kind.__struct_fields__
    columns = ["profile", *fields]
    placeholders = ", ".join("?" for _ in columns)
    changes = ", ".join(f"{name} = excluded.{name}" for name in fields)
    return (
        f"INSERT INTO {table.name} ({', '.join(columns)}) VALUES ({placeholders}) "
        f"ON CONFLICT (profile, {table.identity}) DO UPDATE SET {changes} WHERE {table.replace_when}"
    )
