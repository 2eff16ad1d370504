"""A whole set made ready to mark anyone: its kinds of task, side by side, checked with their references."""

import importlib
import threading
from collections.abc import Iterator
from pathlib import Path
from typing import NamedTuple

from msgspec.structs import replace

from collaudo.base.errors import CollaudoError
from collaudo.base.files import plain_text
from collaudo.base.language import tr
from collaudo.exam.cell_places import with_cells
from collaudo.exam.hand_in import HandIn, name_in
from collaudo.exam.kinds.interface import (
    Conditions,
    ExamQuestion,
    KindMarks,
    KindPlan,
    Progress,
    SetFiles,
    Starter,
    no_progress,
)
from collaudo.exam.kinds.table import KINDS
from collaudo.exam.notebooks import is_notebook, read_notebook
from collaudo.exam.outline import SetProblem, Task
from collaudo.exam.reading.folder import ExamSet
from collaudo.exam.results import ExamResult, FunctionResult, Status, TaskResult
from collaudo.exam.rules import KindRules
from collaudo.exam.wording import say


class _Placed(NamedTuple):
    question: ExamQuestion
    kind: KindPlan
    number: int  # among the kind's questions


class SetPlan:
    """Several threads may mark with it at once. `close` ends its processes, and it can be used again."""

    def __init__(self, exam_set: ExamSet, kinds: list[KindPlan]) -> None:
        self.set = exam_set
        self.kinds = [kind for kind in kinds if kind.questions]
        placed = (_Placed(each, kind, n) for kind in kinds for n, each in enumerate(kind.questions))
        self._placed = sorted(placed, key=lambda each: (each.question.task, each.question.line))
        self.questions = [each.question for each in self._placed]
        self.max_score = round(sum(question.points for question in self.questions), 6)
        self.problems = sorted({*exam_set.outline.problems, *(p for kind in kinds for p in kind.problems)})
        self.references: dict[KindPlan, KindMarks] = {}
        """What the model answer of each kind earned."""
        self._language = exam_set.outline.language
        self._rules = {kind: KindRules(kind) for kind in self.kinds}
        self.problems = sorted({*self.problems, *(p for each in self._rules.values() for p in each.problems)})

    @property
    def tasks(self) -> list[tuple[Task, list[ExamQuestion]]]:
        return [
            (task, [question for question in self.questions if question.task == number])
            for number, task in enumerate(self.set.outline.tasks)
        ]

    @property
    def takes_python(self) -> bool:
        return self.is_answer_file("answer.py")

    def close(self) -> None:
        for kind in self.kinds:
            kind.close()

    def files(self) -> list[Path]:
        return files_read_by(self.set)

    def is_answer_file(self, name: str) -> bool:
        # A set without a usable case still gives every student a row, which says so.
        return any(kind.wants(name) for kind in self.kinds) if self.kinds else True

    def work_in(self, name: str, content: bytes) -> set[str]:
        """The questions on which a student's file holds work. A file that cannot be read holds none."""
        if not (kinds := [kind for kind in self.kinds if kind.wants(name)]):
            return set()
        try:
            text = read_notebook(content, name).source if is_notebook(name) else plain_text(content, name)
        except CollaudoError:
            return set()
        return {question for kind in kinds for question in kind.work_in(name, text)}

    @property
    def learns_from_class(self) -> bool:
        return any(kind.learns_from_class for kind in self.kinds)

    def learn_from(self, hand_in: HandIn) -> None:
        for kind in self.kinds:
            answers = [path for path in hand_in.answers if kind.wants(name_in(path))]
            kind.learn_from(replace(hand_in, answers=answers))

    def mark(self, hand_in: HandIn, conditions: Conditions, progress: Progress = no_progress) -> ExamResult:
        marks = {kind: self._marks_of(kind, hand_in, conditions, progress) for kind in self.kinds}
        result = self.result_of(marks)
        doubts = [*self._doubts(marks), *([] if self.kinds else [say(self._language, "no_cases")])]
        return replace(result, file=result.file or hand_in.name, needs_a_look=result.needs_a_look + doubts)

    def unmarked(self, file: str, error: str, line: int = 0) -> ExamResult:
        """The result of an answer that is missing or cannot be read."""
        return replace(self.result_of({}), file=file, error=error, error_line=line)

    def result_of(self, marks: dict[KindPlan, KindMarks]) -> ExamResult:
        """Puts the kinds' marks together. A kind that has none was not answered."""
        main = next((each for each in marks.values() if each.file), KindMarks([]))
        tasks = [TaskResult(task.name, task.title, task.notes, []) for task in self.set.outline.tasks]
        for question, kind, number in self._placed:
            result = marks[kind].functions[number] if kind in marks else question.not_run()
            if kind in marks and marks[kind].file != main.file:
                result = replace(result, file=result.file or marks[kind].file)
            tasks[question.task].functions.append(result)
        return ExamResult(
            file=main.file,
            score=round(sum(each.total for each in marks.values()), 6),
            max_score=self.max_score,
            error="\n".join(dict.fromkeys(each.error for each in marks.values() if each.error)) or None,
            set_problems=sorted({*self.problems, *(p for each in marks.values() for p in each.set_problems)}),
            tasks=tasks,
            notes=[
                note if each.file == main.file else replace(note, file=note.file or each.file)
                for each in marks.values()
                for note in each.notes
            ],
            error_line=main.error_line,
            needs_a_look=list(dict.fromkeys(why for each in marks.values() for why in each.needs_a_look)),
        )

    def check(self, stop: threading.Event | None) -> None:
        """Tries each reference. The cases that it fails stay, since the reference may be what is wrong."""
        problems = set(self.problems)
        for kind in self.kinds:
            if reference := kind.reference():
                marks = kind.mark(reference, Conditions(stop), no_progress)
                self.references[kind] = marks = self._rules[kind].applied_to(marks, reference)
                problems.update(marks.set_problems, self._faults_of_reference(kind, marks))
        if not self.questions:
            empty = tr("This set has no usable case, so it cannot mark anyone. Add cases, or correct them.")
            problems.add(SetProblem(1, empty, self.set.outline.file or self.set.outline.name))
        self.problems = sorted(problems)

    def _marks_of(
        self, kind: KindPlan, hand_in: HandIn, conditions: Conditions, progress: Progress
    ) -> KindMarks:
        numbers = [number for number, each in enumerate(self._placed) if each.kind is kind]
        answers = [path for path in hand_in.answers if kind.wants(name_in(path))]
        is_by_hand = all(question.by_hand for question in kind.questions)
        # A file that somebody chose is the answer whatever it is called, unless it is another kind's.
        if not is_by_hand and not any(self.is_answer_file(name_in(path)) for path in hand_in.answers):
            answers = hand_in.answers
        if answers:
            own = replace(hand_in, answers=answers, claimed=self._claimed(hand_in, kind))
            marks = kind.mark(
                own, conditions, lambda number, name, result: progress(numbers[number], name, result)
            )
            marks = self._rules[kind].applied_to(marks, own)
            marks = self._rules[kind].with_doubts_about_unused_code(marks, own, conditions)
            for number, result in zip(numbers, marks.functions, strict=True):
                if result.breaks_rule:
                    progress(number, result.name, result)
            return with_cells(marks, hand_in, self._language) if hand_in.notebooks else marks
        remark = "" if is_by_hand else say(self._language, "no_answer")
        results = [question.not_run(remark) for question in kind.questions]
        for number, result in zip(numbers, results, strict=True):
            progress(number, result.name, result)
        # Among the other files there may be an answer under a name that hides it.
        others = sorted(set(hand_in.files).difference(hand_in.answers).union(hand_in.left_out))
        doubt = say(self._language, "other_files", name=results[0].name, files=", ".join(others[:6]))
        return KindMarks(results, needs_a_look=[doubt] if others and not is_by_hand else [])

    def _claimed(self, hand_in: HandIn, kind: KindPlan) -> list[str]:
        return [
            path
            for other in self.kinds
            for path in (hand_in.answers if other is not kind else ())
            if other.wants(name := name_in(path))
            and other.work_in(name, hand_in.files[path].decode(errors="replace"))
        ]

    def _doubts(self, marks: dict[KindPlan, KindMarks]) -> Iterator[str]:
        """An answer that fails where the reference does may well be right."""
        for question, kind, number in self._placed:
            if kind not in self.references or self.references[kind].error:
                continue
            failed = set(marks[kind].functions[number].failed_lines)
            lines = sorted(failed.intersection(self.references[kind].functions[number].failed_lines))
            if lines and kind.has_lines:
                yield say(self._language, "doubtful", name=question.name, lines=", ".join(map(str, lines)))
            elif lines:
                cases = ", ".join(_case_name(question, line) for line in lines[:6])
                yield say(self._language, "doubtful_cases", name=question.name, cases=cases)

    def _faults_of_reference(self, kind: KindPlan, marks: KindMarks) -> Iterator[SetProblem]:
        outline = self.set.outline
        if marks.error:
            message = tr("{file} cannot be run as an answer: {cause}", file=marks.file, cause=marks.error)
            yield SetProblem(1, message, outline.file or marks.file, still_counts=True)
            return
        for question, result in zip(kind.questions, marks.functions, strict=True):
            for line, message in _failures(question, result, result.file or marks.file, kind.has_lines):
                place = (line, outline.file) if outline.file else (1, question.name)
                yield SetProblem(place[0], message, place[1], still_counts=True)


