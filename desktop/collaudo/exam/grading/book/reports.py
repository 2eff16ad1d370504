"""A student's report: the part that grading wrote, and an ending with what the teacher has decided."""

import textwrap
from collections.abc import Iterator

from msgspec.structs import replace

from collaudo.exam.grading.book.contents import BookContents
from collaudo.exam.grading.book.records import TOTAL, BookRow
from collaudo.exam.reading.folder import ExamSet
from collaudo.exam.report import printable, report_of
from collaudo.exam.results import ExamResult, points_text
from collaudo.exam.wording import say

_COLUMNS = 80
# Like the rest of a report, these follow the set's language.
_SENTENCES = {
    "dropped": {
        "da": "Tilfældet {input} for '{name}' er siden udgået, og tæller nu ikke for nogen.",
        "en": "The case {input} of '{name}' has since been dropped, and now counts for nobody.",
    },
    "by_hand": {"da": "Point fra underviseren:", "en": "Marked by the teacher:"},
    "points": {"da": "{name}: {points} af {out_of}", "en": "{name}: {points} of {out_of}"},
    "total": {"da": "I alt", "en": "In all"},
    "comment": {"da": "Underviserens kommentar:", "en": "The teacher's comment:"},
}


def report_body(exam_set: ExamSet, result: ExamResult, student: str) -> str:
    """The report without the reasons to look and the score, which `whole_report` adds."""
    report = report_of(exam_set, replace(result, needs_a_look=[]), student)
    return report.rstrip("\n").rpartition("\n")[0]


def whole_report(contents: BookContents, row: BookRow, body: str) -> str:
    return body + printable("\n".join(_ending(contents, row))) + "\n"


def _ending(contents: BookContents, row: BookRow) -> Iterator[str]:
    language, grade = contents.set.language, contents.grade(row)

    def sentence(key: str, **fields: object) -> str:
        return _SENTENCES[key][language].format(**fields)

    for function in contents.functions if contents.dropped else ():
        for case in function.cases:
            if case.line in contents.dropped_lines(function):
                dropped = sentence("dropped", input=case.input or "(random)", name=function.name)
                yield from ("", textwrap.fill(dropped, _COLUMNS))
    if grade.by_hand:
        yield from ("", sentence("by_hand"))
    for key, mark in contents.hand_marks(row.key).items():
        if mark.points is not None:
            name = sentence("total") if key == TOTAL else mark.name
            points, out_of = points_text(mark.points), points_text(mark.out_of)
            yield "  " + sentence("points", name=name, points=points, out_of=out_of)
    if grade.comment:
        yield from ("", sentence("comment"), textwrap.indent(grade.comment, "  "))
    if reasons := contents.reasons_to_look(row):
        yield from ("", say(language, "look"))
    for reason in reasons:
        yield textwrap.fill(
            reason, _COLUMNS, initial_indent="  ", subsequent_indent="  ", break_on_hyphens=False
        )
    yield ""
    yield say(language, "score", score=points_text(grade.score), max_score=points_text(grade.max_score))
