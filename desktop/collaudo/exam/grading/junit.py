"""A class's results as JUnit XML: a suite for each student, and a test case for each function."""

import re
from collections.abc import Iterable
from xml.etree import ElementTree

from collaudo.exam.reading.folder import ExamSet
from collaudo.exam.report import function_report
from collaudo.exam.results import ExamResult, Status

_NOT_XML = re.compile("[\x00-\x08\x0b\x0c\x0e-\x1f\ud800-\udfff\ufffe\uffff]")


def junit_document(suites: Iterable[str]) -> bytes:
    return f'<?xml version="1.0" encoding="utf-8"?>\n<testsuites>\n{"".join(suites)}</testsuites>\n'.encode()


def junit_suite(exam_set: ExamSet, student: str, result: ExamResult) -> str:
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
