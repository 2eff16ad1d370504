"""Reading other people's zips. Nothing is unpacked, so an archive cannot write anywhere."""

import io
import re
import stat
import unicodedata
import zipfile
import zlib
from collections.abc import Callable, Iterable, Iterator
from contextlib import contextmanager, suppress
from functools import partial
from itertools import islice
from pathlib import Path
from typing import NamedTuple

from collaudo.base.errors import CollaudoError
from collaudo.base.files import MAX_FILE_MB
from collaudo.base.language import tr

MAX_ENTRIES = 200_000

_ZIP_FAULTS = zipfile.BadZipFile, zlib.error, EOFError, OSError, RuntimeError, ValueError
_UTF8_NAMES = 0x800


Parts = tuple[str, ...]
"""A relative path, as the names of its folders and then its own."""


class Entry(NamedTuple):
    parts: Parts  # never `..`, and never the root
    read: Callable[[int], bytes] | None  # given a limit in MB; None for a folder

    @property
    def name(self) -> str:
        return self.parts[-1]

    @property
    def path(self) -> str:
        return "/".join(self.parts)

    def under(self, folder: Parts) -> "Entry":
        return Entry((*folder, *self.parts), self.read)

    def content(self, limit_mb: int = MAX_FILE_MB) -> bytes:
        assert self.read
        return self.read(limit_mb)


@contextmanager
def zip_entries(file: Path | bytes, name: str) -> Iterator[list[Entry]]:
    """The entries can be read until the block ends, or for ever if `file` is the zip's content."""
    try:
        archive = zipfile.ZipFile(io.BytesIO(file) if isinstance(file, bytes) else file)
    except PermissionError as error:
        raise CollaudoError(tr("{path} cannot be read: {cause}.", path=name, cause=error.strerror)) from None
    except _ZIP_FAULTS:
        raise CollaudoError(
            tr("{path} is not a zip that can be read. Download it again.", path=name)
        ) from None
    try:
        yield bounded(_entries(archive), name)
    finally:
        if isinstance(file, Path):
            archive.close()


def bounded(entries: Iterable[Entry], name: str) -> list[Entry]:
    found = list(islice(entries, MAX_ENTRIES + 1))
    if len(found) > MAX_ENTRIES:
        raise CollaudoError(
            tr("{path} holds more than {limit} files. Split it.", path=name, limit=MAX_ENTRIES)
        )
    return found


def plain_name(name: str) -> str:
    """macOS spells accents as separate marks, and a name from a foreign disk may not be Unicode at all."""
    return unicodedata.normalize("NFC", name.encode(errors="replace").decode())


def _entries(archive: zipfile.ZipFile) -> Iterator[Entry]:
    for info in archive.infolist():
        name = info.filename
        if not info.flag_bits & _UTF8_NAMES:
            # macOS writes UTF-8 without saying so, and a Western Windows writes its DOS code page.
            with suppress(UnicodeError):
                raw = name.encode("cp437")
                name = raw.decode("cp850")
                name = raw.decode()
        parts = tuple(part for part in re.split(r"[/\\]", plain_name(name)) if part not in ("", ".", ".."))
        is_file = not name.endswith(("/", "\\")) and not stat.S_ISLNK(info.external_attr >> 16)
        if parts:
            yield Entry(parts, partial(_read_member, archive, info, parts[-1]) if is_file else None)


def _read_member(archive: zipfile.ZipFile, info: zipfile.ZipInfo, name: str, limit_mb: int) -> bytes:
    if info.file_size > limit_mb * 2**20:
        raise CollaudoError(tr("{path} is larger than the limit of {limit} MB.", path=name, limit=limit_mb))
    try:
        # Only these two methods unpack no more than they are asked for, whatever size the archive claims.
        if info.compress_type not in (zipfile.ZIP_STORED, zipfile.ZIP_DEFLATED):
            raise ValueError(tr("it is packed by an unusual method"))
        with archive.open(info) as member:
            return member.read(limit_mb * 2**20)
    except _ZIP_FAULTS as error:
        cause = tr("it has a password") if info.flag_bits & 1 else error
        raise CollaudoError(tr("{path} cannot be read: {cause}.", path=name, cause=cause)) from None
