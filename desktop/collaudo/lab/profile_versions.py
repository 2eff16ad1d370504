"""Whether a profile file is an earlier version of a profile on this PC, so that an export may replace it."""

import hashlib
from contextlib import suppress

import msgspec

from collaudo.base.errors import CollaudoError
from collaudo.base.files import read_bytes, write_file
from collaudo.store.names import name_key
from collaudo.store.records import Dump
from collaudo.store.store import Store

_KNOWN_VERSIONS = "profile-versions.txt"
_MOST_VERSIONS = 500


def history_keys(dump: Dump) -> set[object]:
    """What identifies each entry of a profile. Two copies of one profile share some; namesakes share none."""
    return {
        *(each.id for each in dump.matches),
        *(each.id for each in dump.reports),
        *dump.feats,
        *dump.drafts,
    }


def is_covered_by(old: Dump, new: Dump) -> bool:
    """Whether `new` is the same name's profile and has each entry of `old`, or a later version of it."""
    revisions = {match.id: match.revision for match in new.matches}
    draft_times = {draft.name: draft.time for draft in new.drafts}
    return (
        name_key(old.name) == name_key(new.name)
        and all(match.revision <= revisions.get(match.id, -1) for match in old.matches)
        and all(draft.time <= draft_times.get(draft.name, -1) for draft in old.drafts)
        and _unchanging_entries(old) <= _unchanging_entries(new)
    )


def remember_version(store: Store, dump: Dump) -> None:
    """Notes that the profile has held these drafts, as it has when they are exported or imported."""
    digests = dict.fromkeys([*_known_versions(store), _digest(dump)])
    with suppress(CollaudoError):  # Without the note, the next export only asks once more.
        write_file(store.folder / _KNOWN_VERSIONS, "\n".join(list(digests)[-_MOST_VERSIONS:]))


def is_known_version(store: Store, dump: Dump) -> bool:
    """Whether the profile once held these drafts. If so, a draft that differs now has been edited here."""
    return _digest(dump) in _known_versions(store)


def _unchanging_entries(dump: Dump) -> set[object]:
    return {
        *(report.id for report in dump.reports),
        *((badge.kind, badge.class_name, badge.robot) for badge in dump.badges),
        *((event.kind, event.subject) for event in dump.feats),
    }


def _known_versions(store: Store) -> list[str]:
    with suppress(CollaudoError):
        return read_bytes(store.folder / _KNOWN_VERSIONS).decode(errors="replace").split()
    return []


def _digest(dump: Dump) -> str:
    return hashlib.sha256(msgspec.json.encode([name_key(dump.name), dump.drafts])).hexdigest()
