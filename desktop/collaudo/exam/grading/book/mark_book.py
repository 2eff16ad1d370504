"""Reading and saving the mark book's database. Each method is one transaction, and any thread may call it."""

from __future__ import annotations

import os
from collections.abc import Collection, Iterable
from pathlib import Path
from typing import TYPE_CHECKING, NamedTuple

import msgspec

from collaudo.exam.grading.book.contents import BookContents
from collaudo.exam.grading.book.kept_files import KeptFiles, checksum
from collaudo.exam.grading.book.records import (
    BookEdit,
    BookRow,
    Decision,
    DecisionSubject,
    GradingRun,
    SetSummary,
)
from collaudo.exam.grading.book.schema import BOOK_SCHEMA
from collaudo.exam.grading.download import BOOK_FILE
from collaudo.exam.results import ExamResult
from collaudo.store.database import DatabaseFile

if TYPE_CHECKING:
    from sqlite_utils import Database

_ROW = msgspec.json.Decoder(BookRow)
_DECISION: msgspec.json.Decoder[Decision] = msgspec.json.Decoder(Decision)
_RESULT: msgspec.json.Decoder[ExamResult | None] = msgspec.json.Decoder(ExamResult | None)
_CHECKSUMS = msgspec.json.Decoder(dict[str, str | None])


class GradedAnswer(NamedTuple):
    row: BookRow
    result: ExamResult | None  # None for an imported row
    report: str  # without its ending, which depends on the teacher's decisions
    files: KeptFiles


class MarkBook:
    def __init__(self, folder: Path) -> None:
        self.folder = folder
        self._file = DatabaseFile(folder / BOOK_FILE, BOOK_SCHEMA)

    def exists(self) -> bool:
        return os.path.exists(self._file.path)

    def contents(self) -> BookContents:
        with self._file.reading() as db:
            heading = {each["name"]: each["record"] for each in db.table("heading").rows}
            contents = BookContents(
                msgspec.json.decode(heading.get("set", "{}"), type=SetSummary),
                msgspec.json.decode(heading.get("run", "{}"), type=GradingRun),
                (_ROW.decode(each["record"]) for each in db.table("student").rows),
            )
            contents.apply(
                {
                    DecisionSubject(each["student"], each["about"]): _DECISION.decode(each["record"])
                    for each in db.table("decision").rows
                }
            )
        return contents

    def result(self, key: str) -> ExamResult | None:
        with self._file.reading() as db:
            found = db.table("result").rows_where("student = ?", [key], select="result")
            return next((_RESULT.decode(each["result"]) for each in found), None)

    def reports(self, keys: Iterable[str]) -> dict[str, str]:
        with self._file.reading() as db:
            found = db.query(
                "SELECT student, report FROM result WHERE student IN (SELECT value FROM json_each(?))",
                [_json(list(keys))],
            )
            return {each["student"]: each["report"].decode() for each in found}

    def files(self, key: str) -> KeptFiles:
        return self.files_of([key]).get(key, {})

    def files_of(self, keys: Iterable[str]) -> dict[str, KeptFiles]:
        with self._file.reading() as db:
            found = db.query(
                "SELECT student, files FROM result WHERE student IN (SELECT value FROM json_each(?))",
                [_json(list(keys))],
            )
            listed = {each["student"]: _CHECKSUMS.decode(each["files"]) for each in found}
            found = db.query(
                "SELECT checksum, data FROM content WHERE checksum IN (SELECT value FROM json_each(?))",
                [_json([each for files in listed.values() for each in files.values()])],
            )
            data = {each["checksum"]: each["data"] for each in found}
        return {key: {path: data.get(each) for path, each in files.items()} for key, files in listed.items()}

    def save(
        self,
        *,
        summary: SetSummary | None = None,
        run: GradingRun | None = None,
        answers: Collection[GradedAnswer] = (),
        rows: Iterable[BookRow] = (),
        deleted: Iterable[str] = (),
        edit: BookEdit | None = None,
    ) -> None:
        """Saves all that is given, or none of it. `rows` keep the results and files that they have."""
        with self._file.writing() as db:
            for name, record in ("set", summary), ("run", run):
                if record:
                    db.table("heading").insert({"name": name, "record": _json(record)}, replace=True)
            every_row = [*rows, *(answer.row for answer in answers)]
            _put(db, "student", [(row.key, _json(row)) for row in every_row])
            _save_results(db, answers)
            for key in deleted:
                for table in "student", "result", "decision":
                    db.table(table).delete_where("student = ?", [key])
            decisions = (edit or {}).items()
            _put(db, "decision", [(*subject, _json(made)) for subject, made in decisions if made is not None])
            for subject in (subject for subject, made in decisions if made is None):
                db.table("decision").delete_where("student = ? AND about = ?", subject)


def _save_results(db: Database, answers: Iterable[GradedAnswer]) -> None:
    results, contents = [], dict[str | None, bytes]()
    for row, result, report, files in answers:
        checksums = {path: None if data is None else checksum(data) for path, data in files.items()}
        contents |= {checksums[path]: data for path, data in files.items() if data is not None}
        results.append((row.key, _json(result), report.encode(errors="backslashreplace"), _json(checksums)))
    _put(db, "result", results)
    db.conn.executemany("INSERT OR IGNORE INTO content VALUES (?, ?)", contents.items())


def _put(db: Database, table: str, rows: Collection[tuple[str | bytes, ...]]) -> None:
    """sqlite-utils' `insert_all` inspects the table at each call, which costs more than grading an answer."""
    if rows:
        places = ", ".join("?" for _ in next(iter(rows)))
        db.conn.executemany(f"INSERT OR REPLACE INTO {table} VALUES ({places})", rows)


def _json(record: object) -> str:
    return msgspec.json.encode(record).decode()
