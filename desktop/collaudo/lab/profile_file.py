"""Exporting a profile as one file, and importing such a file."""

import re
from pathlib import Path
from types import SimpleNamespace
from typing import Literal

import msgspec

from collaudo.base.errors import CollaudoError
from collaudo.base.files import read_bytes, write_file
from collaudo.base.language import tr
from collaudo.lab.names import PROFILE_SUFFIX, file_name, with_ending
from collaudo.lab.profile_versions import history_keys, is_covered_by, is_known_version, remember_version
from collaudo.lab.replacing import check_replaceable
from collaudo.store.names import MAX_NAME_LENGTH, tidy_name
from collaudo.store.records import DUMP_VERSION, Dump
from collaudo.store.store import Merged, Store

MAX_PROFILE_MB = 64
MAX_ENTRIES = 1_000_000

# Each bracket that opens outside a string becomes an object in memory, many times its size in the file.
_TOO_MANY = re.compile(rb'(?:(?:"(?:[^"\\]++|\\.)*+"|[^"[{]++)*+[\[{]){%d}+' % (MAX_ENTRIES + 1))


class _Version(msgspec.Struct):
    version: int


class _Heading(msgspec.Struct):
    """The fields that every version of the format has, which tell a newer file from a damaged one."""

    kind: Literal["collaudo-profile"]
    profile: _Version


class _File(msgspec.Struct):
    kind: Literal["collaudo-profile"]
    profile: Dump


class Namesake(CollaudoError):
    """The profile `name` on this PC may be somebody else's. `spare` is a free name to import it under."""

    def __init__(self, name: str, spare: str) -> None:
        self.name, self.spare = name, spare
        text = tr("This PC has a profile called {name} that has nothing in common with the file.", name=name)
        super().__init__(text)


def suggested_name(profile: str) -> str:
    return file_name(profile) + PROFILE_SUFFIX


def export_profile(store: Store, profile: str, path: Path, *, force: bool = False) -> Path:
    """Gives the path with its ending. Without `force`, only an earlier export of the profile is replaced."""
    path = with_ending(path, PROFILE_SUFFIX)
    if not force:
        check_replaceable(path, lambda: _make_redundant(store, profile, read_profile(path)))
    dump = store.dump(profile)
    data = _encoded(dump)
    _check_size(data, path)
    write_file(path, data)
    remember_version(store, dump)
    return path


def read_profile(path: Path) -> Dump:
    # A trip through Notepad may have added a byte-order mark.
    data = read_bytes(path, MAX_PROFILE_MB).removeprefix(b"\xef\xbb\xbf")
    _check_size(data, path)
    try:
        if dump := _decoded(data):
            return msgspec.structs.replace(dump, name=tidy_name(dump.name))
    except (ValueError, RecursionError, CollaudoError) as error:
        cause = str(error)[:200]
        raise CollaudoError(
            tr("{path} is not an exported profile, or is damaged: {cause}", path=path, cause=cause)
        ) from error
    raise CollaudoError(tr("{path} was written by a newer Collaudo. Update to use it.", path=path))


def import_profile(store: Store, path: Path, into: str | None = None) -> Merged:
    """Adds the file to the profile `into`, or else to the one of its name. May raise Namesake."""
    dump = read_profile(path)
    dump = msgspec.structs.replace(dump, name=_matching_profile(store, dump) if into is None else into)
    merged = store.merge(dump)
    remember_version(store, dump)
    return merged


def import_summary(merged: Merged) -> str:
    if not merged.news:
        said = tr("The profile {name} already had everything in this file.", name=merged.name)
    else:
        said = tr(
            "The profile {name} is imported. New entries: {count}.", name=merged.name, count=merged.news
        )
    if not merged.older_drafts:
        return said
    folder = merged.older_drafts[0].parent
    return f"{said} {tr('Older versions of your drafts are kept in {folder}.', folder=folder)}"


def _encoded(dump: Dump) -> bytes:
    """Each record goes through a Python function, at which the window's thread can take a turn."""
    profile = {
        key: [SimpleNamespace(record=each) for each in value] if isinstance(value, list) else value
        for key, value in msgspec.structs.asdict(dump).items()
    }
    file = {"kind": "collaudo-profile", "profile": profile}
    return msgspec.json.encode(file, enc_hook=lambda wrapped: wrapped.record)


def _decoded(data: bytes) -> Dump | None:
    """None if a newer Collaudo wrote it."""
    try:
        dump = msgspec.json.decode(data, type=_File).profile
    except msgspec.ValidationError:
        if msgspec.json.decode(data, type=_Heading).profile.version <= DUMP_VERSION:
            raise
        return None
    return dump if dump.version <= DUMP_VERSION else None


def _check_size(data: bytes, path: Path) -> None:
    if len(data) > MAX_PROFILE_MB * 2**20:
        raise CollaudoError(
            tr("{path} is larger than the limit of {limit} MB.", path=path, limit=MAX_PROFILE_MB)
        )
    # A megabyte at a time, since no other thread runs during a count.
    pieces = (data[start : start + 2**20] for start in range(0, len(data), 2**20))
    brackets = sum(piece.count(b"[") + piece.count(b"{") for piece in pieces)
    if brackets > MAX_ENTRIES and _TOO_MANY.match(data):
        raise CollaudoError(tr("{path} holds more than {limit} entries.", path=path, limit=MAX_ENTRIES))


def _make_redundant(store: Store, profile: str, old: Dump) -> bool:
    """Whether `old` can go without loss. Its drafts from another PC are first kept as older drafts."""
    current = store.dump(profile, works=False)
    if not is_covered_by(old, current):
        return False
    if set(old.drafts) <= set(current.drafts) or is_known_version(store, old):
        return True
    if history_keys(old).isdisjoint(history_keys(current)):
        return False  # It may be a namesake's.
    store.merge(old)  # This adds nothing but the older versions of the drafts.
    return True


def _matching_profile(store: Store, dump: Dump) -> str:
    """The name of the profile that shares history with the file: "Ada", or "Ada 2" if it was kept apart."""
    theirs, name, number = history_keys(dump), dump.name, 1
    while ours := history_keys(store.dump(name, works=False)):
        if not theirs or not ours.isdisjoint(theirs):
            return name
        number += 1
        name = f"{dump.name[: MAX_NAME_LENGTH - 5]} {number}"
    if number > 1:
        raise Namesake(dump.name, name)
    return name
