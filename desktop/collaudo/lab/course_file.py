"""The course file's format and limits: a zip of classes, robots and exam sets, with a `course.json`."""

import io
import unicodedata
import zipfile
from collections.abc import Iterable
from dataclasses import dataclass
from pathlib import Path
from typing import Annotated, Literal

import msgspec

from collaudo.base.archives import zip_entries
from collaudo.base.errors import CollaudoError
from collaudo.base.files import read_bytes, write_file
from collaudo.base.language import tr
from collaudo.base.sorting import natural_key
from collaudo.lab.names import COURSE_SUFFIX, is_portable, with_ending
from collaudo.lab.replacing import check_replaceable

VERSION = 1
CARD = "course.json"
MAX_COURSE_MB = 64
MAX_FILES = 5000
MAX_DEPTH = 10
MAX_TITLE = 80
_SECTIONS = ("classes", "robots", "exams", "lessons")

# For each path with its letter case ignored: how it was first spelt, and whether it is a file.
_Spellings = dict[str, tuple[tuple[str, ...], bool]]


class _Card(msgspec.Struct):
    kind: Literal["collaudo-course"]
    version: Annotated[int, msgspec.Meta(ge=1)]
    title: str = ""


@dataclass(frozen=True)
class Course:
    title: str
    files: dict[tuple[str, ...], bytes]

    def names(self, *sections: str) -> list[str]:
        """The names of the classes or sets in these top folders, such as "exams"."""
        return sorted({parts[1] for parts in self.files if parts[0] in sections}, key=natural_key)

    @property
    def card(self) -> bytes:
        return msgspec.json.encode(_Card("collaudo-course", VERSION, self.title))

    def __str__(self) -> str:
        lines = []
        if classes := self.names("classes", "robots"):
            lines.append(tr("Classes and robots: {names}", names=_listed(classes)))
        if sets := self.names("exams"):
            lines.append(tr("Exam sets: {names}", names=_listed(sets)))
        if lessons := self.names("lessons"):
            lines.append(tr("Lessons: {names}", names=_listed(lessons)))
        return "\n".join(lines)


def write_course(course: Course, path: Path, *, force: bool = False) -> Path:
    """Gives the path with its ending. Without `force`, only an earlier edition is replaced."""
    path = with_ending(path, COURSE_SUFFIX)
    if not force:
        check_replaceable(path, lambda: _is_earlier_edition(read_course(path), course))
    packed = io.BytesIO()
    with zipfile.ZipFile(packed, "w", zipfile.ZIP_DEFLATED) as archive:
        archive.writestr(CARD, course.card)
        for parts, content in course.files.items():
            archive.writestr("/".join(parts), content)
    write_file(path, packed.getvalue())
    return path


def read_course(path: Path) -> Course:
    """Reads and checks the whole file, and writes nothing."""
    # The zip's own records come on top of what it holds.
    with zip_entries(read_bytes(path, 2 * MAX_COURSE_MB), str(path)) as entries:
        files = [entry for entry in entries if entry.read]
        try:
            cards = [entry.content(1) for entry in files if entry.parts == (CARD,)]
            card = msgspec.json.decode(cards[0] if cards else b"", type=_Card)
            if card.version <= VERSION:
                return checked_course(
                    card.title, ((e.parts, e.content()) for e in files if e.parts != (CARD,))
                )
        except (ValueError, RecursionError) as error:
            raise CollaudoError(tr("{path} is not a course file.", path=path)) from error
        except CollaudoError as error:
            raise CollaudoError(tr("{path} cannot be used. {cause}", path=path, cause=error)) from error
    raise CollaudoError(tr("{path} was written by a newer Collaudo. Update to use it.", path=path))


def checked_course(title: str, files: Iterable[tuple[tuple[str, ...], bytes]]) -> Course:
    """A course whose title, file names and size are valid. Making and opening a file both check this."""
    title = " ".join(title.split())
    if not any(map(str.isalnum, title)) or len(title) > MAX_TITLE or not title.isprintable():
        raise CollaudoError(tr("A course needs a title of 1 to {limit} letters.", limit=MAX_TITLE))
    kept: dict[tuple[str, ...], bytes] = {}
    spellings: _Spellings = {}
    size = 0
    for parts, content in files:
        if parts[0] not in _SECTIONS or not 3 <= len(parts) <= MAX_DEPTH or not all(map(is_portable, parts)):
            name = "/".join(parts)[:200]
            raise CollaudoError(tr("A course cannot hold a file called {name}.", name=repr(name)))
        _check_no_clash(parts, spellings, is_repeated=parts in kept)
        kept[parts] = content
        size += len(content)
        if size > MAX_COURSE_MB * 2**20 or len(kept) > MAX_FILES:
            text = tr(
                "A course holds at most {files} files and {size} MB.", files=MAX_FILES, size=MAX_COURSE_MB
            )
            raise CollaudoError(text)
    if not kept:
        raise CollaudoError(tr("The course is empty."))
    return Course(title, kept)


def _check_no_clash(parts: tuple[str, ...], spellings: _Spellings, *, is_repeated: bool) -> None:
    """Refuses a path that Windows or macOS would take for an earlier one, and adds it to `spellings`."""
    for depth in range(1, len(parts) + 1):
        spelling = parts[:depth], depth == len(parts)
        key = unicodedata.normalize("NFC", "/".join(parts[:depth])).casefold()
        if spellings.setdefault(key, spelling) != spelling or is_repeated:
            raise CollaudoError(tr("Two files or folders in the course are both called {name}.", name=key))


def _is_earlier_edition(old: Course, new: Course) -> bool:
    """Whether `new` has the same title, and still has each class and set of `old`."""
    old_items, new_items = ({parts[:2] for parts in course.files} for course in (old, new))
    return old.title.casefold() == new.title.casefold() and old_items <= new_items


def _listed(names: list[str]) -> str:
    return ", ".join(names[:12]) + (", …" if len(names) > 12 else "")
