"""Marks in the forms that other programs read: a spreadsheet, JUnit XML and Gradescope's JSON."""

import re
from collections.abc import Iterator
from xml.etree import ElementTree

import msgspec

from collaudo.exam.grading.grades import Grades
from collaudo.exam.reading.folder import ExamSet
from collaudo.exam.report import function_report
from collaudo.exam.results import Result, Status

JUNIT_START = '<?xml version="1.0" encoding="utf-8"?>\n<testsuites>\n'
JUNIT_END = "</testsuites>\n"

_NOT_XML = re.compile("[\x00-\x08\x0b\x0c\x0e-\x1f\ud800-\udfff\ufffe\uffff]")


def spreadsheet(grades: Grades) -> Iterator[list[str | float]]:
    yield ["student", "file", "score", "max_score", "error", "id", "late", *grades.functions]
    for grade in grades.submissions:
        error = (grade.error or "").partition("\n")[0]
        marks = round(grade.score, 4), grade.max_score
        scores = (round(score, 4) for score in grade.scores)
        yield [grade.student, grade.file or "", *marks, error, grade.id, "late" * grade.late, *scores]


def junit_suite(exam_set: ExamSet, student: str, result: Result) -> str:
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


def gradescope(exam_set: ExamSet, result: Result) -> bytes:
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
