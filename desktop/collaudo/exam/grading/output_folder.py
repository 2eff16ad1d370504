"""Writing into the folder of marks without losing anything that the teacher has written there."""

import hashlib
import os
from collections.abc import Iterable, Iterator
from contextlib import contextmanager, suppress
from itertools import count
from pathlib import Path

import msgspec

from collaudo.base.errors import CollaudoError
from collaudo.base.files import read_bytes, write_file
from collaudo.base.language import tr

# A checksum of each file as Collaudo wrote it. A file that does not match may have been edited.
_CHECKSUMS = ".collaudo-written.json"
# A line for each file that is about to be written, until the checksums are saved. It outlasts a kill.
_JOURNAL = ".collaudo-writing.jsonl"
_MARKS = "grades.csv"
_MOST_MB = 256
_MOST_FAULTS = 5


class OutputFolder:
    """Everything here can be written again from the mark book, so a failure is a note and not an error."""

    def __init__(self, path: Path, report_names: Iterable[str] = ()) -> None:
        self.path = path
        self.kept: list[str] = []  # reports that were left alone, and have a newer one beside them
        self.notes: list[str] = []
        self._faults = 0
        self._reserved = {name.casefold() for name in report_names}
        self._checksums: dict[str, str] = {}
        with suppress(CollaudoError, msgspec.DecodeError):  # without them, every file counts as edited
            self._checksums = msgspec.json.decode(
                read_bytes(path / _CHECKSUMS, _MOST_MB), type=dict[str, str]
            )
        self._read_journal()

    def write_report(self, student: str, text: str) -> str:
        """Returns the file's name. An edited report stays as it is, and the new one goes beside it."""
        data = text.encode(errors="backslashreplace")
        name = first = f"{student}.rapport"
        others = (f"{student} (regraded{f' {n}' if n > 1 else ''})" for n in count(1))
        with self._noting_faults():
            while self._would_lose(name, data):
                if self._checksums.get(name) == _checksum(data):
                    return name  # the teacher's notes are on this very report
                name = next(f"{other}.rapport" for other in others if other.casefold() not in self._reserved)
            if name != first:
                self.kept.append(first)
            self._write(name, data)
        return name

    def remove_report(self, student: str) -> None:
        """Unless it was edited."""
        with suppress(CollaudoError, OSError):
            if not self.is_edited(f"{student}.rapport"):
                (self.path / f"{student}.rapport").unlink()

    def write_export(self, name: str, data: bytes) -> None:
        """For a file that other programs find by its name. An edited one is copied before it is replaced."""
        with self._noting_faults():
            if self._would_lose(name, data):
                self._keep_copy(name)
            self._write(name, data)

    def write_marks(self, data: bytes, *, keeps_earlier: bool) -> None:
        """Like `write_export`. With `keeps_earlier`, different marks are copied even if not edited."""
        with self._noting_faults():
            if _MARKS in self._checksums and self._would_lose(_MARKS, data):
                note = tr(
                    "grades.csv had been edited, and is kept as {name}. Only the marks in the book count: "
                    "give yours there.",
                    name=self._keep_copy(_MARKS),
                )
                self.notes.append(note)
            elif self._on_disk(_MARKS) not in (None, _checksum(data)) and (
                keeps_earlier or self.is_edited(_MARKS)
            ):
                self._keep_copy(_MARKS)
            self._write(_MARKS, data)

    def is_edited(self, name: str) -> bool:
        return self._on_disk(name) not in (None, self._checksums.get(name))

    def note_upload(self, data: bytes) -> None:
        """Remembers a file that was made for a platform, wherever it lies, so that it may be replaced."""
        self._checksums[f"upload {_checksum(data)}"] = ""

    def is_upload(self, path: Path) -> bool:
        return f"upload {_checksum(read_bytes(path, _MOST_MB))}" in self._checksums

    def close(self) -> None:
        with self._noting_faults():
            write_file(self.path / _CHECKSUMS, msgspec.json.encode(self._checksums))
            with suppress(OSError):
                (self.path / _JOURNAL).unlink()

    def _read_journal(self) -> None:
        """A file that is as an interrupted run meant to write it has not been edited."""
        lines = []
        with suppress(CollaudoError):
            lines = read_bytes(self.path / _JOURNAL, _MOST_MB).splitlines()
        for line in lines:
            with suppress(CollaudoError, ValueError):  # a kill may have cut the line short
                name, checksum = msgspec.json.decode(line, type=tuple[str, str])
                if self._on_disk(name) == checksum:
                    self._checksums[name] = checksum

    @contextmanager
    def _noting_faults(self) -> Iterator[None]:
        try:
            yield
        except CollaudoError as error:
            self._faults += 1
            if self._faults <= _MOST_FAULTS:
                advice = tr(
                    "If it is open in another program, close that. The marks are safe in the book, and the "
                    "file is written when you next open the book."
                )
                self.notes.append(f"{error} {advice}")

    def _keep_copy(self, name: str) -> str:
        """Returns the copy's name. A second attempt to replace the same file makes no second copy."""
        path = self.path / name
        data = read_bytes(path, _MOST_MB)
        copies = (path.with_stem(f"{path.stem}-earlier-{number}") for number in count(1))
        copy = next(
            copy
            for copy in copies
            if not os.path.lexists(copy) or self._on_disk(str(copy.relative_to(self.path))) == _checksum(data)
        )
        if not os.path.lexists(copy):
            write_file(copy, data)
        return copy.name

    def _on_disk(self, name: str) -> str | None:
        """The file's checksum. None if there is no file to lose."""
        path = self.path / name
        if os.path.islink(path) or not os.path.isfile(path):
            return None
        return _checksum(read_bytes(path, _MOST_MB))

    def _would_lose(self, name: str, data: bytes) -> bool:
        return self._on_disk(name) not in (None, _checksum(data), self._checksums.get(name))

    def _write(self, name: str, data: bytes) -> None:
        if self._on_disk(name) != _checksum(data):
            # If this fails, so does the writing of the file, which says why.
            with suppress(OSError), (self.path / _JOURNAL).open("ab") as journal:
                journal.write(b"\n" + msgspec.json.encode((name, _checksum(data))))
            write_file(self.path / name, data)
        self._checksums[name] = _checksum(data)


def _checksum(data: bytes) -> str:
    return hashlib.sha256(data).hexdigest()
