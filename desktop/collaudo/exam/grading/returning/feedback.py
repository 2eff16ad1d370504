"""The zip of reports for a platform's bulk upload of feedback files."""

import io
import textwrap
import zipfile
from collections.abc import Callable

import msgspec

from collaudo.base.language import tr
from collaudo.exam.grading.book.contents import BookContents
from collaudo.exam.grading.book.mark_book import MarkBook
from collaudo.exam.grading.book.records import BookRow
from collaudo.exam.grading.book.reports import whole_report
from collaudo.exam.grading.layout_names import LayoutName
from collaudo.exam.grading.names import file_name
from collaudo.exam.grading.output_folder import OutputFolder
from collaudo.exam.grading.returning.matching import UploadFile, called, new_summary


def feedback_zip(book: MarkBook, contents: BookContents) -> UploadFile:
    summary, rows = new_summary(contents), contents.students()
    bodies, folder = book.reports(row.key for row in rows), OutputFolder(book.folder)
    platforms = {row.layout for row in rows} & {LayoutName.MOODLE, LayoutName.CANVAS}
    files, edited = {}, []
    for row in rows:
        name = called(row.student, row.id)
        if contents.grade(row).error:
            summary.need_a_look.append(name)
            continue
        report = whole_report(contents, row, bodies[row.key])
        if not platforms:
            file = f"{row.report_name}.txt", _text_file(report)
        elif found := _for_moodle(row, report) or _for_canvas(row, report):
            file = found
        else:
            summary.only_in_book.append(name)
            continue
        files[file[0]] = file[1]
        if not row.is_imported and folder.is_edited(f"{row.report_name}.rapport"):
            edited.append(name)
    summary.filled = len(files)
    if summary.only_in_book:
        summary.notes.append(tr("The platform takes feedback only for files that were handed in there."))
    if not platforms:
        summary.notes.append(tr("The reports are named after the students, and not for Moodle or Canvas."))
    if edited:
        note = tr("What you wrote into these report files is not in the zip. Give it as a comment:")
        summary.notes.append(f"{note} {'; '.join(edited)}.")
    return UploadFile(_zipped(files), summary)


def _for_moodle(row: BookRow, report: str) -> tuple[str, bytes] | None:
    """Moodle splits a name at `_` and reads the second piece as the id (mod/assign/feedback/file)."""
    if row.layout is not LayoutName.MOODLE or not row.id:
        return None
    name = file_name(row.student).replace("_", " ").lstrip("~ ")
    return f"{name}_{row.id}_assignsubmission_file_feedback.txt", _text_file(report)


def _for_canvas(row: BookRow, report: str) -> tuple[str, bytes] | None:
    """Canvas knows feedback by the name of one of the student's uploads, and shows it under that name.

    So the report must be a file of that kind, or the student could not open it.
    """
    if row.layout is not LayoutName.CANVAS or not row.id:
        return None
    uploads = [name for path in row.sources if f"_{row.id}_" in (name := path.rpartition("/")[2])]
    for ending, wrapped in _WRAPPERS.items():
        for name in uploads:
            if name.lower().endswith(ending):
                return name, wrapped(report)
    return None


def _text_file(text: str) -> bytes:
    """As Notepad and a browser show it rightly."""
    return text.replace("\n", "\r\n").encode("utf-8-sig", errors="backslashreplace")


def _as_comments(mark: str, report: str) -> bytes:
    """It quotes the student's own output, which must not run if the file is opened with a double click."""
    return _text_file(textwrap.indent(report, f"{mark} ", lambda line: True))


def _notebook(report: str) -> bytes:
    cell = {"cell_type": "raw", "metadata": {}, "source": report}
    return msgspec.json.encode({"cells": [cell], "metadata": {}, "nbformat": 4, "nbformat_minor": 4})


def _zipped(files: dict[str, bytes]) -> bytes:
    data = io.BytesIO()
    with zipfile.ZipFile(data, "w", zipfile.ZIP_DEFLATED) as archive:
        for name, content in files.items():
            archive.writestr(name, content)
    return data.getvalue()


_WRAPPERS: dict[str, Callable[[str], bytes]] = {
    ".txt": _text_file,
    ".py": lambda report: _as_comments("#", report),
    ".sql": lambda report: _as_comments("--", report),
    ".zip": lambda report: _zipped({"feedback.txt": _text_file(report)}),
    ".ipynb": _notebook,
}
