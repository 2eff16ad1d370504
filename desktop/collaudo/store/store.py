"""Everything that is saved for the users of one data folder."""

import hashlib
import re
import time
from collections.abc import Callable, Iterable
from functools import cache
from pathlib import Path
from sqlite3 import Connection
from typing import NamedTuple, TypeVar

import msgspec
from msgspec.structs import astuple, replace

from collaudo.base.errors import CollaudoError
from collaudo.base.files import write_file
from collaudo.base.folders import data_folder
from collaudo.base.language import tr
from collaudo.store.database import Database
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

FILE_NAME = "collaudo.db"
_OLDER = "older-drafts"
"""The folder for versions of drafts that were replaced unseen, and the start of their names as records."""

Record = TypeVar("Record", Match, Work, Badge, ProgressEvent, ExamReport, Draft)
TABLES = {
    Match: "match",
    Work: "work",
    Badge: "badge",
    ProgressEvent: "feat",
    ExamReport: "report",
    Draft: "draft",
}

# Each record's identity, and when it replaces one with the same: never by the order in which they arrive.
_CONFLICTS: dict[type, tuple[str, str]] = {
    Match: ("id", "excluded.revision > revision"),
    Work: ("id", "true"),  # written only together with its match
    Badge: ("kind, class_name, robot", "excluded.time < time"),
    ProgressEvent: ("kind, subject", "excluded.time < time"),
    ExamReport: ("id", "false"),
    Draft: ("name", "(excluded.time, excluded.text) > (time, text)"),
}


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
        self._database = Database(self.folder / FILE_NAME)
        self._drafts_seen: set[int] = set()
        self.on_draft_conflict: Callable[[Path], object] = lambda path: None
        """Told, on the thread that saves, where another window's version of a draft has been kept."""

    def profiles(self) -> list[str]:
        with self._database.reading() as db:
            return [name for (name,) in db.execute("SELECT name FROM profile ORDER BY profile")]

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
            _enrol(db, name)
            db.execute("REPLACE INTO choice VALUES ('profile', ?)", [_spelling(db, name)])
            return _spelling(db, name)

    def last_profile(self) -> str:
        with self._database.reading() as db:
            row = db.execute("SELECT value FROM choice WHERE name = 'profile'").fetchone()
        return row[0] if row else login_name()

    def save_match(
        self,
        profile: str,
        match: Match,
        work: Work,
        badges: Iterable[Badge] = (),
        feats: Iterable[ProgressEvent] = (),
    ) -> None:
        """A match with all that it has earned, or nothing. A match that has ended never changes again."""
        with self._database.writing() as db:
            key = _enrol(db, profile)
            if _select(db, Match, key, "id = ? AND outcome != 'open'", match.id):
                return
            if _put(db, key, match):
                _put(db, key, work)
            for badge in badges:
                _put(db, key, badge)
            for feat in feats:
                _put(db, key, feat)

    def matches(self, profile: str) -> list[Match]:
        """Newest first."""
        return self._read(Match, profile, "true ORDER BY opened DESC, id")

    def open_matches(self, profile: str) -> list[Match]:
        """Those with a clock first."""
        return self._read(Match, profile, "outcome = 'open' ORDER BY deadline IS NULL, opened DESC")

    def is_match_running(self, digest: str, now: float) -> bool:
        """Whether any profile's clock is running on the module with this digest."""
        query = "SELECT 1 FROM match WHERE outcome = 'open' AND digest = ? AND deadline > ?"
        with self._database.reading() as db:
            return db.execute(query, [digest, now]).fetchone() is not None

    def work(self, profile: str, match_id: str) -> Work:
        return next(iter(self._read(Work, profile, "id = ?", match_id)), Work(id=match_id))

    def badges(self, profile: str) -> list[Badge]:
        return self._read(Badge, profile, "true ORDER BY time, kind")

    def record_feat(self, profile: str, kind: EventKind, subject: str) -> None:
        self._write(profile, ProgressEvent(kind, subject, time.time()))

    def feats(self, profile: str) -> list[ProgressEvent]:
        return self._read(ProgressEvent, profile, "true ORDER BY time")

    def add_report(self, profile: str, report: ExamReport) -> None:
        self._write(profile, report)

    def reports(self, profile: str, exam_set: str | None = None) -> list[ExamReport]:
        """Oldest first."""
        return self._read(ExamReport, profile, "exam_set = coalesce(?, exam_set) ORDER BY time, id", exam_set)

    def save_draft(self, profile: str, name: str, text: str) -> None:
        """A version that this store has neither read nor written is set aside before it is replaced."""
        with self._database.writing() as db:
            key, moment = _enrol(db, profile), time.time()
            for stored in _select(db, Draft, key, "name = ?", name):
                # The clock of the PC that an imported draft came from may have been ahead.
                moment = max(moment, stored.time + 0.001)
                if stored.text != text and hash((key, name, stored.text)) not in self._drafts_seen:
                    self.on_draft_conflict(self._set_aside(db, profile, stored))
            self._drafts_seen.add(hash((key, name, text)))
            _put(db, key, Draft(name, text, moment))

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
                matches=[_as_guest(match) for match in _select(db, Match, key, "true ORDER BY id")],
                works=_select(db, Work, key, "true ORDER BY id") if works else [],
                badges=_select(db, Badge, key, "true ORDER BY kind, class_name, robot"),
                feats=_select(db, ProgressEvent, key, "true ORDER BY kind, subject"),
                reports=_select(db, ExamReport, key, "true ORDER BY id"),
                drafts=_select(db, Draft, key, "true ORDER BY name"),
            )

    def merge(self, dump: Dump) -> Merged:
        """Add a dump to the profile of its name. Doing so again, or in another order, is harmless."""
        works = {work.id: work for work in dump.works}
        with self._database.writing() as db:
            key = _enrol(db, dump.name)
            news = [match for match in dump.matches if _put(db, key, _as_guest(match))]
            for match in news:
                _put(db, key, works.get(match.id, Work(id=match.id)))
            here = {draft.name: draft for draft in _select(db, Draft, key, "true")}
            older = []
            for draft in dump.drafts:
                if (own := here.get(draft.name)) and own.text != draft.text:
                    older.append(min(own, draft, key=lambda each: (each.time, each.text)))
                elif not own and draft.name.startswith(_OLDER):
                    older.append(draft)
            others = (*dump.badges, *dump.feats, *dump.reports, *dump.drafts)
            count = len(news) + sum(_put(db, key, record) for record in others)
            files = {self._set_aside(db, dump.name, draft) for draft in older}
            return Merged(_spelling(db, dump.name), count, sorted(files))

    def _set_aside(self, db: Connection, profile: str, draft: Draft) -> Path:
        """Keep a version of a draft as a file that its owner can find, and as a record that travels."""
        digest = hashlib.sha256(draft.text.encode()).hexdigest()[:12]
        name = draft.name.removeprefix(f"{_OLDER}/{digest}/")
        _put(db, name_key(profile), replace(draft, name=f"{_OLDER}/{digest}/{name}"))
        words = re.findall(r"\w+", f"{profile[:20]} {name[-30:]}")
        path = self.folder / _OLDER / f"{'-'.join([*words, digest])}.txt"
        write_file(path, draft.text)
        return path

    def _read(self, kind: type[Record], profile: str, where: str, *values: object) -> list[Record]:
        with self._database.reading() as db:
            return _select(db, kind, name_key(profile), where, *values)

    def _write(self, profile: str, record: msgspec.Struct) -> None:
        with self._database.writing() as db:
            _put(db, _enrol(db, profile), record)


