"""Writing `grades.csv` and the reports from the book."""

from collections.abc import Collection, Iterator

from msgspec.structs import replace

from collaudo.base.spreadsheets import csv_bytes
from collaudo.exam.grading.book.contents import BookContents
from collaudo.exam.grading.book.mark_book import MarkBook
from collaudo.exam.grading.book.records import REMOVED, WHOLE_CLASS, BookEdit, BookRow
from collaudo.exam.grading.book.reports import whole_report
from collaudo.exam.grading.grades import Grade
from collaudo.exam.grading.output_folder import OutputFolder
from collaudo.exam.results import points_text


class Publisher:
    """A file that cannot be written is noted in `folder.notes`. It is written the next time."""

    def __init__(self, book: MarkBook, contents: BookContents, more_rows: Collection[BookRow] = ()) -> None:
        self._book, self._contents = book, contents
        names = (row.report_name for row in (*contents.rows.values(), *more_rows))
        self.folder = OutputFolder(book.folder, names)
        self._written: dict[str, str] = {}  # the report's file, by the row's key

    def write_report(self, row: BookRow, body: str) -> None:
        text = whole_report(self._contents, row, body)
        self._written[row.key] = self.folder.write_report(row.report_name, text)

    def finish(self, keys: Collection[str] | None = None, *, is_grading: bool = False) -> list[Grade]:
        """Writes the spreadsheet, and the reports of these rows or else of all. Returns every row's grade."""
        contents, due = self._contents, []
        for row in contents.rows.values():
            if row.key in self._written or (keys is not None and row.key not in keys):
                continue
            if contents.decision(row.key, REMOVED) is not None:
                self.folder.remove_report(row.report_name)
            # An imported row has its report already, and that is not Collaudo's to replace.
            elif not row.is_imported or keys is not None or contents.hand_marks(row.key):
                due.append(row.key)
        for key, body in self._book.reports(due).items():
            self.write_report(contents.rows[key], body)
        grades = [contents.grade(row) for row in contents.students()]
        grades = [replace(each, report=self._written.get(each.key, each.report)) for each in grades]
        data = csv_bytes(_spreadsheet(contents, grades), semicolons=contents.run.semicolons)
        self.folder.write_marks(data, keeps_earlier=is_grading)
        self.folder.close()
        return grades


def publish(book: MarkBook, edit: BookEdit | None = None) -> list[str]:
    """Brings the folder's files up to date, after this edit or else wholly. Returns what must be said."""
    publisher = Publisher(book, book.contents())
    keys = {subject.row for subject in edit or {}}
    publisher.finish(keys if keys and WHOLE_CLASS not in keys else None)
    return publisher.folder.notes


def _spreadsheet(contents: BookContents, grades: list[Grade]) -> Iterator[list[str | float]]:
    has_hand_work = any(grade.by_hand or grade.comment for grade in grades)
    header: list[str | float] = ["student", "file", "score", "max_score", "error", "id", "late"]
    header += [function.name for function in contents.functions]
    yield [*header, "by_hand", "comment"] if has_hand_work else header
    for grade in sorted(grades, key=lambda grade: not grade.error):
        error = (grade.error or "").partition("\n")[0]
        marks = round(grade.score, 4), grade.max_score
        scores = (round(score, 4) for score in grade.scores)
        late = "late" if grade.late else ""
        cells: list[str | float] = [grade.student, grade.file or "", *marks, error, grade.id, late, *scores]
        given = ", ".join(f"{name}: {points_text(points)}" for name, points in grade.by_hand.items())
        yield [*cells, given, grade.comment] if has_hand_work else cells
