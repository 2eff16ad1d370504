"""Marking one answer by a plan."""

import errno
import os
import shutil
import tempfile
from collections.abc import Iterator
from contextlib import ExitStack, closing, suppress

from msgspec.structs import replace

from collaudo.base.errors import CollaudoError
from collaudo.exam.kinds.interface import Conditions, Progress, no_progress
from collaudo.exam.marking.answer_process import AnswerProcess, NotLoaded
from collaudo.exam.marking.explaining import happened, not_loaded
from collaudo.exam.marking.function_marker import FunctionMarker, listed, not_run
from collaudo.exam.marking.teacher_process import TeacherProcess
from collaudo.exam.messages import Answer, Loaded
from collaudo.exam.plan import FunctionPlan, MarkingPlan
from collaudo.exam.results import ExamResult, FunctionResult, Note, Status, TaskResult
from collaudo.exam.wording import say

_MOST_REASONS = 20
_MOST_RIVALS = 5
_LEAST_FREE_BYTES = 2**20


def mark(
    plan: MarkingPlan,
    teacher: TeacherProcess,
    answer: Answer,
    conditions: Conditions,
    progress: Progress = no_progress,
) -> ExamResult:
    """Runs the answer on every function of the plan, and adds up its points."""
    with ExitStack() as stack:
        marking = _AnswerMarking(plan, teacher, answer, conditions, stack)
        for number, function in enumerate(plan.functions):
            progress(number, function.spec.name, None)
            progress(number, function.spec.name, marking.add(function))
    return marking.result()


class _AnswerMarking:
    """Marks each function in the student's file that defines it. Each such file has a process of its own."""

    def __init__(
        self,
        plan: MarkingPlan,
        teacher: TeacherProcess,
        answer: Answer,
        conditions: Conditions,
        stack: ExitStack,
    ) -> None:
        self._plan, self._teacher, self._answer = plan, teacher, answer
        self._conditions, self._stack = conditions, stack
        self._language = plan.set.outline.language
        self._markers: dict[str, FunctionMarker] = {}  # by the file's path
        self._unloadable: dict[str, tuple[str, int]] = {}  # the reason, and its line
        self._results: list[FunctionResult] = []
        self._score = 0.0
        self._needs_a_look: list[str] = []

    def add(self, function: FunctionPlan) -> FunctionResult:
        self._results.append(self._mark(function))
        return self._results[-1]

    def _mark(self, function: FunctionPlan) -> FunctionResult:
        answer = self._answer
        names = [function.spec.name.partition(".")[0], *function.spec.to_write]
        contested = next((name for name in names if name in answer.rivals), None)
        if contested is None:
            home = next((answer.homes[name] for name in names if name in answer.homes), answer.path)
            result, score = self._mark_in(home, function)
        else:
            result, score = self._mark_rivals(contested, function)
        self._score += score
        return result

    def _mark_rivals(self, name: str, function: FunctionPlan) -> tuple[FunctionResult, float]:
        """Where several files define a name, it matters which is meant only if they earn different marks."""
        paths = self._answer.rivals[name]
        marks = [self._mark_in(path, function) for path in paths[:_MOST_RIVALS]]
        result, score = min(marks, key=lambda mark: mark[1])
        # A wrapper may combine names from several files, and not every combination has been tried.
        is_settled = len(paths) <= _MOST_RIVALS and not function.spec.is_wrapper
        if not is_settled or any(other != score for _, other in marks):
            remark = say(self._language, "rivals", name=name, files=listed(paths))
            self._needs_a_look.append(remark)
            result = replace(result, remark=remark)
        return result, score

    def _mark_in(self, path: str, function: FunctionPlan) -> tuple[FunctionResult, float]:
        """The result, and its score before rounding."""
        marker = self._marker_for(path)
        if not marker:
            return not_run(function, Status.OMITTED), 0
        try:
            result, score = marker.function(function)
        except NotLoaded as fault:
            reason = not_loaded(self._language, marker.process.answer, fault.reason)
            self._unloadable[path] = reason, fault.reason.line
            result, score = not_run(function, Status.OMITTED), 0
        obstacles, marker.process.obstacles = marker.process.obstacles, []
        if result.status is not Status.OK:
            self._needs_a_look += (say(self._language, one.kind, detail=one.detail) for one in obstacles)
        return (result if path == self._answer.path else replace(result, file=path)), score

    def _marker_for(self, path: str) -> FunctionMarker | None:
        """None if the file cannot be loaded."""
        if path not in self._markers and path not in self._unloadable:
            try:
                answer = self._answer if path == self._answer.path else self._answer.centred_on(path)
            except CollaudoError as error:
                self._unloadable[path] = str(error), 0
            else:
                process = self._stack.enter_context(
                    closing(AnswerProcess(self._plan, answer, self._conditions))
                )
                self._markers[path] = FunctionMarker(self._plan, self._teacher, process)
        return None if path in self._unloadable else self._markers[path]

    def result(self) -> ExamResult:
        plan, answer, markers = self._plan, self._answer, self._markers.values()
        notes = [
            Note(note.line, happened(self._language, note), "" if path == answer.path else path)
            for path, marker in self._markers.items()
            if path not in self._unloadable
            for note in marker.process.notes
        ]
        reasons = [*self._needs_a_look, *(reason for marker in markers for reason in marker.needs_a_look)]
        if any(result.status is not Status.OK for result in self._results):
            reasons += self._doubts_about_failures()
        return ExamResult(
            file=answer.file,
            score=round(self._score, 6),
            max_score=plan.max_score,
            error="\n".join(reason for reason, _ in self._unloadable.values()) or None,
            set_problems=sorted({*plan.problems, *(each for marker in markers for each in marker.problems)}),
            tasks=_by_task(plan, self._results),
            notes=notes,
            error_line=self._unloadable.get(answer.path, ("", 0))[1],
            needs_a_look=list(dict.fromkeys(reasons))[:_MOST_REASONS],
        )

    def _doubts_about_failures(self) -> Iterator[str]:
        """What may have made the answer fail without its raising anything, since it can catch errors."""
        if self._answer.left_out:
            yield say(self._language, "left_out", files=listed(self._answer.left_out[:_MOST_REASONS]))
        if shutil.disk_usage(tempfile.gettempdir()).free < _LEAST_FREE_BYTES:
            yield say(self._language, "machine", detail=os.strerror(errno.ENOSPC))


def catches(plan: MarkingPlan, teacher: TeacherProcess, answer: Answer) -> bool:
    """Whether the answer fails any case. It is tried no further than the first."""
    with closing(AnswerProcess(plan, answer, Conditions())) as process, suppress(NotLoaded):
        marker = FunctionMarker(plan, teacher, process)
        return any(
            isinstance(tried, Loaded) or marker.passes(*tried) is False
            for function in plan.functions
            for tried in process.outcomes(function)
        )
    return True


def _by_task(plan: MarkingPlan, results: list[FunctionResult]) -> list[TaskResult]:
    remaining = iter(results)
    return [
        TaskResult(task.name, task.title, task.notes, [next(remaining) for _ in functions])
        for task, functions in plan.tasks
    ]
