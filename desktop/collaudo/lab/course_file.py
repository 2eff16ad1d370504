"""A course file: a zip of classes, robots and exam sets, with `course.json` to say what it is."""

import io
import unicodedata
import zipfile
from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from pathlib import Path
from typing import Annotated, Literal

import msgspec

from collaudo.base.archives import zip_entries
from collaudo.base.errors import CollaudoError
from collaudo.base.files import read_bytes, write_file
from collaudo.base.language import tr
from collaudo.game.library import GameClass
from collaudo.lab.course_contents import Contents, class_contents, set_contents, solutions_among
from collaudo.lab.names import COURSE_SUFFIX, is_portable, with_ending

VERSION = 1
CARD = "course.json"
MAX_COURSE_MB = 64
MAX_FILES = 5000
MAX_DEPTH = 10
MAX_TITLE = 80
_SECTIONS = ("classes", "robots", "exams")


class _Card(msgspec.Struct):
    kind: Literal["collaudo-course"]
    version: Annotated[int, msgspec.Meta(ge=1)]
    title: str = ""


@dataclass(frozen=True)
class Course:
    title: str
    files: dict[tuple[str, ...], bytes]

    def names(self, *sections: str) -> list[str]:
        return sorted({parts[1] for parts in self.files if parts[0] in sections})

    @property
    def card(self) -> bytes:
        return msgspec.json.encode(_Card("collaudo-course", VERSION, self.title))

    def __str__(self) -> str:
        lines = []
        if classes := self.names("classes", "robots"):
            lines.append(tr("Classes and robots: {names}", names=_listed(classes)))
        if sets := self.names("exams"):
            lines.append(tr("Exam sets: {names}", names=_listed(sets)))
        return "\n".join(lines)


def gather(title: str, classes: Sequence[GameClass], sets: Sequence[Path]) -> tuple[Course, str]:
    """The course, and what the teacher should know before handing it out, if anything."""
    contents: Contents = {}
    for game_class in classes:
        contents |= class_contents(game_class)
    for found in map(set_contents, sets):
        for parts, file in found.items():
            if contents.setdefault(parts, file) != file:
                raise CollaudoError(tr("Two exam sets are called {name}. Rename one folder.", name=parts[1]))
    if not contents:
        raise CollaudoError(
            tr("There is nothing to hand out. Choose a class, robot or exam set of your own.")
        )
    course = _checked(title, ((parts, read_bytes(file)) for parts, file in contents.items()))
    revealed = solutions_among(contents)
    warning = tr(
        "Students will be able to read the reference solutions of {names}, because the tests need them.",
        names=", ".join(revealed),
    )
    return course, warning if revealed else ""


def write_course(course: Course, path: Path) -> Path:
    path = with_ending(path, COURSE_SUFFIX)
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
                return _checked(card.title, ((e.parts, e.content()) for e in files if e.parts != (CARD,)))
        except (ValueError, RecursionError) as error:
            raise CollaudoError(tr("{path} is not a course file.", path=path)) from error
        except CollaudoError as error:
            raise CollaudoError(tr("{path} cannot be used. {cause}", path=path, cause=error)) from error
    raise CollaudoError(tr("{path} was written by a newer Collaudo. Update to use it.", path=path))


def _checked(title: str, files: Iterable[tuple[tuple[str, ...], bytes]]) -> Course:
    """The one set of rules, for the teacher who makes a course and the student who opens it."""
    title = " ".join(title.split())
    if not any(map(str.isalnum, title)) or len(title) > MAX_TITLE or not title.isprintable():
        raise CollaudoError(tr("A course needs a title of 1 to {limit} letters.", limit=MAX_TITLE))
    kept: dict[tuple[str, ...], bytes] = {}
    # By each path as Windows and macOS see it: its spelling, and whether it is a file.
    seen: dict[str, tuple[tuple[str, ...], bool]] = {}
    size = 0
    for parts, content in files:
        name = "/".join(parts)[:200]
        if parts[0] not in _SECTIONS or not 3 <= len(parts) <= MAX_DEPTH or not all(map(is_portable, parts)):
            raise CollaudoError(tr("A course cannot hold a file called {name}.", name=repr(name)))
        for depth in range(1, len(parts) + 1):
            use = parts[:depth], depth == len(parts)
            key = unicodedata.normalize("NFC", "/".join(parts[:depth])).casefold()
            if seen.setdefault(key, use) != use or parts in kept:
                raise CollaudoError(
                    tr("Two files or folders in the course are both called {name}.", name=key)
                )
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


def _listed(names: list[str]) -> str:
    return ", ".join(names[:12]) + (", …" if len(names) > 12 else "")
