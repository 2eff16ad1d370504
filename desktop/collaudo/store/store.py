"""Every query and update of `collaudo.db`: profiles, matches, badges, exam reports and drafts."""

from __future__ import annotations

import hashlib
import re
import time
from collections.abc import Callable, Iterable
from pathlib import Path
from typing import TYPE_CHECKING, NamedTuple

import msgspec
from msgspec.structs import replace

from collaudo.base.errors import CollaudoError
from collaudo.base.files import write_file
from collaudo.base.folders import data_folder
from collaudo.base.language import tr
from collaudo.store.database import DatabaseFile
from collaudo.store.names import login_name, name_key, tidy_name
from collaudo.store.records import (
    Badge,
    Draft,
    Dump,
    EventKind,
    ExamReport,
    Match,
    MatchOutcome,
    ProgressEvent,
    Work,
)
from collaudo.store.rows import Record, select, upsert
from collaudo.store.schema import PROFILES_SCHEMA

if TYPE_CHECKING:
    from sqlite_utils import Database

FILE_NAME = "collaudo.db"
_OLDER = "older-drafts"
"""The folder that keeps the losing version when a draft was changed in two places.

That version is also stored as a draft whose name starts with this, so that it is exported too.
"""


class Merged(NamedTuple):
    name: str
    news: int
    """How many records were new or newer."""
    older_drafts: list[Path]
    """Where a draft was on both PCs, the newer is used and the other is kept in one of these files."""


