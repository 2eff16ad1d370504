"""What Moodle's worksheet and Canvas's gradebook share: giving each line its student's mark."""

import csv
import io
from collections import Counter, defaultdict
from collections.abc import Iterable, Sequence
from typing import NamedTuple

from msgspec import Struct

from collaudo.base.language import tr
from collaudo.base.spreadsheets import number_in
from collaudo.exam.grading.book.contents import BookContents
from collaudo.exam.grading.book.records import BookRow
from collaudo.exam.grading.grades import Grade
from collaudo.exam.grading.names import name_words


class UploadSummary(Struct):
    """What went into a file for the platform. The field names are the keys of `collaudo marks --json`."""

    filled: int = 0
    out_of: float | None = None  # the platform's maximum
    need_a_look: list[str] = []  # and so were left out
    only_in_book: list[str] = []
    only_on_platform: list[str] = []
    replaced: list[str] = []  # whose different mark or comment on the platform gives way
    notes: list[str] = []

    @property
    def is_complete(self) -> bool:
        return not self.need_a_look and not self.only_in_book

    def sentences(self, most_named: int | None = None) -> list[str]:
        lists = [
            (self.need_a_look, tr("Left out, since they need a look:")),
            (self.only_in_book, tr("In the mark book, but not found on the platform:")),
            (self.only_on_platform, tr("On the platform, but not in the mark book:")),
            (self.replaced, tr("Their earlier mark or comment on the platform is replaced:")),
        ]
        sentences = []
        for names, heading in (each for each in lists if each[0]):
            shown = names[:most_named]
            rest = f"; … (+{len(names) - len(shown)})" if shown != names else "."
            sentences.append(f"{heading} {'; '.join(shown)}{rest}")
        return sentences + self.notes


class UploadFile(NamedTuple):
    content: bytes
    summary: UploadSummary


class SheetLine(NamedTuple):
    """One student of the platform's sheet."""

    cells: list[str]  # changed in place
    id: str
    name: str
    aliases: Sequence[str]  # what else stands for the student, such as an email address or a number


def new_summary(contents: BookContents, out_of: float | None = None) -> UploadSummary:
    notes = [] if contents.run.is_finished else [tr("The last grading was not finished. Grade again.")]
    return UploadSummary(out_of=out_of, notes=notes)


def called(name: str, student_id: str) -> str:
    return f"{name} ({student_id})" if student_id else name


def by_name(lines: Sequence[SheetLine], rows: Iterable[BookRow]) -> dict[int, BookRow]:
    """For rows without the platform's id: each by its line's number, if a name fits one line and one row."""
    numbers = defaultdict(set)
    for number, line in enumerate(lines):
        for name in line.name, *line.aliases:
            numbers[name_words(name)].add(number)
    numbers.pop((), None)
    found = []
    for row in rows:
        fitting = numbers.get(name_words(row.student)) or numbers.get(name_words(row.id), set())
        found += [(number, row) for number in fitting if len(fitting) == 1]
    claims = Counter(number for number, _ in found)
    return {number: row for number, row in found if claims[number] == 1}


def grades_for(
    contents: BookContents,
    lines: Sequence[SheetLine],
    claims: Iterable[tuple[int, BookRow]],
    summary: UploadSummary,
) -> list[tuple[SheetLine, Grade]]:
    """The lines to fill in. All other lines and rows are named in the summary.

    A claim is a line's number and a row. A line that several rows claim gets no mark.
    """
    claimants = defaultdict(list)
    for number, row in claims:
        claimants[number].append(row)
    placed, due = set(), []
    for number, line in enumerate(lines):
        if len(claimants[number]) != 1:
            summary.only_on_platform.append(called(line.name, line.id))
            continue
        placed.add(claimants[number][0].key)
        grade = contents.grade(claimants[number][0])
        if grade.error or not grade.max_score:
            summary.need_a_look.append(called(line.name, line.id))
        else:
            due.append((line, grade))
    summary.only_in_book = [
        called(row.student, row.id) for row in contents.students() if row.key not in placed
    ]
    return due


def put_mark(line: SheetLine, column: int, grade: Grade, maximum: str, summary: UploadSummary) -> bool:
    """Scales the mark to `maximum`, and writes its decimals as that does. True if another gave way."""
    most, before = number_in(maximum) or 0, line.cells[column]
    decimals = max(2, len(maximum.strip().replace(",", ".").partition(".")[2]))
    mark = min(round(most * grade.score / grade.max_score, decimals), most)
    summary.filled += 1
    if number_in(before) == mark:
        return False
    line.cells[column] = f"{mark:.{decimals}f}".replace(".", "," if "," in maximum else ".")
    return bool(before.strip())


def sheet_bytes(rows: Iterable[list[str]], delimiter: str, *, has_bom: bool) -> bytes:
    """In UTF-8, which is what the platforms read. Every cell is written as it is."""
    out = io.StringIO()
    csv.writer(out, delimiter=delimiter, lineterminator="\n").writerows(rows)
    return out.getvalue().encode("utf-8-sig" if has_bom else "utf-8")
