"""What `collaudo grade` and `collaudo marks` print about a mark book."""

from collections.abc import Collection, Iterable
from pathlib import Path

from msgspec import Struct

from collaudo.cli.output import console
from collaudo.exam.grading.book.contents import BookContents
from collaudo.exam.grading.book.mark_book import MarkBook
from collaudo.exam.grading.book.records import WHOLE_CLASS
from collaudo.exam.grading.grades import FailedCase, Grade, MarkChange, namesakes
from collaudo.exam.grading.mistakes import failed_cases, mistake_groups
from collaudo.exam.grading.returning.matching import UploadFile, UploadSummary, called
from collaudo.exam.report import printable
from collaudo.exam.results import points_text

_MOST_ROWS = 60


class MistakeListing(Struct):
    function: str
    lines: tuple[int, ...]
    symptom: str
    students: list[str]


class SimilarListing(Struct):
    students: list[str]
    lines: int


class BookOverview(Struct, omit_defaults=True):
    """The field names are the keys of `collaudo marks --json`."""

    submissions: list[Grade]
    functions: list[str]
    failed_cases: list[FailedCase]
    notes: list[str]
    mistakes: list[MistakeListing] | None = None
    similar: list[SimilarListing] | None = None
    sheet: UploadSummary | None = None
    feedback: UploadSummary | None = None


def overview(
    book: MarkBook,
    contents: BookContents,
    notes: list[str],
    uploads: dict[str, tuple[Path, UploadFile]],
    *,
    mistakes: bool,
    similar: bool,
) -> BookOverview:
    grades = [contents.grade(row) for row in contents.students()]
    result = BookOverview(grades, [each.name for each in contents.functions], failed_cases(contents), notes)
    summaries = {kind: upload.summary for kind, (_, upload) in uploads.items()}
    result.sheet, result.feedback = summaries.get("sheet"), summaries.get("feedback")
    if mistakes:
        result.mistakes = [
            MistakeListing(
                group.function.name, group.lines, group.symptom, [called(r.student, r.id) for r in group.rows]
            )
            for group in mistake_groups(contents)
        ]
    if similar:
        from collaudo.exam.grading.similarity import similar_answers

        result.similar = [
            SimilarListing([called(row.student, row.id) for row in group.rows], group.lines)
            for group in similar_answers(book, contents)
        ]
    return result


def say(text: str) -> None:
    console().print(printable(text), soft_wrap=True)


def show_overview(book: BookOverview, edited: Collection[str]) -> None:
    """`edited` are the keys of the rows that were just changed."""
    grades = book.submissions
    asked_for_more = book.sheet or book.feedback or book.mistakes is not None or book.similar is not None
    if edited and WHOLE_CLASS not in edited:
        show_rows([grade for grade in grades if grade.key in edited])
    elif not asked_for_more:
        show_rows(grades)
        show_cases(book.failed_cases)
    for group in book.mistakes or ():
        say(f"{group.function}, {len(group.students)} of {len(grades)}: {group.symptom or 'not written'}")
        say(f"  {'; '.join(group.students)}")
    if book.similar is not None:
        say(f"Groups of answers that are alike: {len(book.similar)}. Short code is often alike by chance.")
    for alike in book.similar or ():
        say(f"  {alike.lines} lines: {'; '.join(alike.students)}")
    if book.sheet:
        say(f"Marks filled in: {book.sheet.filled}, out of {points_text(book.sheet.out_of or 0)}.")
        for sentence in book.sheet.sentences():
            say(f"  {sentence}")
    if book.feedback:
        say(f"Reports in the zip: {book.feedback.filled}.")
        for sentence in book.feedback.sentences():
            say(f"  {sentence}")
    for note in book.notes:
        say(note)
    say(f"Students: {len(grades)}. Rows that need a look: {sum(bool(grade.error) for grade in grades)}.")


def show_rows(grades: list[Grade]) -> None:
    """Of a large class, only the rows that need a look."""
    from rich.table import Table

    ambiguous = namesakes(grades)
    rows = sorted(grades, key=lambda grade: not grade.error)
    if len(rows) > _MOST_ROWS:
        rows = [row for row in rows if row.error][:_MOST_ROWS]
    table = Table("Student", "File", "Score", "Remark", box=None)
    for row in rows:
        student = f"{row.student} {row.id}" if row.student in ambiguous else row.student
        score = f"{points_text(row.score)}/{points_text(row.max_score)}"
        remark = (row.error or ("By hand" if row.by_hand else "")).partition("\n")[0]
        table.add_row(*map(printable, (student, row.file or "", score, remark)))
    if rows:
        console().print(table)


def show_cases(cases: Iterable[FailedCase]) -> None:
    for case in cases:
        name = f"Case {case.line} of {case.function} ({(case.input or 'generated cases')[:60]})"
        if case.dropped:
            say(f"{name} is dropped.")
        elif case.suspect:
            say(
                f"{name} is suspect: most otherwise perfect answers fail it. If it is wrong, correct it, or "
                f"use `collaudo marks` with --drop {case.line}."
            )


def show_changes(changes: list[MarkChange]) -> None:
    if changes:
        say(f"Marks or answers that have changed: {len(changes)}.")
    for each in changes[:_MOST_ROWS]:
        difference = f"{each.after - each.before:+.2f}".rstrip("0").rstrip(".")
        cause = ", a new answer" if each.new_answer else ""
        before, after = points_text(each.before), points_text(each.after)
        say(f"  {called(each.student, each.id)}: {before} -> {after} ({difference}{cause})")
    if len(changes) > _MOST_ROWS:
        say("  … --json lists them all.")
