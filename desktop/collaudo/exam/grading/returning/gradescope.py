"""One student's result as the `results.json` that Gradescope reads from a grader."""

import os
from pathlib import Path

import msgspec

from collaudo.exam.grading.grades import Grade
from collaudo.exam.reading.folder import ExamSet
from collaudo.exam.report import function_report
from collaudo.exam.results import ExamResult, Status


def is_gradescope_submission(folder: Path) -> bool:
    """Gradescope gives a grader the folder `submission`, with `submission_metadata.json` beside it."""
    folder = folder.absolute()
    has_metadata = os.path.isfile(folder.with_name("submission_metadata.json")) if folder.name else False
    return os.path.isdir(folder) and (folder.name == "submission" or has_metadata)


def gradescope_results(exam_set: ExamSet, result: ExamResult, grade: Grade) -> bytes:
    """The tests hold expected values, so students see them only once the marks are published."""
    functions = [(task, function) for task in result.tasks for function in task.functions]
    tests = [
        {
            "name": function.name,
            "number": task.name,
            "score": score,
            "max_score": function.points,
            "status": "passed" if function.status is Status.OK or 0 < score == function.points else "failed",
            "output": function_report(exam_set, result, function),
            "visibility": "after_published",
        }
        for (task, function), score in zip(functions, grade.scores, strict=True)
    ]
    document = {
        "score": grade.score,
        "output": grade.error or "",
        "stdout_visibility": "hidden",
        "tests": tests,
    }
    return msgspec.json.format(msgspec.json.encode(document))
