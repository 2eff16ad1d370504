"""The kind of task in which a whole program is run, on typed input, arguments and files.

A run is treated as one call of a function, so the cases are prepared and judged as a function's are.
"""

import os
import threading
from collections.abc import Callable
from contextlib import closing, suppress
from pathlib import Path

from msgspec.structs import replace

from collaudo.base.errors import CollaudoError
from collaudo.base.files import read_bytes, read_text
from collaudo.exam.dialogue import Dialogue
from collaudo.exam.hand_in import HandIn
from collaudo.exam.kinds import picking
from collaudo.exam.kinds.functions import FunctionsPlan
from collaudo.exam.kinds.interface import Conditions, Gaps, KindMarks, Progress, SetFiles, Starter
from collaudo.exam.marking.answer_process import AnswerProcess, NotLoaded
from collaudo.exam.marking.marker import mark
from collaudo.exam.messages import CaseOutcome, Loaded
from collaudo.exam.plan import MarkingPlan
from collaudo.exam.reading.folder import ExamSet, Role
from collaudo.exam.reading.models import model_named
from collaudo.exam.teacher.messages import Case
from collaudo.exam.wording import say


class ProgramsPlan(FunctionsPlan):
    def __init__(self, exam_set: ExamSet, stop: threading.Event | None) -> None:
        # The stub and the solution are programs too, which the set's own process must not run as it starts.
        helpers = {role: module for role, module in exam_set.modules.items() if role is Role.EXTRA}
        super().__init__(replace(exam_set, modules=helpers), stop)
        self.has_lines = bool(exam_set.outline.file)
        self._stub = exam_set.source(Role.STUB).split()
        self._models = _models_of(exam_set)
        self.questions = [
            each._replace(needs_reference=each.name in self._models, definitions=())
            for each in self.questions
        ]
        self._plans = [
            MarkingPlan(
                self.set, [(task, [function])], [], may_hold_prompts=not (self.has_lines or self._models)
            )
            for task, functions in self.plan.tasks
            for function in functions
        ]
        if reference := self.reference():
            for number, question in enumerate(self.questions):
                if question.name in reference.files:
                    self._drop_prompts(self._plans[number], self._model(question.name), stop)

    @classmethod
    def files_of(cls, exam_set: ExamSet) -> SetFiles:
        cases = [file for each in exam_set.outline.questions for file in each.sources]
        return SetFiles([Path(exam_set.folder, file) for file in cases], list(_models_of(exam_set).values()))

    @classmethod
    def starter(cls, exam_set: ExamSet) -> Starter:
        return Starter(Path(exam_set.outline.questions[0].name).name, exam_set.source(Role.STUB))

    def work_in(self, name: str, text: str) -> set[str]:
        if text.split() in ([], self._stub):
            return set()
        names = {question.name for question in self.questions}
        named = {each for each in names if picking.plain_stem(each) == picking.plain_stem(name)}
        return named or (names if len(names) == 1 and not picking.is_test_file(name) else set())

    def mark(self, hand_in: HandIn, conditions: Conditions, progress: Progress) -> KindMarks:
        is_reference = hand_in.is_reference

        def candidates(number: int) -> list[str]:
            name = self.questions[number].name
            if is_reference:
                return [name] if name in self._models else []
            return self.candidates(name, hand_in)

        def mark_one(number: int, path: str) -> KindMarks:
            given = self._model(path) if is_reference else hand_in
            return self._mark_one(number, given, given.answers[0] if is_reference else path, conditions)

        marks = picking.mark_files(self, hand_in, progress, candidates, mark_one)
        if is_reference and len(self._models) == 1:
            return marks._replace(file=self._model(marks.file).name)
        return marks

    def candidates(self, name: str, hand_in: HandIn) -> list[str]:
        if named := picking.named_like(name, hand_in):
            return named
        others = picking.unnamed(hand_in, [question.name for question in self.questions])
        others = picking.preferring(others, lambda path: not picking.is_test_file(path))
        return picking.without_helpers(others, hand_in) or others

    def plan_of(self, number: int) -> MarkingPlan:
        """Of one question alone."""
        return self._plans[number]

    def reference(self) -> HandIn | None:
        """Each model lies under the name of its program."""
        files = {name: read_bytes(path) for name, path in self._models.items()}
        return HandIn(files, list(files), is_reference=True) if files else None

    def gaps(self, reference: KindMarks, progress: Callable[[int, int], None]) -> Gaps:
        found = [
            self.mutants_left(model.answer(model.answers[0]), [(plan.functions[0], result)], progress)
            for plan, result in zip(self._plans, reference.functions, strict=True)
            if result.passed and (model := self._model(result.name))
        ]
        return Gaps(None, sum(each.mutants for each in found), [s for each in found for s in each.survivors])

    def _model(self, name: str) -> HandIn:
        file = self._models[name]
        path = file.relative_to(self.set.folder).as_posix()
        return HandIn({}, [path], folder=os.fsencode(self.set.folder), text=read_text(file))

    def _mark_one(self, number: int, hand_in: HandIn, path: str, conditions: Conditions) -> KindMarks:
        question = self.questions[number]
        try:
            answer = hand_in.answer(path)
        except CollaudoError as error:
            return KindMarks([question.not_run()], error=str(error))
        if answer.source.split() in ([], self._stub):
            return KindMarks(
                [question.not_run(say(self.set.outline.language, "unwritten", file=answer.file))]
            )
        with self.teacher(conditions.stop) as teacher:
            return KindMarks.of(mark(self._plans[number], teacher, answer, conditions))

    def _drop_prompts(self, plan: MarkingPlan, model: HandIn, stop: threading.Event | None) -> None:
        """Output that was saved from the model holds its prompts, which must not be asked of anybody else."""
        (function,) = plan.functions
        if "input" not in str(model.text):
            return
        process = AnswerProcess(plan, model.answer(model.answers[0]), Conditions(stop))
        with closing(process), suppress(NotLoaded):
            tried = [each for each in process.outcomes(function) if not isinstance(each, Loaded)]
            cleaned = {case.place: _without_prompts(case, outcome) for case, outcome in tried}
            function.cases[:] = [cleaned.get(case.place, case) for case in function.cases]


def _without_prompts(case: Case, outcome: CaseOutcome) -> Case:
    dialogue, checks = Dialogue(outcome.printed, outcome.turns), []
    for check in case.checks:
        expected, matching = check.content.decode(errors="replace"), check.matching
        holds = matching and not matching.exact and dialogue.matches(expected, matching)
        if matching and holds and not dialogue.matches_without_prompts(expected, matching):
            check = replace(check, content=outcome.printed.encode())
        checks.append(check)
    return replace(case, checks=tuple(checks))


def _models_of(exam_set: ExamSet) -> dict[str, Path]:
    """By the name of the program. `solution.py` can be the model only of a set's sole question."""
    names = [question.name for question in exam_set.outline.questions]
    found = {name: model_named(exam_set, name, is_sole=len(names) == 1) for name in names}
    return {name: path for name, path in found.items() if path}
