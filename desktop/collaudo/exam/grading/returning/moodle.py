"""Filling in Moodle's grading worksheet.

Its headings are in the teacher's language, so the columns are known by their order, which
mod/assign/gradingtable.php gives: the identifier, the name and other details, the status, perhaps a group,
the grade, the maximum grade, whether the grade can be changed, when the submission and the grade were
modified, and the feedback comments.

The importer (mod/assign/feedback/offline) finds a student by the number in the identifier, which is also in
the names of the download. It skips an empty grade, and takes a comment as HTML.
"""

import html
import re
from collections import defaultdict
from collections.abc import Iterator
from pathlib import Path

from collaudo.base.errors import CollaudoError
from collaudo.base.language import tr
from collaudo.base.spreadsheets import looks_like_formula, number_in, read_csv
from collaudo.exam.grading.book.contents import BookContents
from collaudo.exam.grading.book.records import BookRow
from collaudo.exam.grading.layout_names import LayoutName
from collaudo.exam.grading.names import name_letters, name_words
from collaudo.exam.grading.returning.matching import (
    SheetLine,
    UploadFile,
    by_name,
    called,
    grades_for,
    new_summary,
    put_mark,
    sheet_bytes,
)

_IDENTIFIER = re.compile(r"\s*(?P<word>[^\d,;]{1,60}?)\s*(?P<id>\d{1,18})\s*")
_TIME = re.compile(r"-|(?=.*\d{4}|.*\d/\d).*\d[:.h]\d\d.{0,12}")


def moodle_worksheet(contents: BookContents, path: Path) -> UploadFile:
    sheet = read_csv(path)
    width = max(map(len, sheet.rows), default=0)
    rows = [row + [""] * (width - len(row)) for row in sheet.rows]
    # The header is the first row that fills most columns: a title above it would make Moodle refuse the file.
    rows = rows[next((n for n, row in enumerate(rows) if 2 * sum(map(bool, row)) > width), 0) :]
    students = [row for row in rows[1:] if _IDENTIFIER.fullmatch(row[0]) and any(row[1:])]
    if not students:
        raise CollaudoError(
            tr(
                "{path} is not a grading worksheet from Moodle. On the assignment's page of submissions, "
                "choose Download grading worksheet.",
                path=path,
            )
        )
    mark_column = _maximum_column(rows[0], students, path) - 1
    comment_column = _comment_column(rows[0], students, mark_column + 3)
    maximum = students[0][mark_column + 1]
    lines = [_line(cells, mark_column) for cells in students]

    summary = new_summary(contents, number_in(maximum))
    claims = list(_claims(contents, lines))
    if not claims:
        raise CollaudoError(
            tr("No student of the mark book is in {path}. Is it from another assignment?", path=path)
        )
    for line, grade in grades_for(contents, lines, claims, summary):
        gave_way = put_mark(line, mark_column, grade, maximum, summary)
        if grade.comment and comment_column is not None:
            comment = _as_html(grade.comment)
            gave_way |= line.cells[comment_column].strip() not in ("", comment, grade.comment)
            line.cells[comment_column] = comment
        elif grade.comment:
            note = tr("The worksheet has no column for comments. Switch on Feedback comments in Moodle.")
            summary.notes += [note] if note not in summary.notes else []
        if gave_way:
            summary.replaced.append(called(line.name, line.id))
    # Moodle reads commas unless it is told otherwise, whatever a spreadsheet has saved.
    return UploadFile(sheet_bytes(rows, ",", has_bom=sheet.has_bom), summary)


def _line(cells: list[str], mark_column: int) -> SheetLine:
    found = _IDENTIFIER.fullmatch(cells[0])
    assert found
    # With blind marking, only the status stands between the identifier and the grade.
    return SheetLine(cells, found["id"], cells[1] if mark_column > 2 else cells[0], cells[1:mark_column])


def _maximum_column(header: list[str], students: list[list[str]], path: Path) -> int:
    """The last one that holds one number throughout, between the grades and a column of words."""
    for column in reversed(range(2, len(header) - 1)):
        maxima = {number_in(cells[column]) for cells in students}
        are_grades = all(number_in(cells[column - 1].strip() or "0") is not None for cells in students)
        are_words = all(number_in(cells[column + 1]) is None for cells in students)
        if len(maxima) == 1 and (maxima.pop() or 0) > 0 and are_grades and are_words:
            return column
    raise CollaudoError(
        tr(
            "{path} has no grades beside a maximum grade. Let the assignment be graded by points, not by a "
            "scale, and download the worksheet again.",
            path=path,
        )
    )


def _comment_column(header: list[str], students: list[list[str]], first: int) -> int | None:
    """It follows the last column of times. Only the assignment's outcomes, never empty, can come after it."""
    columns = {
        n: [cells[n].strip() for cells in students] for n in range(first, len(header)) if header[n].strip()
    }
    last = max(columns, default=0)
    # A time is never missing, so a last column with gaps holds comments, even if one of them names a time.
    times = [
        n
        for n, cells in columns.items()
        if any(cells) and all(_TIME.fullmatch(cell) for cell in cells if cell or n == last)
    ]
    later = [n for n in columns if n > max(times, default=0)]
    if len(times) > 1:
        return min(later, default=None)
    # With fewer, it is not certain that the grade's time is among them.
    with_gaps = [n for n in later if not all(columns[n])]
    return max(with_gaps, default=None) or (min(later, default=None) if times else None)


def _claims(contents: BookContents, lines: list[SheetLine]) -> Iterator[tuple[int, BookRow]]:
    """An id counts only with the name, since a group's id or another platform's may be anybody's."""
    by_id, by_detail = defaultdict(list), defaultdict(list)
    for number, line in enumerate(lines):
        by_id[line.id].append(number)
        for detail in {_bare(alias) for alias in line.aliases[1:]} - {""}:
            by_detail[detail].append(number)
    others = []
    for row in contents.students():
        if row.layout not in (None, LayoutName.MOODLE) or not row.id:
            others.append(row)
            continue
        own = [number for number in by_id[row.id] if _is_called(lines[number], row.student)]
        # Every member of a group gets the mark for the group's answer.
        yield from ((number, row) for number in own or by_detail[_bare(row.student)])
    yield from by_name(lines, others).items()


def _bare(text: str) -> str:
    """Moodle drops some signs from a group's name when it names a folder."""
    return "".join(filter(str.isalnum, text.casefold()))


def _is_called(line: SheetLine, name: str) -> bool:
    """A download has the student's name, perhaps after their group's, or else the identifier."""
    identifier = line.cells[0]
    spellings = [line.name, identifier, identifier.replace(line.id, "")]
    spellings += [f"{detail} {line.name}" for detail in line.aliases]
    # A site may show middle names in one place and not in another.
    shorter, longer = sorted([set(name_words(name)), set(name_words(line.name))], key=len)
    return name_letters(name) in map(name_letters, spellings) or (len(shorter) > 1 and shorter <= longer)


def _as_html(comment: str) -> str:
    text = html.escape(comment, quote=False).replace("\n", "<br>")
    # As an entity, the first sign is no formula to Excel, and is still itself to the student.
    return f"&#{ord(text[0])};{text[1:]}" if looks_like_formula(text) else text
