"""Writing into the folder of marks without losing anything that the teacher has written there."""

import hashlib
import os
from collections.abc import Iterable
from contextlib import suppress
from itertools import count
from pathlib import Path

import msgspec

from collaudo.base.errors import CollaudoError
from collaudo.base.files import read_bytes, write_file

# A checksum of each file as Collaudo wrote it. A file that does not match may have been edited.
_CHECKSUMS = ".collaudo-written.json"
_MOST_MB = 256


class OutputFolder:
    """Several threads may write, each to names of its own."""

    def __init__(self, path: Path, report_names: Iterable[str]) -> None:
        self.path = path
        self.kept: list[str] = []  # reports that were left alone, and have a newer one beside them
        self._reserved = {name.casefold() for name in report_names}
        self._checksums: dict[str, str] = {}
        with suppress(CollaudoError, msgspec.DecodeError):  # without them, every file counts as edited
            self._checksums = msgspec.json.decode(
                read_bytes(path / _CHECKSUMS, _MOST_MB), type=dict[str, str]
            )

    def write_report(self, student: str, text: str) -> str:
        """Returns the file's name. An edited report stays as it is, and the new one goes beside it."""
        data = text.encode(errors="backslashreplace")
        name = first = f"{student}.rapport"
        others = (f"{student} (regraded{f' {n}' if n > 1 else ''})" for n in count(1))
        while self._would_lose(name, data):
            if self._checksums.get(name) == _checksum(data):
                return name  # the teacher's notes are on this very report
            name = next(f"{other}.rapport" for other in others if other.casefold() not in self._reserved)
        if name != first:
            self.kept.append(first)
        self._write(name, data)
        return name

    def write_export(self, name: str, data: bytes) -> None:
        """For a file that other programs find by its name. An edited one is copied before it is replaced."""
        if self._would_lose(name, data):
            self._keep_copy(name)
        self._write(name, data)

    def write_marks(self, name: str, data: bytes) -> None:
        """Like `write_export`, but different marks are kept even if nobody has edited them."""
        self._checksums.pop(name, None)
        self.write_export(name, data)

    def _keep_copy(self, name: str) -> None:
        path = self.path / name
        copies = (path.with_stem(f"{path.stem}-earlier-{number}") for number in count(1))
        write_file(next(copy for copy in copies if not os.path.lexists(copy)), read_bytes(path, _MOST_MB))

    def close(self) -> None:
        write_file(self.path / _CHECKSUMS, msgspec.json.encode(self._checksums))

    def _would_lose(self, name: str, data: bytes) -> bool:
        path = self.path / name
        if os.path.islink(path) or not os.path.isfile(path):
            return False
        return _checksum(read_bytes(path, _MOST_MB)) not in (_checksum(data), self._checksums.get(name))

    def _write(self, name: str, data: bytes) -> None:
        write_file(self.path / name, data)
        self._checksums[name] = _checksum(data)


def _checksum(data: bytes) -> str:
    return hashlib.sha256(data).hexdigest()
