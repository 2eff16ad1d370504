"""Saving a file that was made for a platform."""

from pathlib import Path

from collaudo.base.errors import CollaudoError
from collaudo.base.files import write_file
from collaudo.base.language import tr
from collaudo.exam.grading.book.mark_book import MarkBook
from collaudo.exam.grading.download import BOOK_FILE
from collaudo.exam.grading.output_folder import OutputFolder
from collaudo.exam.grading.returning.matching import UploadFile


def save_upload(book: MarkBook, upload: UploadFile, path: Path) -> None:
    if path.resolve() in (book.folder.resolve() / BOOK_FILE, book.folder.resolve() / "grades.csv"):
        raise CollaudoError(tr("{path} belongs to the mark book. Choose another name.", path=path))
    write_file(path, upload.content)
    folder = OutputFolder(book.folder)
    folder.note_upload(upload.content)
    folder.close()


def is_earlier_upload(book: MarkBook, path: Path) -> bool:
    """Whether the file is one that this book made, and that nobody has changed since."""
    return OutputFolder(book.folder).is_upload(path)