def _case_name(question: ExamQuestion, number: int) -> str:
    name = question.cases[number].input if number in question.cases else None
    return (name or str(number)).partition("\n")[0][:80]


def _failures(
    question: ExamQuestion, result: FunctionResult, file: str, has_lines: bool
) -> Iterator[tuple[int, str]]:
    for line in result.failed_lines:
        if has_lines:
            yield line, tr("{file} itself fails this case. Correct the case or the solution.", file=file)
        else:
            sentence = tr(
                "{file} itself fails {case}. Correct the case or the solution.",
                file=file,
                case=_case_name(question, line),
            )
            yield question.line, sentence
    if result.status is Status.OK or result.failed_lines:
        return
    name = result.name
    if result.status is Status.WRONG_TYPE:
        message = tr("'{name}' in {file} does not fit stub.py. Correct one of them.", name=name, file=file)
    elif result.status is Status.FAILED:
        message = tr("{file} itself fails '{name}'. {cause}", file=file, name=name, cause=result.remark)
    elif question.needs_reference:
        message = tr("{file} has no '{name}', so its cases are unchecked. Add it.", name=name, file=file)
    else:
        return
    yield question.line, message


def plan_set(exam_set: ExamSet, stop: threading.Event | None = None) -> SetPlan:
    """The plan, whose `problems` include what the references fail. The caller closes it."""
    kinds: list[KindPlan] = []
    try:
        kinds.extend(plan(part, stop) for plan, part in _parts_of(exam_set))
        checked = SetPlan(exam_set, kinds)
        checked.check(stop)
    except BaseException:
        for kind in kinds:
            kind.close()
        raise
    for kind in kinds:
        if not kind.questions:
            kind.close()
    return checked


