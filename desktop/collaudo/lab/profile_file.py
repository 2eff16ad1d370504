"""A profile as one file, to carry to another PC or hand to the teacher."""

import re
from pathlib import Path
from typing import Literal

import msgspec

from collaudo.base.errors import CollaudoError
from collaudo.base.files import read_bytes, write_file
from collaudo.base.language import tr
from collaudo.lab.names import PROFILE_SUFFIX, file_name, with_ending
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
    """As much of the file as every release will keep."""

    kind: Literal["collaudo-profile"]
    profile: _Version


class _File(msgspec.Struct):
    kind: Literal["collaudo-profile"]
    profile: Dump


class Namesake(CollaudoError):
    """The profile of that name on this PC may be somebody else's. Nobody has the name `spare`."""

    def __init__(self, name: str, spare: str) -> None:
        self.name, self.spare = name, spare
        text = tr("This PC has a profile called {name} that has nothing in common with the file.", name=name)
        super().__init__(text)


def landmarks(dump: Dump) -> set[object]:
    """Names are not unique, but these are: two copies of a profile that were ever one have some in common."""
    return {
        *(each.id for each in dump.matches),
        *(each.id for each in dump.reports),
        *dump.feats,
        *dump.drafts,
    }


def suggested_name(profile: str) -> str:
    return file_name(profile) + PROFILE_SUFFIX


def export_profile(store: Store, profile: str, path: Path) -> Path:
    path = with_ending(path, PROFILE_SUFFIX)
    data = msgspec.json.encode(_File("collaudo-profile", store.dump(profile)))
    _check_size(data, path)
    write_file(path, data)
    return path


def read_profile(path: Path) -> Dump:
    # A trip through Notepad may have added a byte-order mark.
    data = read_bytes(path, MAX_PROFILE_MB).removeprefix(b"\xef\xbb\xbf")
    _check_size(data, path)
    try:
        if msgspec.json.decode(data, type=_Heading).profile.version <= DUMP_VERSION:
            dump = msgspec.json.decode(data, type=_File).profile
            return msgspec.structs.replace(dump, name=tidy_name(dump.name))
    except (ValueError, RecursionError, CollaudoError) as error:
        cause = str(error)[:200]
        raise CollaudoError(
            tr("{path} is not an exported profile, or is damaged: {cause}", path=path, cause=cause)
        ) from error
    raise CollaudoError(tr("{path} was written by a newer Collaudo. Update to use it.", path=path))


def import_profile(store: Store, path: Path, into: str | None = None) -> Merged:
    """Adds the file to a profile: without `into` the one of its name, unless that may be a `Namesake`."""
    dump = read_profile(path)
    return store.merge(msgspec.structs.replace(dump, name=_home_of(store, dump) if into is None else into))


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


def _check_size(data: bytes, path: Path) -> None:
    if len(data) > MAX_PROFILE_MB * 2**20:
        raise CollaudoError(
            tr("{path} is larger than the limit of {limit} MB.", path=path, limit=MAX_PROFILE_MB)
        )
    if data.count(b"[") + data.count(b"{") > MAX_ENTRIES and _TOO_MANY.match(data):
        raise CollaudoError(tr("{path} holds more than {limit} entries.", path=path, limit=MAX_ENTRIES))


def _home_of(store: Store, dump: Dump) -> str:
    """The profile that shares its history: "Ada" or, if it was once kept apart, "Ada 2"."""
    theirs, name, number = landmarks(dump), dump.name, 1
    while ours := landmarks(store.dump(name, works=False)):
        if not theirs or not ours.isdisjoint(theirs):
            return name
        number += 1
        name = f"{dump.name[: MAX_NAME_LENGTH - 5]} {number}"
    if number > 1:
        raise Namesake(dump.name, name)
    return name
