"""Everything that is saved for the users of one data folder."""

import hashlib
import re
import time
from collections.abc import Callable, Iterable
from pathlib import Path
from sqlite3 import Connection
from typing import TypeVar

import msgspec
from msgspec.structs import astuple, replace

from collaudo.base.errors import CollaudoError
from collaudo.base.files import write_file
from collaudo.base.folders import data_folder
from collaudo.base.language import tr
from collaudo.store.database import Database
from collaudo.store.names import login_name, name_key, tidy_name
from collaudo.store.records import (
    DUMP_VERSION,
    Badge,
    Draft,
    Dump,
    Feat,
    FeatKind,
    Match,
    Outcome,
    Report,
    Work,
)

FILE_NAME = "collaudo.db"

Record = TypeVar("Record", Match, Work, Badge, Feat, Report, Draft)

# Each record's identity, and when it replaces one with the same: never by the order in which they arrive.
_CONFLICTS: dict[type, tuple[str, str]] = {
    Match: ("id", "excluded.revision > revision"),
    Work: ("id", "true"),  # written only together with its match
    Badge: ("kind, class_name, robot", "excluded.time < time"),
    Feat: ("kind, subject", "excluded.time < time"),
    Report: ("id", "false"),
    Draft: ("name", "(excluded.time, excluded.text) > (time, text)"),
}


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

    def find_profile(self, name: str) -> str | None:
        """The name as it was first spelt."""
        with self._database.reading() as db:
            return _spelling(db, name)

    def use_profile(self, name: str) -> str:
        """Create the profile if need be, remember it as the last one used, and give its spelling."""
        with self._database.writing() as db:
            _enrol(db, name)
            spelling = _spelling(db, name) or name
            db.execute("REPLACE INTO choice VALUES ('profile', ?)", [spelling])
        return spelling

    def last_profile(self) -> str:
        return self.recall("profile") or login_name()

    def remember(self, name: str, value: str) -> None:
        """Keep a choice made on this PC. It is not exported."""
        with self._database.writing() as db:
            db.execute("REPLACE INTO choice VALUES (?, ?)", [name, value])

    def recall(self, name: str) -> str | None:
        with self._database.reading() as db:
            row = db.execute("SELECT value FROM choice WHERE name = ?", [name]).fetchone()
        return row[0] if row else None

    def save_match(
        self, profile: str, match: Match, work: Work, badges: Iterable[Badge] = (), feats: Iterable[Feat] = ()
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

    def record_feat(self, profile: str, kind: FeatKind, subject: str) -> None:
        self._write(profile, Feat(kind, subject, time.time()))

    def feats(self, profile: str) -> list[Feat]:
        return self._read(Feat, profile, "true ORDER BY time")

    def add_report(self, profile: str, report: Report) -> None:
        self._write(profile, report)

    def reports(self, profile: str, exam_set: str | None = None) -> list[Report]:
        """Oldest first."""
        return self._read(Report, profile, "exam_set = coalesce(?, exam_set) ORDER BY time, id", exam_set)

    def save_draft(self, profile: str, name: str, text: str) -> None:
        """A version that this store has neither read nor written is set aside before it is replaced."""
        with self._database.writing() as db:
            key, moment = _enrol(db, profile), time.time()
            for stored in _select(db, Draft, key, "name = ?", name):
                # The clock of the PC that an imported draft came from may have been ahead.
                moment = max(moment, stored.time + 0.001)
                if stored.text != text and hash((key, name, stored.text)) not in self._drafts_seen:
                    self.on_draft_conflict(self.set_aside(profile, stored))
            self._drafts_seen.add(hash((key, name, text)))
            _put(db, key, Draft(name, text, moment))

    def draft(self, profile: str, name: str) -> str | None:
        for draft in self._read(Draft, profile, "name = ?", name):
            self._drafts_seen.add(hash((name_key(profile), name, draft.text)))
            return draft.text
        return None

    def set_aside(self, profile: str, draft: Draft) -> Path:
        """Keep a version of a draft as a file, named so that its owner can find it."""
        words = re.findall(r"\w+", f"{profile[:20]} {draft.name[-30:]}")
        digest = hashlib.sha256(draft.text.encode()).hexdigest()[:12]
        path = self.folder / "older-drafts" / f"{'-'.join([*words, digest])}.txt"
        write_file(path, draft.text)
        return path

    def dump(self, profile: str) -> Dump:
        key = name_key(profile)
        with self._database.reading() as db:
            return Dump(
                name=_spelling(db, profile) or tidy_name(profile),
                matches=[_as_guest(match) for match in _select(db, Match, key, "true ORDER BY id")],
                works=_select(db, Work, key, "true ORDER BY id"),
                badges=_select(db, Badge, key, "true ORDER BY kind, class_name, robot"),
                feats=_select(db, Feat, key, "true ORDER BY kind, subject"),
                reports=_select(db, Report, key, "true ORDER BY id"),
                drafts=_select(db, Draft, key, "true ORDER BY name"),
            )

    def merge(self, dump: Dump) -> int:
        """Add a dump to the profile of its name, and tell how many records were new or newer."""
        if dump.version > DUMP_VERSION:
            raise CollaudoError(tr("This profile was exported by a newer Collaudo. Update Collaudo first."))
        works = {work.id: work for work in dump.works}
        with self._database.writing() as db:
            key = _enrol(db, dump.name)
            news = [match for match in dump.matches if _put(db, key, _as_guest(match))]
            for match in news:
                _put(db, key, works.get(match.id, Work(id=match.id)))
            others = (*dump.badges, *dump.feats, *dump.reports, *dump.drafts)
            return len(news) + sum(_put(db, key, record) for record in others)

    def _read(self, kind: type[Record], profile: str, where: str, *values: object) -> list[Record]:
        with self._database.reading() as db:
            return _select(db, kind, name_key(profile), where, *values)

    def _write(self, profile: str, record: msgspec.Struct) -> None:
        with self._database.writing() as db:
            _put(db, _enrol(db, profile), record)


def _as_guest(match: Match) -> Match:
    """An open match stays with its PC: a copy can be read, but neither resumed nor penalised."""
    return replace(match, outcome=Outcome.ELSEWHERE) if match.outcome is Outcome.OPEN else match


def _enrol(db: Connection, name: str) -> str:
    key = name_key(name)
    db.execute("INSERT OR IGNORE INTO profile VALUES (?, ?)", [key, tidy_name(name)])
    return key


def _spelling(db: Connection, name: str) -> str | None:
    row = db.execute("SELECT name FROM profile WHERE profile = ?", [name_key(name)]).fetchone()
    return row[0] if row else None


def _select(db: Connection, kind: type[Record], key: str, where: str, *values: object) -> list[Record]:
    rows = db.execute(f"SELECT * FROM {kind.__name__} WHERE profile = ? AND {where}", [key, *values])
    names = [column[0] for column in rows.description]
    records = []
    for row in rows:
        fields = dict(zip(names, row, strict=True))
        if kind is Work:
            fields["curve"] = msgspec.json.decode(fields["curve"])
        records.append(msgspec.convert(fields, kind))
    return records


def _put(db: Connection, key: str, record: msgspec.Struct) -> bool:
    """Whether the record was new, or replaced the one with its identity."""
    names = record.__struct_fields__
    values = [msgspec.json.encode(v).decode() if isinstance(v, tuple) else v for v in astuple(record)]
    identity, replaces = _CONFLICTS[type(record)]
    changes = ", ".join(f"{name} = excluded.{name}" for name in names)
    cursor = db.execute(
        f"INSERT INTO {type(record).__name__} (profile, {', '.join(names)}) VALUES (?{', ?' * len(names)}) "
        f"ON CONFLICT (profile, {identity}) DO UPDATE SET {changes} WHERE {replaces}",
        [key, *values],
    )
    return cursor.rowcount > 0