def files_of_kinds(exam_set: ExamSet) -> SetFiles:
    found = [plan.files_of(part) for plan, part in _parts_of(exam_set)]
    return SetFiles(
        [file for each in found for file in each.needed], [file for each in found for file in each.solutions]
    )


def starter_of(exam_set: ExamSet) -> Starter:
    """Of the first kind in the table that the set holds."""
    plan, part = next(_parts_of(exam_set), (KindPlan, exam_set))
    return plan.starter(part)


def files_read_by(exam_set: ExamSet) -> list[Path]:
    """The files whose change may change a mark."""
    root = Path(exam_set.folder)
    folders = [root / name for task in exam_set.outline.tasks for _, name in task.data_folders]
    of_kinds = files_of_kinds(exam_set)
    paths = {
        *root.iterdir(),
        *(path for folder in folders if root in folder.resolve().parents for path in folder.rglob("*")),
        *of_kinds.needed,
        *of_kinds.solutions,
    }
    return sorted(path for path in paths if path.is_file())


def _parts_of(exam_set: ExamSet) -> Iterator[tuple[type[KindPlan], ExamSet]]:
    """Each kind that the set holds, with the set as that kind sees it."""
    for name, kind in KINDS.items():
        part = exam_set.only(name)
        if any(task.functions for task in part.outline.tasks):
            module, _, cls = kind.plan.partition(":")
            yield getattr(importlib.import_module(module), cls), part
