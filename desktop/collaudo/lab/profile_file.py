"""A profile as one file, to carry to another PC or hand to the teacher."""

from pathlib import Path
from typing import Literal, NamedTuple

import msgspec

from collaudo.base.errors import CollaudoError
from collaudo.base.files import read_bytes, write_file
from collaudo.base.language import tr
from collaudo.lab.names import PROFILE_SUFFIX, file_name, with_ending
from collaudo.store.names import MAX_NAME_LENGTH, tidy_name
from collaudo.store.records import DUMP_VERSION, Dump
from collaudo.store.store import Store

MAX_PROFILE_MB = 64


class _Version(msgspec.Struct):
    version: int


class _Heading(msgspec.Struct):
    """As much of the file as every release will keep."""

    kind: Literal["collaudo-profile"]
    profile: _Version


class _File(msgspec.Struct):
    kind: Literal["collaudo-profile"]
    profile: Dump


class Imported(NamedTuple):
    name: str
    news: int
    """How many records were new or newer."""
    older_drafts: list[Path]
    """Where a draft was on both PCs, the newer is used and the other is kept in one of these files."""

    def __str__(self) -> str:
        if not self.news:
            said = tr("The profile {name} already had everything in this file.", name=self.name)
        else:
            said = tr(
                "The profile {name} is imported. New entries: {count}.", name=self.name, count=self.news
            )
        if not self.older_drafts:
            return said
        folder = self.older_drafts[0].parent
        return f"{said} {tr('Older versions of your drafts are kept in {folder}.', folder=folder)}"


class Namesake(CollaudoError):
    """The profile of that name on this PC may be somebody else's. Nobody has the name `spare`."""

    def __init__(self, name: str, spare: str) -> None:
        self.name, self.spare = name, spare
        text = tr("This PC has a profile called {name} that has nothing in common with the file.", name=name)
        super().__init__(text)


def history(dump: Dump) -> set[object]:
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
    if len(data) > MAX_PROFILE_MB * 2**20:
        raise CollaudoError(
            tr("{path} is larger than the limit of {limit} MB.", path=path, limit=MAX_PROFILE_MB)
        )
    write_file(path, data)
    return path


def read_profile(path: Path) -> Dump:
    # A trip through Notepad may have added a byte-order mark.
    data = read_bytes(path, MAX_PROFILE_MB).removeprefix(b"\xef\xbb\xbf")
    try:
        if msgspec.json.decode(data, type=_Heading).profile.version > DUMP_VERSION:
            raise CollaudoError(tr("{path} was written by a newer Collaudo. Update to use it.", path=path))
        dump = msgspec.json.decode(data, type=_File).profile
    except (ValueError, RecursionError) as error:
        raise _damaged(path, error) from error
    try:
        return msgspec.structs.replace(dump, name=tidy_name(dump.name))
    except CollaudoError as error:
        raise _damaged(path, error) from error


def import_profile(store: Store, path: Path, into: str | None = None) -> Imported:
    """Adds the file to a profile. Doing so again, or in another order, is harmless.

    Without `into` that is the profile of its name, unless that may be a `Namesake`.
    """
    dump = read_profile(path)
    dump = msgspec.structs.replace(dump, name=_home_of(store, dump) if into is None else tidy_name(into))
    here = {draft.name: draft for draft in store.dump(dump.name).drafts}
    kept = []
    for draft in dump.drafts:
        if (own := here.get(draft.name)) and own.text != draft.text:
            older = min(own, draft, key=lambda each: (each.time, each.text))
            kept.append(store.set_aside(dump.name, older))
    news = store.merge(dump)
    return Imported(store.find_profile(dump.name) or dump.name, news, kept)


def _home_of(store: Store, dump: Dump) -> str:
    """The profile that shares its history: "Ada" or, if it was once kept apart, "Ada 2"."""
    theirs, name, number = history(dump), dump.name, 1
    while ours := history(store.dump(name)):
        if not theirs or not ours.isdisjoint(theirs):
            return name
        number += 1
        name = f"{dump.name[: MAX_NAME_LENGTH - 5]} {number}"
    if number > 1:
        raise Namesake(dump.name, name)
    return name


def _damaged(path: Path, cause: Exception) -> CollaudoError:
    text = tr("{path} is not an exported profile, or is damaged: {cause}", path=path, cause=str(cause)[:200])
    return CollaudoError(text)
