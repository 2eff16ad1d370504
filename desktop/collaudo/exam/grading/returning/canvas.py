"""Filling in one assignment's column of Canvas's gradebook.

The importer (lib/gradebook_importer.rb) wants its own headings in English. It finds a student by the column
`ID`, which is also in the names of the download, and an assignment by the number in `Title (123)`. It takes
commas or semicolons, either decimal mark, and no comments.
"""

import re
from collections.abc import Iterator
from pathlib import Path

from collaudo.base.errors import CollaudoError
from collaudo.base.language import tr
from collaudo.base.spreadsheets import number_in, read_csv
from collaudo.exam.grading.book.contents import BookContents
from collaudo.exam.grading.book.records import BookRow
from collaudo.exam.grading.layout_names import LayoutName
from collaudo.exam.grading.names import name_letters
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

_ASSIGNMENT = re.compile(r"(?P<title>.*) \((?P<id>\d+)\)", re.DOTALL)


class WhichAssignment(CollaudoError):
    """The window then asks, and the command advises `--assignment`."""

    def __init__(self, path: Path, choices: list[str]) -> None:
        self.choices = choices
        super().__init__(
            tr(
                "Which assignment of {path} is it? Choose among: {names}.",
                path=path,
                names="; ".join(choices),
            )
        )


def canvas_gradebook(contents: BookContents, path: Path, assignment: str = "") -> UploadFile:
    """`assignment` is a column's title, number or both. It is not needed if only one column can be meant."""
    sheet = read_csv(path)
    width = max(map(len, sheet.rows), default=0)
    rows = [row + [""] * (width - len(row)) for row in sheet.rows]
    start = next((n for n, row in enumerate(rows) if "ID" in map(str.strip, row[1:3])), None)
    maxima = next((row for row in rows if "Points Possible" in row[0]), None)
    if start is None or maxima is None:
        raise CollaudoError(
            tr(
                "{path} is not a gradebook from Canvas. In Grades, choose Export, and keep its headings.",
                path=path,
            )
        )
    rows = rows[start:]
    header = [heading.strip() for heading in rows[0]]
    column = _column(header, assignment, contents.set.title, path)
    if not number_in(maxima[column]):
        raise CollaudoError(
            tr(
                "{name} has no points in Canvas. Give it some, and export the gradebook again.",
                name=header[column],
            )
        )
    id_column = header.index("ID")
    details_end = header.index("Section") if "Section" in header else id_column + 1
    lines = [
        SheetLine(row, row[id_column].strip(), ", ".join(row[:id_column]), row[id_column + 1 : details_end])
        for row in rows[1:]
        if row[id_column].strip()
    ]

    summary = new_summary(contents, number_in(maxima[column]))
    claims = list(_claims(contents, lines))
    if not claims:
        raise CollaudoError(
            tr(
                "No student of the mark book is in {path}. Is it from another course, or was the download "
                "anonymous?",
                path=path,
            )
        )
    due = grades_for(contents, lines, claims, summary)
    for line, grade in due:
        if line.cells[column].strip().upper() == "EX":
            summary.notes.append(tr("{name} is excused in Canvas, and stays so.", name=line.name))
        elif put_mark(line, column, grade, maxima[column], summary):
            summary.replaced.append(called(line.name, line.id))
    if any(grade.comment for _, grade in due):
        summary.notes.append(tr("Canvas's gradebook takes no comments. They are in the feedback zip."))
    return UploadFile(
        sheet_bytes(rows, ";" if sheet.delimiter == ";" else ",", has_bom=sheet.has_bom), summary
    )


def _column(header: list[str], assignment: str, set_title: str, path: Path) -> int:
    columns = {number: found for number, text in enumerate(header) if (found := _ASSIGNMENT.fullmatch(text))}
    if not columns:
        raise CollaudoError(
            tr("{path} has no assignment. Publish it, and export the gradebook again.", path=path)
        )
    wanted = (assignment or set_title).strip().casefold()
    fitting = [
        n for n, found in columns.items() if wanted in map(str.casefold, found.group(0, "title", "id"))
    ]
    if len(fitting) == 1 or (len(columns) == 1 and not assignment):
        return min(fitting or columns)
    raise WhichAssignment(path, [header[number] for number in columns])


def _claims(contents: BookContents, lines: list[SheetLine]) -> Iterator[tuple[int, BookRow]]:
    numbers = {line.id: number for number, line in enumerate(lines)}
    others = []
    for row in contents.students():
        number = numbers.get(row.id)
        if row.layout is LayoutName.CANVAS and row.id:
            yield from [] if number is None else [(number, row)]
        elif (
            row.layout is None
            and number is not None
            and name_letters(row.student) == name_letters(lines[number].name)
        ):
            yield number, row  # an imported id may be another platform's, so the name must agree
        else:
            others.append(row)
    yield from by_name(lines, others).items()
