"""Starting a mark book from an output folder that has only a `grades.csv` and reports. No file is changed."""

import os
import re
from contextlib import suppress
from pathlib import Path

from collaudo.base.errors import CollaudoError
from collaudo.base.files import read_text
from collaudo.base.language import tr
from collaudo.base.spreadsheets import number_in, read_csv, text_in
from collaudo.exam.grading.book.mark_book import GradedAnswer, MarkBook
from collaudo.exam.grading.book.records import (
    TOTAL,
    BookEdit,
    BookRow,
    DecisionSubject,
    FunctionScore,
    GradingRun,
    HandMark,
    SetFunction,
    SetSummary,
    SetTask,
    score_stamp,
)
from collaudo.exam.grading.names import report_names
from collaudo.exam.reading.folder import require_folder

_COLUMNS = {"student", "file", "score", "max_score", "error", "id", "late"}
_SCORE_LINE = re.compile(r"^(?:Score|(?P<danish>Point)): (?P<score>[\d.]+) [oa]f [\d.]+\.$", re.MULTILINE)
_ROUNDING = 0.0051  # a report has two decimals


def open_book(folder: Path, *, may_be_new: bool = False) -> MarkBook:
    require_folder(folder)
    book = MarkBook(folder)
    if not book.exists() and not _import_marks(book) and not may_be_new:
        raise CollaudoError(tr("{path} holds no marks. Grade a class into it first.", path=folder))
    return book


def _import_marks(book: MarkBook) -> bool:
    path = book.folder / "grades.csv"
    if not os.path.isfile(path) or os.path.islink(path):
        return False
    sheet = None
    with suppress(CollaudoError):  # it is some other file, and grading will keep a copy of it
        sheet = read_csv(path)
    lines = [[cell.strip() for cell in line] for line in sheet.rows] if sheet else []
    start = next((number for number, line in enumerate(lines) if set(line) >= _COLUMNS), None)
    if sheet is None or start is None:
        return False
    header = lines[start]
    records = [dict(zip(header, line + [""] * len(header), strict=False)) for line in lines[start + 1 :]]
    records = [
        record for record in records if record["student"] and number_in(record["max_score"]) is not None
    ]
    if not records:
        return False

    names = [name for name in header if name not in _COLUMNS]
    names = [name for name in names if all(number_in(record[name]) is not None for record in records)]
    files = report_names([(text_in(record["student"]), record["id"]) for record in records])
    answers, edit, is_danish = [], BookEdit(), False
    for record, report_name in zip(records, files, strict=True):
        report = _report_in(book.folder / f"{report_name}.rapport")
        reported = list(_SCORE_LINE.finditer(report))[-1:]
        row = _row(record, names, report_name, float(reported[0]["score"]) if reported else None)
        typed = number_in(record["score"])
        if typed is not None and typed != row.score:
            edit[DecisionSubject(row.key, TOTAL)] = HandMark(TOTAL, typed, "", row.max_score, row.answer)
        if reported:
            is_danish = bool(reported[0]["danish"])
            report = report[: reported[0].start()] + report[reported[0].end() :]
        answers.append(GradedAnswer(row, None, report.rstrip("\n") + "\n", {}))

    max_score = max(answer.row.max_score for answer in answers)
    # The points of each function are not known, but none can have more than the whole set.
    functions = [SetFunction(_key(name), text_in(name), max_score) for name in names]
    summary = SetSummary(
        language="da" if is_danish else "en", max_score=max_score, tasks=[SetTask("", "", "", functions)]
    )
    book.save(summary=summary, run=GradingRun(semicolons=sheet.delimiter == ";"), answers=answers, edit=edit)
    return True


def _key(column: str) -> str:
    return f"function {text_in(column)} 1"


def _report_in(path: Path) -> str:
    with suppress(CollaudoError):
        return "" if path.is_symlink() else read_text(path)
    return ""


def _row(record: dict[str, str], functions: list[str], report_name: str, reported: float | None) -> BookRow:
    """A score that is not the report's was typed by the teacher, so the row gets the report's."""
    scores = {_key(name): FunctionScore(number_in(record[name]) or 0) for name in functions}
    typed = number_in(record["score"])
    graded = sum(each.score for each in scores.values()) if reported is None else reported
    score = typed if typed is not None and abs(typed - graded) <= _ROUNDING else graded
    unreadable = tr("The score in grades.csv was '{text}', which is not a number.", text=record["score"][:40])
    return BookRow(
        key=report_name,
        student=text_in(record["student"]),
        id=record["id"],
        late=bool(record["late"]),
        report_name=report_name,
        answer=score_stamp(score),
        is_imported=True,
        file=text_in(record["file"]),
        score=score,
        max_score=number_in(record["max_score"]) or 0,
        error=text_in(record["error"]),
        reasons=(unreadable,) if typed is None else (),
        functions=scores,
    )
