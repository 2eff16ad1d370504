"""The first kind of task: functions, which are called on the set's cases."""

from __future__ import annotations

import os
import re
import threading
import time
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from typing import TYPE_CHECKING

from msgspec.structs import replace

from collaudo.base.errors import CollaudoError
from collaudo.exam.hand_in import HandIn
from collaudo.exam.kinds.function_files import answer_among
from collaudo.exam.kinds.interface import (
    CaseLine,
    Conditions,
    ExamQuestion,
    Gaps,
    KindMarks,
    KindPlan,
    Progress,
    TooSlow,
    UnreachedLine,
)
from collaudo.exam.messages import Answer
from collaudo.exam.outline import Task
from collaudo.exam.plan import FunctionPlan, MarkingPlan
from collaudo.exam.reading.folder import ExamSet, Role
from collaudo.exam.results import FunctionResult

# Marking is imported when it begins, since the window opens a set only to show it.
if TYPE_CHECKING:
    from collaudo.exam.marking.teacher_process import TeacherProcess

_LEAST_SECONDS = 0.25
# A pattern, and not a parser, because an answer with a syntax error is still somebody's answer.
_DEFINITION = re.compile(r"^(?:(?:async +)?def +(\w+)|class +(\w+)|(\w+) *=(?!=))", re.MULTILINE)


class FunctionsPlan(KindPlan):
    has_lines = True

    def __init__(self, exam_set: ExamSet, stop: threading.Event | None) -> None:
        super().__init__(exam_set, stop)
        self._idle: list[TeacherProcess] = []
        self._lock = threading.Lock()
        with self.teacher(stop) as teacher:
            self.plan = teacher.prepare()
        self.problems = self.plan.problems
        self.questions = [
            _question(number, function)
            for number, (_, functions) in enumerate(self.plan.tasks)
            for function in functions
        ]

    def work_in(self, name: str, text: str) -> set[str]:
        if text.strip() == self.plan.public.stub.strip():
            return set()
        defined = {found[1] or found[2] or found[3] for found in _DEFINITION.finditer(text)}
        return defined & {function.partition(".")[0] for function in self.plan.public.functions}

    def mark(self, hand_in: HandIn, conditions: Conditions, progress: Progress) -> KindMarks:
        from collaudo.exam.marking.marker import mark

        try:
            answer = answer_among(hand_in, self.plan)
        except CollaudoError as error:
            return self.unmarked(hand_in.name, str(error))
        with self.teacher(conditions.stop) as teacher:
            return KindMarks.of(mark(self.plan, teacher, answer, conditions, progress))

    def reference(self) -> HandIn | None:
        if not (module := self.set.modules.get(Role.SOLUTION)):
            return None
        return HandIn({}, [module.file], folder=os.fsencode(self.set.folder), text=module.source)

    def gaps(self, reference: KindMarks, progress: Callable[[int, int], None]) -> Gaps:
        hand_in = self.reference()
        assert hand_in
        answer = hand_in.answer(hand_in.name)
        tried = [
            (function, result)
            for function, result in zip(self.plan.functions, reference.functions, strict=True)
            if result.passed or result.failed_lines
        ]
        with self.teacher(None) as teacher:
            colours = teacher.lines_reached([function for function, _ in tried])
        source = answer.source.split("\n")
        lines = [
            UnreachedLine(number, colour, source[number - 1].strip(), answer.file)
            for number, colour in sorted((colours or {}).items())
            if colour != "full"
        ]
        gaps = self.mutants_left(answer, tried, progress)
        return gaps if colours is None else gaps._replace(lines=lines, colours=colours)

    def mutants_left(
        self,
        reference: Answer,
        tried: list[tuple[FunctionPlan, FunctionResult]],
        progress: Callable[[int, int], None],
    ) -> Gaps:
        """A mutant meets the cases that the reference passes, and needs little more time than that took."""
        from collaudo.exam.kinds.mutants import surviving_mutants
        from collaudo.exam.marking.marker import catches

        passed = [
            FunctionPlan(each.spec, each.points, [c for c in each.cases if c.line not in result.failed_lines])
            for each, result in tried
        ]
        tasks = [(Task(0, "", ""), passed)]
        began = time.monotonic()
        with self.teacher(None) as teacher:
            catches(MarkingPlan(self.set, tasks, []), teacher, reference)
        seconds = min(self.set.config.seconds, max(_LEAST_SECONDS, 3 * (time.monotonic() - began)))
        hasty = MarkingPlan(replace(self.set, config=replace(self.set.config, seconds=seconds)), tasks, [])

        def survives(source: str) -> bool:
            with self.teacher(None) as teacher:
                return not catches(hasty, teacher, replace(reference, source=source))

        return surviving_mutants(
            reference.path, reference.source, survives, progress, is_program=self.plan.public.is_program
        )

    def close(self) -> None:
        with self._lock:
            idle, self._idle = self._idle, []
        for teacher in idle:
            teacher.close()

    @contextmanager
    def teacher(self, stop: threading.Event | None) -> Iterator[TeacherProcess]:
        """Each thread needs its own. It is kept for the next answer."""
        from collaudo.exam.marking.teacher_process import TeacherProcess

        with self._lock:
            fitting = [each for each in self._idle if each.stop is stop]
            teacher = fitting[-1] if fitting else TeacherProcess(self.set, stop)
            self._idle = [each for each in self._idle if each is not teacher]
        try:
            yield teacher
        except TooSlow:
            self._keep(teacher)
            raise
        except BaseException:
            teacher.close()
            raise
        self._keep(teacher)

    def _keep(self, teacher: TeacherProcess) -> None:
        with self._lock:
            self._idle.append(teacher)


def _question(task: int, function: FunctionPlan) -> ExamQuestion:
    lines = {
        case.line: CaseLine(None if case.is_generated else case.input, function.weights[case.place])
        for case in function.cases
    }
    # Cases that all name their reference, such as `solution.slow_sort`, need no function of the tested name.
    has_own_references = all(check.is_from_reference for case in function.cases for check in case.checks)
    name, total = function.spec.name, len(function.cases)
    return ExamQuestion(
        task,
        function.line,
        name,
        function.points,
        total,
        lines,
        not has_own_references,
        all_or_nothing=function.all_or_nothing,
        definitions=(name, *function.spec.to_write),
    )
