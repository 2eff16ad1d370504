"""The roles that a teacher's file can have, and the list of what goes into a course file and what stays."""

import os
from collections.abc import Iterator
from contextlib import suppress
from dataclasses import dataclass
from enum import Enum
from pathlib import Path

from collaudo.base.files import MAX_FILE_MB
from collaudo.base.language import phrase, tr
from collaudo.base.sorting import natural_key
from collaudo.exam.handouts import documents_in, is_pdf, may_be_private
from collaudo.lab.names import is_portable


class FileRole(Enum):
    """Why a file goes in or stays behind. The value is what the teacher reads."""

    SET = phrase("part of the set")
    CLASS = phrase("part of the class")
    LESSON = phrase("part of the lesson")
    ROBOT = phrase("part of a robot")
    HELPER = phrase("a module that the code imports")
    DATA = phrase("data that the code or the cases read")
    NEEDED_SOLUTION = phrase("solutions that the cases need")
    README = phrase("a handout")
    PDF = phrase("a handout: check that it holds no marks or solutions")
    PRIVATE_PDF = phrase("named like marks or solutions")
    UNFIT_HANDOUT = phrase("too large, or its name is not valid on Windows")
    SOLUTION = phrase("solutions that the cases do not need")
    ONLY_NAMED = phrase("the code names it: put it in if students need it")
    UNUSED = phrase("no use for it was found")

    @property
    def is_required(self) -> bool:
        """Whether the class or set would not work without the file."""
        return self.name in ("SET", "CLASS", "LESSON", "ROBOT", "HELPER", "DATA", "NEEDED_SOLUTION")

    @property
    def goes_in_by_default(self) -> bool:
        return self.is_required or self in (FileRole.README, FileRole.PDF)


@dataclass(frozen=True)
class ListedFile:
    """A file of the teacher's, or a whole folder of which nothing is used."""

    path: Path
    parts: tuple[str, ...]  # Its place in the course file, such as ("exams", "quiz", "test.dsl").
    role: FileRole
    goes_in: bool

    @property
    def name(self) -> str:
        name = "/".join(self.parts)
        return f"{name}/" if self.path.is_dir() else name

    @property
    def reason(self) -> str:
        if self.goes_in == self.role.goes_in_by_default:
            return tr(self.role.value)
        return tr("your choice")

    def files(self) -> Iterator[tuple[tuple[str, ...], Path]]:
        """The file itself or the files in the folder, each with its place in the course file."""
        for file in files_under(self.path) if self.path.is_dir() else [self.path]:
            yield (*self.parts, *file.relative_to(self.path).parts), file


def list_folder(folder: Path, place: tuple[str, ...], roles: dict[Path, FileRole]) -> list[ListedFile]:
    """Everything visible in `folder`, whose place in the course is `place`. What has no role is unused."""
    listed = []
    holding_roles = {parent for file in roles for parent in file.parents}

    def visit(parent: Path, parts: tuple[str, ...]) -> None:
        for path in _visible_in(parent):
            if path in holding_roles:
                visit(path, (*parts, path.name))
            else:
                role = roles.get(path, FileRole.UNUSED)
                listed.append(ListedFile(path, (*parts, path.name), role, role.goes_in_by_default))

    visit(folder, place)
    return listed


def handout_roles(folder: Path) -> dict[Path, FileRole]:
    return {document: _handout_role(document) for document in documents_in(folder)}


def files_under(folder: Path) -> list[Path]:
    """The files in `folder` and its subfolders, without hidden ones and Python's caches."""
    return [
        file
        for file in sorted(folder.rglob("*"))
        if file.is_file() and not any(map(_is_hidden, file.relative_to(folder).parts))
    ]


def _handout_role(document: Path) -> FileRole:
    if not is_portable(document.name) or os.path.getsize(document) > MAX_FILE_MB * 2**20:
        return FileRole.UNFIT_HANDOUT
    if may_be_private(document):
        return FileRole.PRIVATE_PDF
    return FileRole.PDF if is_pdf(document) else FileRole.README


def _visible_in(folder: Path) -> list[Path]:
    with suppress(OSError):
        paths = [path for path in folder.iterdir() if not _is_hidden(path.name)]
        return sorted(paths, key=lambda path: natural_key(path.name))
    return []


def _is_hidden(name: str) -> bool:
    return name.startswith(".") or name == "__pycache__"
