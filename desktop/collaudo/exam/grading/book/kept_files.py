"""The copy of a student's files that the book keeps, to show them and to grade them again."""

import hashlib
from collections.abc import Iterable
from functools import partial

from collaudo.base.archives import Entry
from collaudo.base.errors import CollaudoError
from collaudo.base.language import tr
from collaudo.exam.grading.file_kinds import may_hold_code

MAX_KEPT_FILES = 2200
MAX_KEPT_FILE_MB = 32
MAX_KEPT_MB = 64

KeptFiles = dict[str, bytes | None]
"""By path. None stands for a file that is unreadable or past the limits."""


def kept_files(entries: Iterable[Entry]) -> KeptFiles:
    files: KeptFiles = {}
    room = MAX_KEPT_MB * 2**20
    for entry in sorted(entries, key=lambda entry: (not may_hold_code(entry.name), len(entry.parts))):
        try:
            data = entry.content(MAX_KEPT_FILE_MB) if len(files) < MAX_KEPT_FILES and room > 0 else None
        except CollaudoError:
            data = None
        files[entry.path] = data if data is not None and len(data) <= room else None
        room -= len(files[entry.path] or b"")
    return files


def entries_of(files: KeptFiles) -> list[Entry]:
    return [Entry(tuple(path.split("/")), partial(_read, path, data)) for path, data in files.items()]


def _read(path: str, data: bytes | None, limit_mb: int) -> bytes:
    if data is None:
        raise CollaudoError(tr("The mark book has no copy of {path}. Grade the download again.", path=path))
    if len(data) > limit_mb * 2**20:
        raise CollaudoError(tr("{path} is larger than the limit of {limit} MB.", path=path, limit=limit_mb))
    return data


def checksum(data: bytes) -> str:
    return hashlib.sha256(data).hexdigest()


def checksum_of(files: KeptFiles) -> str:
    """Of the contents alone, since platforms rename files."""
    return checksum(" ".join(sorted(checksum(data or b"") for data in files.values())).encode())
