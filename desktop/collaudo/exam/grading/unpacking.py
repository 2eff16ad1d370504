"""Opening the zips among one student's files, in memory."""

from collections import Counter
from collections.abc import Iterable
from typing import NamedTuple

from collaudo.base.archives import MAX_ENTRIES, Entry, zip_entries
from collaudo.base.errors import CollaudoError
from collaudo.base.language import tr
from collaudo.exam.grading.download import MAX_INNER_ZIP_MB, download_of
from collaudo.exam.grading.file_kinds import OTHER_ARCHIVE, ZIP_FILE, may_hold_code

# For one student. They also bound a zip that holds itself.
MAX_ZIPS = 50
MAX_ZIPS_MB = 128


class Unpacked(NamedTuple):
    files: list[Entry]
    problems: list[str]  # why an archive stayed closed


def unpacked(files: Iterable[Entry]) -> Unpacked:
    """The files, with each zip's content in the place of that zip."""
    unpacker = _Unpacker()
    return Unpacked(unpacker.open_all(list(files)), unpacker.problems)


class _Unpacker:
    def __init__(self) -> None:
        self.problems: list[str] = []
        self._zips = self._bytes = self._members = 0

    def open_all(self, files: list[Entry]) -> list[Entry]:
        loose: list[Entry] = []
        zips: list[tuple[Entry, list[Entry]]] = []
        for file in files:
            members = self._members_of(file) if ZIP_FILE.fullmatch(file.name) else []
            if OTHER_ARCHIVE.fullmatch(file.name):
                self.problems.append(
                    tr("{path} cannot be opened: only zips can. Unpack it and grade again.", path=file.name)
                )
            if members:
                zips.append((file, members))
            # A zip without code may be data that the answer opens by itself, so it stays as well.
            if not any(may_hold_code(member.name) for member in members):
                loose.append(file)

        uses = Counter(file.path.casefold() for file in loose)
        for archive, members in zips:
            uses.update(member.under(archive.parts[:-1]).path.casefold() for member in members)
        result = list(loose)
        for archive, members in zips:
            placed = [member.under(archive.parts[:-1]) for member in members]
            if any(uses[member.path.casefold()] > 1 for member in placed):
                # No file may hide another, so this zip gets a folder of its own.
                folder = (*archive.parts[:-1], archive.name.replace(".", "-"))
                placed = [member.under(folder) for member in members]
            result += placed
        return result

    def _members_of(self, archive: Entry) -> list[Entry]:
        self._zips += 1
        try:
            if self._zips > MAX_ZIPS or self._bytes > MAX_ZIPS_MB * 2**20 or self._members > MAX_ENTRIES:
                raise CollaudoError(tr("The zips are too many or too large. Unpack them and grade again."))
            content = archive.content(MAX_INNER_ZIP_MB)
            self._bytes += len(content)
            with zip_entries(content, archive.name) as members:
                self._members += len(members)
                files = [entry for entry in download_of(archive.name, members).entries if entry.read]
        except CollaudoError as error:
            self.problems.append(str(error))
            return []
        return self.open_all(files)
