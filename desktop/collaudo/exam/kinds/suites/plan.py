"""Marks the `suite` questions of a set: finds each one's test files among a student's, and has them run."""

import os
import threading
from collections.abc import Callable, Iterator
from contextlib import suppress
from pathlib import Path

from msgspec.structs import replace

from collaudo.base.errors import CollaudoError
from collaudo.base.files import read_bytes, read_source
from collaudo.exam.grading.file_kinds import stem_of
from collaudo.exam.hand_in import HandIn, name_in
from collaudo.exam.kinds.interface import Conditions, Gaps, KindMarks, KindPlan, Progress, SetFiles, Starter
from collaudo.exam.kinds.suites.catching import Catch
from collaudo.exam.kinds.suites.question import SuiteQuestion, problem_of
from collaudo.exam.kinds.suites.subject import SubjectFiles, files_of_subject, has_tests
from collaudo.exam.outline import FunctionOutline, Mistake, SetProblem
from collaudo.exam.reading.folder import ExamSet, Role
from collaudo.exam.results import FunctionResult
from collaudo.exam.wording import say

MAX_TEST_FILES = 20


def _subject(exam_set: ExamSet, task: int, outline: FunctionOutline) -> SubjectFiles:
    is_only_suite = len(exam_set.outline.questions) == 1
    return files_of_subject(Path(exam_set.folder), exam_set.outline.tasks[task], outline, is_only_suite)


def _subjects(exam_set: ExamSet) -> Iterator[SubjectFiles]:
    for task, outline in exam_set.outline.questions_with_tasks:
        with suppress(Mistake):  # the set's check reports it
            yield _subject(exam_set, task, outline)


class SuitesPlan(KindPlan):
    def __init__(self, exam_set: ExamSet, stop: threading.Event | None) -> None:
        super().__init__(exam_set, stop)
        self._language = exam_set.outline.language
        self._suites: list[SuiteQuestion] = []
        for task, outline in exam_set.outline.questions_with_tasks:
            try:
                self._suites.append(
                    SuiteQuestion(exam_set, task, outline, _subject(exam_set, task, outline), stop)
                )
            except Mistake as mistake:
                self.problems.append(problem_of(mistake, outline, exam_set))
            except CollaudoError as error:
                self.problems.append(SetProblem(outline.line, str(error), exam_set.outline.file))
        self.problems += [problem for suite in self._suites for problem in suite.problems]
        self.questions = [
            suite.question._replace(needs_reference=bool(suite.files.model_tests)) for suite in self._suites
        ]

    @classmethod
    def files_of(cls, exam_set: ExamSet) -> SetFiles:
        subjects = list(_subjects(exam_set))
        needed = [path for each in subjects for path in (each.module, *each.beside)]
        return SetFiles(
            needed, [path for each in subjects for path in (*each.bugs, each.model_tests) if path]
        )

    @classmethod
    def starter(cls, exam_set: ExamSet) -> Starter:
        modules = [each.module for each in _subjects(exam_set)]
        imports = "".join(f"import {module.stem}\n" for module in modules)
        text = exam_set.source(Role.STUB) or f"import pytest\n\n{imports}\n\n"
        name = f"test_{modules[0].name}" if modules else "test_answer.py"
        return Starter(name, text, {module.name: read_source(module) for module in modules})

    def work_in(self, name: str, text: str) -> set[str]:
        return {suite.question.name for suite in self._suites if has_tests(text) and suite.is_named_in(text)}

    def reference(self) -> HandIn | None:
        models = filter(None, (suite.files.model_tests for suite in self._suites))
        files = {path.name: read_bytes(path) for path in models}
        return HandIn(files, list(files)) if files else None

    def gaps(self, reference: KindMarks, progress: Callable[[int, int], None]) -> Gaps:
        found = [suite.gaps() for suite in self._suites if suite.files.model_tests]
        lines = [line for each in found for line in each.lines or ()]
        return Gaps(lines, sum(each.mutants for each in found), [s for each in found for s in each.survivors])

    def mark(self, hand_in: HandIn, conditions: Conditions, progress: Progress) -> KindMarks:
        sources, errors = {}, []
        for path in hand_in.answers:
            try:
                sources[path] = hand_in.source(path)
            except CollaudoError as error:
                errors.append(str(error))
        modules = {suite.files.module.name for suite in self._suites}
        tests = {
            path: text
            for path, text in sources.items()
            if self.work_in(path, text) and name_in(path) not in modules
        }
        if len(tests) > MAX_TEST_FILES:
            return self.unmarked(hand_in.name, say(self._language, "suite_too_many", limit=MAX_TEST_FILES))
        first = next(iter(tests), hand_in.name)
        results, catches = [], []
        for number, suite in enumerate(self._suites):
            progress(number, suite.question.name, None)
            result, catch = self._mark_suite(suite, hand_in, tests, conditions)
            results.append(result)
            catches.append(catch)
            progress(number, result.name, result)
        unloadable = dict(each for catch in catches for each in catch.unloadable)
        for path, problem in unloadable.items():
            text = problem.message.partition("\n")[0]
            if text.startswith("ImportError"):
                text = text.partition(" (")[0]  # the rest is the module's path in the sandbox
            errors.append(say(self._language, "place", file=path, line=problem.line or 1, text=text))
        line = unloadable[_as_module(first)].line if _as_module(first) in unloadable else 0
        doubts = [doubt for catch in catches for doubt in self._doubts(catch)]
        return KindMarks(results, name_in(first), "\n".join(errors) or None, line or 0, doubts)

    def _mark_suite(
        self, suite: SuiteQuestion, hand_in: HandIn, tests: dict[str, str], conditions: Conditions
    ) -> tuple[FunctionResult, Catch]:
        own = {_as_module(path): text.encode() for path, text in tests.items() if suite.is_named_in(text)}
        if not own:
            return suite.question.not_run(
                say(self._language, "suite_none", name=suite.files.module.stem)
            ), Catch()
        files = {**hand_in.files, **_conftest_beside(hand_in), **own}
        others = [
            each.catcher
            for each in self._suites
            if each.files.module != suite.files.module
            and any(each.is_named_in(text.decode()) for text in own.values())
        ]
        catch = suite.catcher.run(files, list(own), suite.bugs, conditions.stop, others)
        result = suite.result_of(catch, file := next(iter(own)))
        return (result if file == _as_module(next(iter(tests))) else replace(result, file=file)), catch

    def _doubts(self, catch: Catch) -> Iterator[str]:
        """A test that needs something which this PC lacks may be right."""
        for _, test in catch.failing:
            message = test.message.partition("\n")[0]
            if message.startswith(("ModuleNotFoundError", "FileNotFoundError", "fixture '")):
                yield say(self._language, "suite_lacks", name=test.name, cause=message)


def _as_module(path: str) -> str:
    """pytest collects only `.py` files, and an answer may be a notebook or end in `.py.txt`."""
    return f"{path.removesuffix(name_in(path))}{stem_of(name_in(path))}.py"


def _conftest_beside(hand_in: HandIn) -> dict[str, bytes]:
    """For a lone file on this PC, whose fixtures may lie there."""
    path = Path(os.fsdecode(hand_in.folder), "conftest.py")
    return {path.name: read_bytes(path)} if hand_in.folder and path.is_file() else {}
