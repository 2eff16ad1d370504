"""One grading run's part in the book: which rows it must grade, saving each, and saying what changed."""

from collections.abc import Collection, Iterator
from pathlib import Path
from typing import NamedTuple

from msgspec.structs import replace

from collaudo.base.archives import plain_name
from collaudo.base.errors import CollaudoError
from collaudo.base.language import tr
from collaudo.exam.grading.book.contents import BookContents
from collaudo.exam.grading.book.mark_book import GradedAnswer, MarkBook
from collaudo.exam.grading.book.pairing import paired
from collaudo.exam.grading.book.publishing import Publisher
from collaudo.exam.grading.book.records import (
    REMOVED,
    BookEdit,
    BookRow,
    DecisionSubject,
    GradingRun,
    SetSummary,
)
from collaudo.exam.grading.grades import Grade, MarkChange
from collaudo.exam.grading.submissions import Roster, Submission


class DueRow(NamedTuple):
    """A row to grade."""

    row: BookRow
    submission: Submission | None  # None if its files are to come from the book


class RunRecorder:
    def __init__(
        self, book: MarkBook, summary: SetSummary, roster: Roster, download: Path, semicolons: bool
    ) -> None:
        self._book = book
        self._outdated: dict[str, str] = {}  # files that turn out to be left over, with the reason
        self._before = before = book.contents()
        _require_same_exam(before, summary, book.folder)
        name = plain_name(str(download.resolve()))
        pairing = paired(before, roster, name)
        # A run that was stopped or killed goes on under its number, and so knows the rows that it has done.
        number = before.run.number + 1 if before.run.is_finished else before.run.number
        run = GradingRun(number, False, name, roster.layout, roster.left_over, semicolons)

        deleted = {row.key for row in pairing.superseded if not before.hand_marks(row.key)}
        changed = [_orphaned(row) for row in pairing.superseded if row.key not in deleted]
        changed += _adopted(before, summary)
        book.save(summary=summary, run=run, rows=changed, deleted=deleted)
        rows = before.rows | {row.key: row for row in changed}
        self.contents = BookContents(summary, run, (row for row in rows.values() if row.key not in deleted))
        self.contents.apply(before.all_decisions())
        self.publisher = Publisher(book, self.contents, pairing.rows)
        for key in deleted:
            self.publisher.folder.remove_report(before.rows[key].report_name)

        self.arrived = [row.key for row in pairing.rows]
        self.due = list(map(DueRow, pairing.rows, roster.submissions))
        # After a change to the set, the rest of the class is graded again too, from the book's copies.
        arrived = set(self.arrived)
        self.due += [
            DueRow(row, None)
            for row in self.contents.students()
            if row.key not in arrived and row.set_version != summary.version and not row.is_imported
        ]

    def later_answer(self, row: BookRow) -> BookRow | None:
        """The book's row, if another download has brought it a later answer than this one.

        Otherwise grading the class again would undo every late answer.
        """
        held = self._before.rows.get(row.key)
        if held is None or self._before.decision(row.key, REMOVED) is not None:
            return None
        if (
            held.download == row.download
            or held.answer == row.answer
            or (row.download, row.answer) not in held.replaced
        ):
            return None
        reason = tr("It is an earlier attempt by {student}.", student=held.student)
        self._outdated.update(dict.fromkeys(row.sources, reason))
        return held

    def is_done(self, row: BookRow) -> bool:
        """Whether this run graded this very answer before it was interrupted, and found nothing amiss."""
        done = self._before.rows.get(row.key)
        return (
            done is not None
            and (done.run, done.set_version) == (self.contents.run.number, self.contents.set.version)
            and (done.answer, done.sources, done.late) == (row.answer, row.sources, row.late)
            and self._before.decision(row.key, REMOVED) is None
            and not (done.error or done.reasons or row.doubts)
        )

    def save(self, answers: Collection[GradedAnswer]) -> list[Grade]:
        answers = [answer._replace(row=self._with_history(answer.row)) for answer in answers]
        # A removed row comes back when its files are graded again, since every file must be in some row.
        subjects = (DecisionSubject(answer.row.key, REMOVED) for answer in answers)
        returned: BookEdit = {each: None for each in subjects if self.contents.decision(*each) is not None}
        self._book.save(answers=answers, edit=returned)
        self.contents.apply(returned)
        for row, _, report, _ in answers:
            self.contents.rows[row.key] = row
            self.publisher.write_report(row, report)
        return [self.contents.grade(answer.row) for answer in answers]

    def finish(self, summary: SetSummary, *, is_finished: bool) -> None:
        left_over = dict(sorted((self.contents.run.left_over | self._outdated).items()))
        self.contents.run = replace(self.contents.run, is_finished=is_finished, left_over=left_over)
        self.contents.set = summary
        self._book.save(summary=summary, run=self.contents.run)

    def _with_history(self, row: BookRow) -> BookRow:
        number, earlier = self.contents.run.number, self._before.rows.get(row.key)
        if earlier is None:
            return replace(row, run=number)
        is_new_answer = not earlier.is_imported and earlier.answer != row.answer
        replaced = (
            (*earlier.replaced, (earlier.download, earlier.answer)) if is_new_answer else earlier.replaced
        )
        if self._before.decision(row.key, REMOVED) is not None:
            replaced = ()
        if earlier.run == number and earlier.earlier_score is not None:
            # The run is going on after an interruption, and compares with how things stood before it.
            score, is_new_answer = earlier.earlier_score, is_new_answer or earlier.is_new_answer
        else:
            score = self._before.grade(earlier).score
        return replace(row, run=number, replaced=replaced, earlier_score=score, is_new_answer=is_new_answer)


def changes_in(contents: BookContents) -> Iterator[MarkChange]:
    """Whose marks or answers the latest grading changed."""
    for row in contents.students():
        if row.run == contents.run.number and row.earlier_score is not None:
            score = contents.grade(row).score
            if row.is_new_answer or round(score - row.earlier_score, 3):
                yield MarkChange(row.student, row.id, row.earlier_score, score, row.is_new_answer)


def _require_same_exam(contents: BookContents, summary: SetSummary, folder: Path) -> None:
    """Another exam would give every answer in the book no marks."""
    earlier = contents.set
    names = {function.name for function in earlier.functions}
    is_unrelated = names and names.isdisjoint(function.name for function in summary.functions)
    if is_unrelated and earlier.folder not in ("", summary.folder) and contents.rows:
        raise CollaudoError(
            tr(
                "{path} holds the marks of another set, '{title}'. Choose that set, or another folder.",
                path=folder,
                title=earlier.title,
            )
        )


def _orphaned(row: BookRow) -> BookRow:
    doubt = tr("These files now belong to other rows. Move what you gave by hand there, and remove this row.")
    # No answer has this checksum, so the marks by hand are pointed out and do not settle the row.
    return replace(row, doubts=(doubt,), reasons=(doubt,), answer="superseded", sources=())


def _adopted(contents: BookContents, summary: SetSummary) -> Iterator[BookRow]:
    """Imported rows do not say which set graded them. It is taken to be this one if it fits them."""
    for row in contents.rows.values():
        fits = row.max_score == summary.max_score and all(
            each.key in row.functions for each in summary.functions
        )
        if row.is_imported and not row.set_version and fits:
            yield replace(row, set_version=summary.version)
