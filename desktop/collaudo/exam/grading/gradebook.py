"""The output folder: a report each, a spreadsheet, and on request JUnit XML and Gradescope's JSON."""

import re
import threading
from collections import Counter
from collections.abc import Callable, Iterator
from pathlib import Path
from typing import NamedTuple
from xml.etree import ElementTree

import msgspec

from collaudo.base.spreadsheets import csv_bytes
from collaudo.exam.grading.grades import FailedCase, Grade, Grades
from collaudo.exam.grading.output_folder import OutputFolder
from collaudo.exam.grading.submissions import Roster, Submission
from collaudo.exam.plan import MarkingPlan
from collaudo.exam.reading.folder import ExamSet
from collaudo.exam.report import function_report, report_of
from collaudo.exam.results import ExamResult, Status

_MOST_FAILED = 20
_NOT_XML = re.compile("[\x00-\x08\x0b\x0c\x0e-\x1f\ud800-\udfff\ufffe\uffff]")
_UNSAFE_IN_NAMES = re.compile(
    r'[\x00-\x1f<>:"/\\|?*]|^[. ]|[. ]$|^(?=(con|prn|aux|nul|com\d|lpt\d)(\.|$))', re.I
)


class Formats(NamedTuple):
    junit: bool = False
    gradescope: bool = False
    semicolons: bool = False  # and decimal commas, as Excel expects in much of Europe


class Gradebook:
    """Several threads may add to it. Only a row is kept of each student: the report goes to disk."""

    def __init__(
        self,
        plan: MarkingPlan,
        roster: Roster,
        folder: Path,
        formats: Formats,
        added: Callable[[Grade, int], None],
    ) -> None:
        """`added` is told of each row, and how many there are."""
        self._plan = plan
        self._roster = roster
        self._names = list(_report_names(roster.submissions))
        self._folder = OutputFolder(folder, self._names)
        self._formats = formats
        self._added = added
        self._lock = threading.Lock()
        self.rows: dict[int, Grade] = {}  # by the student's number
        self._suites: dict[int, str] = {}
        self._failed: Counter[int] = Counter()  # by line of the set
        self._problems = set(plan.problems)

    def add(self, number: int, result: ExamResult) -> None:
        exam_set = self._plan.set
        submission, name = self._roster.submissions[number], self._names[number]
        report = self._folder.write_report(name, report_of(exam_set, result, submission.student))
        if self._formats.gradescope:
            self._folder.write_export(f"gradescope/{name}/results.json", _gradescope(exam_set, result))
        if self._formats.junit:
            self._suites[number] = _junit_suite(exam_set, name, result)
        row = Grade(
            student=submission.student,
            id=submission.id,
            file=result.file or None,
            score=result.score,
            max_score=result.max_score,
            error=_reasons_to_look(result),
            late=submission.is_late,
            scores=tuple(function.score for function in result.functions),
            report=report,
            sources=tuple(source.path for source in submission.sources),
        )
        with self._lock:
            self.rows[number] = row
            self._failed.update(line for function in result.functions for line in function.failed_lines)
            self._problems.update(result.set_problems)
            self._added(row, len(self.rows))

    def close(self) -> Grades:
        grades = Grades(
            submissions=[self.rows[number] for number in sorted(self.rows)],
            functions=[trial.spec.name for trial in self._plan.functions],
            most_failed=list(self._most_failed()),
            set_problems=sorted(self._problems),
            not_graded=len(self._names) - len(self.rows),
            layout=self._roster.layout,
            left_over=list(self._roster.left_over),
            left_over_reasons=self._roster.left_over,
            ignored=self._roster.ignored,
            kept_reports=sorted(self._folder.kept),
        )
        name = "grades.csv"
        if grades.not_graded and (self._folder.path / name).exists():
            name = "grades-partial.csv"  # a stopped run must not replace the marks of a whole one
        self._folder.write_marks(name, csv_bytes(_spreadsheet(grades), semicolons=self._formats.semicolons))
        if self._formats.junit:
            suites = "".join(self._suites[number] for number in sorted(self._suites))
            document = f'<?xml version="1.0" encoding="utf-8"?>\n<testsuites>\n{suites}</testsuites>\n'
            self._folder.write_export("junit.xml", document.encode())
        self._folder.close()
        return grades

    def _most_failed(self) -> Iterator[FailedCase]:
        cases = {case.line: (trial.spec.name, case) for trial in self._plan.functions for case in trial.cases}
        for line in sorted(self._failed, key=lambda line: (-self._failed[line], line))[:_MOST_FAILED]:
            function, case = cases[line]
            yield FailedCase(function, line, None if case.is_generated else case.input, self._failed[line])


def _reasons_to_look(result: ExamResult) -> str | None:
    """The first line has them all, since a table shows no more."""
    reasons = [" ".join(reason.split()) for reason in result.needs_a_look]
    return " ".join([*reasons, result.error or ""]).strip() or None


def _report_names(students: list[Submission]) -> Iterator[str]:
    """Different also on a disk that ignores letter case."""
    namesakes = Counter(student.student.casefold() for student in students)
    taken = set()
    for student in students:
        name = _UNSAFE_IN_NAMES.sub("_", student.student.encode()[:150].decode(errors="ignore")) or "_"
        name += f" {student.id[:20]}" if student.id and namesakes[student.student.casefold()] > 1 else ""
        unique, number = name, 1
        while unique.casefold() in taken:
            number += 1
            unique = f"{name} ({number})"
        taken.add(unique.casefold())
        yield unique


def _spreadsheet(grades: Grades) -> Iterator[list[str | float]]:
    yield ["student", "file", "score", "max_score", "error", "id", "late", *grades.functions]
    for grade in grades.flagged_first:
        error = (grade.error or "").partition("\n")[0]
        marks = round(grade.score, 4), grade.max_score
        scores = (round(score, 4) for score in grade.scores)
        late = "late" if grade.late else ""
        yield [grade.student, grade.file or "", *marks, error, grade.id, late, *scores]


def _junit_suite(exam_set: ExamSet, student: str, result: ExamResult) -> str:
    failures = sum(function.status is not Status.OK for function in result.functions)
    suite = ElementTree.Element(
        "testsuite",
        name=student,
        tests=str(len(result.functions)),
        failures=str(0 if result.error else failures),
        errors=str(failures if result.error else 0),
    )
    for task in result.tasks:
        for function in task.functions:
            case = ElementTree.SubElement(
                suite, "testcase", classname=f"{student}.{task.name}", name=function.name
            )
            if function.status is not Status.OK:
                text = result.error or function_report(exam_set, result, function)
                kind = "error" if result.error else "failure"
                ElementTree.SubElement(case, kind, message=text.partition("\n")[0].strip()).text = text
    return _NOT_XML.sub("\ufffd", ElementTree.tostring(suite, encoding="unicode")) + "\n"


def _gradescope(exam_set: ExamSet, result: ExamResult) -> bytes:
    tests = [
        {
            "name": function.name,
            "number": task.name,
            "score": function.score,
            "max_score": function.points,
            "status": "passed" if function.status is Status.OK else "failed",
            "output": function_report(exam_set, result, function),
        }
        for task in result.tasks
        for function in task.functions
    ]
    document = {"score": result.score, "output": _reasons_to_look(result) or "", "tests": tests}
    return msgspec.json.format(msgspec.json.encode(document))
