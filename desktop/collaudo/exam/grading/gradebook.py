"""The output folder: a report each, a spreadsheet, and on request JUnit XML and Gradescope's JSON."""

import os
import re
import threading
from collections import Counter
from collections.abc import Callable, Iterator
from itertools import count
from pathlib import Path
from typing import NamedTuple
from xml.etree import ElementTree

import msgspec

from collaudo.base.files import read_bytes, write_file
from collaudo.base.spreadsheets import write_csv
from collaudo.exam.grading.grades import FailedCase, Grade, Grades
from collaudo.exam.grading.submissions import Submission
from collaudo.exam.plan import MarkingPlan
from collaudo.exam.reading.folder import ExamSet
from collaudo.exam.report import function_report, report_of
from collaudo.exam.results import ExamResult, Status

_MOST_FAILED = 20
_MOST_MB = 256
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
        students: list[Submission],
        folder: Path,
        formats: Formats,
        added: Callable[[Grade, int], None],
    ) -> None:
        """`added` is told of each row, and how many there are."""
        self._plan = plan
        self._students = list(zip(students, _report_names(students), strict=True))
        self._folder = folder
        self._formats = formats
        self._added = added
        self._lock = threading.Lock()
        self.rows: dict[int, Grade] = {}  # by the student's number
        self._suites: dict[int, str] = {}
        self._failed: Counter[int] = Counter()  # by line of the set
        self._problems = set(plan.problems)

    def add(self, number: int, result: ExamResult) -> None:
        exam_set = self._plan.set
        (student, id_, is_late, _), name = self._students[number]
        report = f"{name}.rapport"
        write_file(self._folder / report, report_of(exam_set, result, student))
        if self._formats.gradescope:
            results = self._folder / "gradescope" / name / "results.json"
            write_file(results, _gradescope(exam_set, result))
        if self._formats.junit:
            self._suites[number] = _junit_suite(exam_set, name, result)
        scores = tuple(function.score for function in result.functions)
        marks = result.score, result.max_score
        row = Grade(student, id_, result.file or None, *marks, result.error, is_late, scores, report)
        with self._lock:
            self.rows[number] = row
            self._failed.update(line for function in result.functions for line in function.failed_lines)
            self._problems.update(result.set_problems)
            self._added(row, len(self.rows))

    def close(self) -> Grades:
        rows = [self.rows[number] for number in sorted(self.rows)]
        names = [trial.brief.name for trial in self._plan.trials]
        not_graded = len(self._students) - len(rows)
        grades = Grades(rows, names, list(self._most_failed()), sorted(self._problems), not_graded)
        path = self._folder / "grades.csv"
        if not_graded and path.exists():  # a stopped run must not replace the marks of a whole one
            path = self._folder / "grades-partial.csv"
        earlier = _copy_of(path)  # the teacher may have added marks by hand
        write_csv(path, _spreadsheet(grades), semicolons=self._formats.semicolons)
        if earlier and read_bytes(earlier, _MOST_MB) == read_bytes(path, _MOST_MB):
            earlier.unlink()
        if self._formats.junit:
            suites = "".join(self._suites[number] for number in sorted(self._suites))
            document = f'<?xml version="1.0" encoding="utf-8"?>\n<testsuites>\n{suites}</testsuites>\n'
            write_file(self._folder / "junit.xml", document)
        return grades

    def _most_failed(self) -> Iterator[FailedCase]:
        cases = {case.line: (trial.brief.name, case) for trial in self._plan.trials for case in trial.cases}
        for line in sorted(self._failed, key=lambda line: (-self._failed[line], line))[:_MOST_FAILED]:
            function, case = cases[line]
            yield FailedCase(function, line, None if case.is_generated else case.input, self._failed[line])


def _copy_of(path: Path) -> Path | None:
    if path.is_symlink() or not path.is_file():
        return None
    names = (path.with_stem(f"{path.stem}-earlier-{number}") for number in count(1))
    copy = next(name for name in names if not os.path.lexists(name))
    write_file(copy, read_bytes(path, _MOST_MB))
    return copy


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
    for grade in grades.submissions:
        error = (grade.error or "").partition("\n")[0]
        marks = round(grade.score, 4), grade.max_score
        scores = (round(score, 4) for score in grade.scores)
        yield [grade.student, grade.file or "", *marks, error, grade.id, "late" * grade.late, *scores]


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
    document = {"score": result.score, "output": result.error or "", "tests": tests}
    return msgspec.json.format(msgspec.json.encode(document))
