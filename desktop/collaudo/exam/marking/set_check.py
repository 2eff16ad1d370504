"""Checking a set before it marks anyone: its reference must get full marks."""

import dataclasses
import os
import threading
from collections.abc import Iterator

from collaudo.base.language import tr
from collaudo.exam.marking.answer_process import Conditions
from collaudo.exam.marking.marker import mark
from collaudo.exam.marking.teacher_process import TeacherProcess
from collaudo.exam.messages import Answer
from collaudo.exam.outline import SetProblem
from collaudo.exam.plan import FunctionPlan, MarkingPlan
from collaudo.exam.reading.folder import ExamSet, Role
from collaudo.exam.results import ExamResult, FunctionResult, Status


def checked_plan(teacher: TeacherProcess) -> MarkingPlan:
    """The set's plan, whose `problems` include what the reference fails."""
    plan = teacher.prepare()
    if not plan.functions:
        empty = tr("This set has no usable case, so it cannot mark anyone. Add cases, or correct them.")
        plan.problems.append(SetProblem(1, empty, plan.set.outline.file))
        plan.problems.sort()
    result = reference_result(plan, teacher, teacher.stop)
    return with_failures_of(plan, result) if result else plan


def reference_answer(exam_set: ExamSet) -> Answer | None:
    if not (module := exam_set.modules.get(Role.SOLUTION)):
        return None
    return Answer(module.file, module.source, folder=os.fsencode(exam_set.folder))


def reference_result(
    plan: MarkingPlan, teacher: TeacherProcess, stop: threading.Event | None = None
) -> ExamResult | None:
    """What the reference earns as an answer. None if the set has none."""
    reference = reference_answer(plan.set)
    return mark(plan, teacher, reference, Conditions(stop)) if reference else None


def with_failures_of(plan: MarkingPlan, reference: ExamResult) -> MarkingPlan:
    """The cases stay, since the reference may be what is wrong. An answer that fails one needs a look."""
    file = plan.set.outline.file
    problems = set(reference.set_problems)
    if reference.error:
        message = tr("{file} cannot be run as an answer: {cause}", file=reference.file, cause=reference.error)
        problems.add(SetProblem(1, message, file, still_counts=True))
        return dataclasses.replace(plan, problems=sorted(problems))
    results = iter(reference.functions)
    tasks = []
    for task, functions in plan.tasks:
        checked = []
        for function, result in zip(functions, results, strict=False):
            for line, message in _failures(function, result, reference.file):
                problems.add(SetProblem(line, message, file, still_counts=True))
            checked.append(function._replace(doubtful=frozenset(result.failed_lines)))
        tasks.append((task, checked))
    return dataclasses.replace(plan, tasks=tasks, problems=sorted(problems))


def _failures(function: FunctionPlan, result: FunctionResult, file: str) -> Iterator[tuple[int, str]]:
    for line in result.failed_lines:
        yield line, tr("{file} itself fails this case. Correct the case or the solution.", file=file)
    if result.status is Status.OK or result.failed_lines:
        return
    # Cases that all name their reference, such as `solution.slow_sort`, need no function of the tested name.
    has_own_references = all(check.is_from_reference for case in function.cases for check in case.checks)
    if result.status is Status.WRONG_TYPE:
        message = tr(
            "'{name}' in {file} does not fit stub.py. Correct one of them.", name=result.name, file=file
        )
        yield function.line, message
    elif not has_own_references:
        message = tr(
            "{file} has no '{name}', so its cases are unchecked. Add it.", name=result.name, file=file
        )
        yield function.line, message