class Store:
    """Each method is one transaction, may wait for the disk, and raises `CollaudoError` for its faults.

    A profile comes into being when something is first saved for it.
    """

    def __init__(self, folder: Path | None = None) -> None:
        self.folder = folder or data_folder()
        self._database = DatabaseFile(self.folder / FILE_NAME, PROFILES_SCHEMA)
        self._drafts_seen: set[int] = set()
        self.on_draft_conflict: Callable[[Path], object] = lambda path: None
        """Told, on the thread that saves, where another window's version of a draft has been kept."""

    def profiles(self) -> list[str]:
        with self._database.reading() as db:
            return [row["name"] for row in db.table("profile").rows_where(order_by="profile")]

    def spelling(self, name: str) -> str:
        """The name of a profile that must exist, as it was first spelt."""
        known = {name_key(each): each for each in self.profiles()}
        if name_key(name) in known:
            return known[name_key(name)]
        missing = tr("There is no profile called {name} in {folder}.", name=name, folder=self.folder)
        way_out = tr("Choose one of: {names}.", names=", ".join(known.values()))
        raise CollaudoError(f"{missing} {way_out}" if known else missing)

    def use_profile(self, name: str) -> str:
        """Create the profile if need be, remember it as the last one used, and give its spelling."""
        with self._database.writing() as db:
            _ensure_profile(db, name)
            spelling = _spelling(db, name)
            db.table("choice").insert({"name": "profile", "value": spelling}, replace=True)
            return spelling

    def last_profile(self) -> str:
        with self._database.reading() as db:
            rows = list(db.table("choice").rows_where("name = 'profile'"))
        return rows[0]["value"] if rows else login_name()

    def save_match(
        self,
        profile: str,
        match: Match,
        work: Work,
        badges: Iterable[Badge] = (),
        events: Iterable[ProgressEvent] = (),
    ) -> None:
        """Saves a match with its tests and all that it earned. One stored as ended never changes again."""
        with self._database.writing() as db:
            key = _ensure_profile(db, profile)
            if select(db, Match, key, "id = ? AND outcome != 'open'", match.id):
                return
            if upsert(db, key, match):
                upsert(db, key, work)
            for badge in badges:
                upsert(db, key, badge)
            for event in events:
                upsert(db, key, event)

    def matches(self, profile: str) -> list[Match]:
        """Newest first."""
        return self._read(Match, profile, order_by="opened DESC, id")

    def open_matches(self, profile: str) -> list[Match]:
        """Those with a clock first."""
        return self._read(Match, profile, "outcome = 'open'", order_by="deadline IS NULL, opened DESC")

    def running_matches(self, now: float) -> list[tuple[str, str]]:
        """The path and the digest of each module on which any profile's clock is running."""
        if not self._database.path.exists():
            return []  # Commands ask this on every run, and need not load sqlite-utils for it.
        with self._database.reading() as db:
            rows = db.table("match").rows_where("outcome = 'open' AND deadline > ?", [now])
            return [(row["module"], row["digest"]) for row in rows]

    def work(self, profile: str, match_id: str) -> Work:
        return next(iter(self._read(Work, profile, "id = ?", match_id)), Work(id=match_id))

    def badges(self, profile: str) -> list[Badge]:
        return self._read(Badge, profile, order_by="time, kind")

    def record_event(self, profile: str, kind: EventKind, subject: str) -> None:
        self._write(profile, ProgressEvent(kind, subject, time.time()))

    def events(self, profile: str, kind: EventKind | None = None) -> list[ProgressEvent]:
        return self._read(ProgressEvent, profile, "kind = coalesce(?, kind)", kind, order_by="time")

    def add_report(self, profile: str, report: ExamReport) -> None:
        self._write(profile, report)

    def reports(self, profile: str, exam_set: str | None = None) -> list[ExamReport]:
        """Oldest first."""
        return self._read(
            ExamReport, profile, "exam_set = coalesce(?, exam_set)", exam_set, order_by="time, id"
        )

    def save_draft(self, profile: str, name: str, text: str) -> None:
        """If another window has changed the draft meanwhile, its version is first kept in a file."""
        with self._database.writing() as db:
            key, moment = _ensure_profile(db, profile), time.time()
            for stored in select(db, Draft, key, "name = ?", name):
                # The clock of the PC that an imported draft came from may have been ahead.
                moment = max(moment, stored.time + 0.001)
                if stored.text != text and hash((key, name, stored.text)) not in self._drafts_seen:
                    self.on_draft_conflict(self._set_aside(db, profile, stored))
            self._drafts_seen.add(hash((key, name, text)))
            upsert(db, key, Draft(name, text, moment))

    def draft(self, profile: str, name: str) -> str | None:
        for draft in self._read(Draft, profile, "name = ?", name):
            self._drafts_seen.add(hash((name_key(profile), name, draft.text)))
            return draft.text
        return None

    def dump(self, profile: str, *, works: bool = True) -> Dump:
        key = name_key(profile)
        with self._database.reading() as db:
            return Dump(
                name=_spelling(db, profile),
                matches=[_as_exported(match) for match in select(db, Match, key, order_by="id")],
                works=select(db, Work, key, order_by="id") if works else [],
                badges=select(db, Badge, key, order_by="kind, class_name, robot"),
                feats=select(db, ProgressEvent, key, order_by="kind, subject"),
                reports=select(db, ExamReport, key, order_by="id"),
                drafts=select(db, Draft, key, order_by="name"),
            )

    def merge(self, dump: Dump) -> Merged:
        """Add a dump to the profile of its name. Doing so again, or in another order, is harmless."""
        works = {work.id: work for work in dump.works}
        with self._database.writing() as db:
            key = _ensure_profile(db, dump.name)
            news = [match for match in dump.matches if upsert(db, key, _as_exported(match))]
            for match in news:
                upsert(db, key, works.get(match.id, Work(id=match.id)))
            older = _losing_drafts(select(db, Draft, key), dump.drafts)
            others = (*dump.badges, *dump.feats, *dump.reports, *dump.drafts)
            count = len(news) + sum(upsert(db, key, record) for record in others)
            files = {self._set_aside(db, dump.name, draft) for draft in older}
            return Merged(_spelling(db, dump.name), count, sorted(files))

    def _set_aside(self, db: Database, profile: str, draft: Draft) -> Path:
        """Keeps the losing version of a draft, as a record and as a file. Returns the file."""
        digest = hashlib.sha256(draft.text.encode()).hexdigest()[:12]
        name = draft.name.removeprefix(f"{_OLDER}/{digest}/")
        upsert(db, name_key(profile), replace(draft, name=f"{_OLDER}/{digest}/{name}"))
        words = re.findall(r"\w+", f"{profile[:20]} {name[-30:]}")
        path = self.folder / _OLDER / f"{'-'.join([*words, digest])}.txt"
        write_file(path, draft.text)
        return path

    def _read(
        self,
        kind: type[Record],
        profile: str,
        where: str = "true",
        *values: object,
        order_by: str | None = None,
    ) -> list[Record]:
        if not self._database.path.exists():
            return []
        with self._database.reading() as db:
            return select(db, kind, name_key(profile), where, *values, order_by=order_by)

    def _write(self, profile: str, record: msgspec.Struct) -> None:
        with self._database.writing() as db:
            upsert(db, _ensure_profile(db, profile), record)


def _losing_drafts(stored: list[Draft], imported: list[Draft]) -> list[Draft]:
    """The older version of each draft that differs between the two, and those set aside on the other PC."""
    stored_by_name = {draft.name: draft for draft in stored}
    losing = []
    for draft in imported:
        own = stored_by_name.get(draft.name)
        if own and own.text != draft.text:
            losing.append(min(own, draft, key=lambda each: (each.time, each.text)))
        elif not own and draft.name.startswith(_OLDER):
            losing.append(draft)
    return losing


def _as_exported(match: Match) -> Match:
    """Marks an open match as open elsewhere: on another PC it can be read, but not resumed or penalised."""
    return replace(match, outcome=MatchOutcome.ELSEWHERE) if match.outcome is MatchOutcome.OPEN else match


def _ensure_profile(db: Database, name: str) -> str:
    """Creates the profile if it is new, and returns the key under which its records are stored."""
    key = name_key(name)
    if not db.table("profile").count_where("profile = ?", [key]):
        db.table("profile").insert({"profile": key, "name": tidy_name(name)})
    return key


def _spelling(db: Database, name: str) -> str:
    rows = list(db.table("profile").rows_where("profile = ?", [name_key(name)]))
    return rows[0]["name"] if rows else tidy_name(name)