def _as_guest(match: Match) -> Match:
    """An open match stays with its PC: a copy can be read, but neither resumed nor penalised."""
    return replace(match, outcome=MatchOutcome.ELSEWHERE) if match.outcome is MatchOutcome.OPEN else match


def _enrol(db: Connection, name: str) -> str:
    key = name_key(name)
    db.execute("INSERT OR IGNORE INTO profile VALUES (?, ?)", [key, tidy_name(name)])
    return key


def _spelling(db: Connection, name: str) -> str:
    row = db.execute("SELECT name FROM profile WHERE profile = ?", [name_key(name)]).fetchone()
    return row[0] if row else tidy_name(name)


def _select(db: Connection, kind: type[Record], key: str, where: str, *values: object) -> list[Record]:
    names = kind.__struct_fields__
    query = f"SELECT {', '.join(names)} FROM {TABLES[kind]} WHERE profile = ? AND {where}"
    records = []
    for row in db.execute(query, [key, *values]):
        fields = dict(zip(names, row, strict=True))
        if kind is Work:
            fields["curve"] = msgspec.json.decode(fields["curve"])
        records.append(msgspec.convert(fields, kind))
    return records


def _put(db: Connection, key: str, record: msgspec.Struct) -> bool:
    """Whether the record was new, or replaced the one with its identity."""
    values = [msgspec.json.encode(v).decode() if isinstance(v, tuple) else v for v in astuple(record)]
    return db.execute(_putting(type(record)), [key, *values]).rowcount > 0


@cache
def _putting(kind: type[msgspec.Struct]) -> str:
    names, (identity, replaces) = kind.__struct_fields__, _CONFLICTS[kind]
    changes = ", ".join(f"{name} = excluded.{name}" for name in names)
    return (
        f"INSERT INTO {TABLES[kind]} (profile, {', '.join(names)}) VALUES (?{', ?' * len(names)}) "
        f"ON CONFLICT (profile, {identity}) DO UPDATE SET {changes} WHERE {replaces}"
    )
