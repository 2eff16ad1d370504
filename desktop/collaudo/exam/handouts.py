"""Which files beside an exam set or a class are handouts: its README and its PDFs."""

import re
import unicodedata
from pathlib import Path

from collaudo.base.folders import courses_folder
from collaudo.base.sorting import natural_key

# It may name its language, as README.it.md does. With any other word it is some other document.
_README = re.compile(r"readme(\.[a-z]{2}([-_][a-z]{2})?)?(\.md|\.txt|\.rst)?", re.IGNORECASE)
# What teachers call solutions and marks in the program's three languages. A match only holds a PDF back.
_PRIVATE_NAME = re.compile(
    r"solution|answer|soluzion|rispost|løsning|loesning|karakter|facit"
    r"|(?<![^\W\d_])(marks|grades?|grading|voti|svar|vejl)(?![^\W\d_])"
)
_PRIVATE_SUFFIXES = (".py", ".sml", ".csv", ".xlsx", ".ods", ".rapport")


def documents_in(folder: Path) -> list[Path]:
    """The READMEs and PDFs directly in `folder`. Those in its subfolders may be students' work."""
    try:
        files = [file for file in folder.iterdir() if _is_document(file) and file.is_file()]
    except OSError:
        return []
    return sorted(files, key=lambda file: natural_key(file.name))


def may_be_private(document: Path) -> bool:
    """Whether a PDF is named like solutions or marks, or after a program or spreadsheet beside it.

    `Week 3 solutions.pdf` is, and so is `Ada.pdf` beside `Ada.py`. What the PDF holds is never read.
    """
    if not is_pdf(document):
        return False
    name = unicodedata.normalize("NFC", document.stem).casefold()
    is_printout = any(document.with_suffix(suffix).exists() for suffix in _PRIVATE_SUFFIXES)
    return is_printout or _PRIVATE_NAME.search(name) is not None


def handouts_in(folder: Path) -> list[Path]:
    """The documents to offer a student. In a course that is all of them, since the teacher chose them."""
    is_in_course = folder.resolve().is_relative_to(courses_folder().resolve())
    return [document for document in documents_in(folder) if is_in_course or not may_be_private(document)]


def is_pdf(file: Path) -> bool:
    return file.suffix.lower() == ".pdf"


def _is_document(file: Path) -> bool:
    is_readme = _README.fullmatch(file.name) is not None
    return is_readme or (is_pdf(file) and not file.name.startswith("."))
