"""Marks an answer with the set's test files: each test is a case, and pytest gives the verdict."""

import os
import threading
from collections.abc import Callable, Iterator
from pathlib import Path

from msgspec.structs import replace

from collaudo.base.errors import CollaudoError
from collaudo.base.files import read_bytes, read_text
from collaudo.base.language import tr
from collaudo.exam.hand_in import HandIn, name_in
from collaudo.exam.kinds import picking
from collaudo.exam.kinds.interface import (
    CaseLine,
    Conditions,
    ExamQuestion,
    Gaps,
    KindMarks,
    KindPlan,
    Progress,
    SetFiles,
    Starter,
)
from collaudo.exam.kinds.test_files import placing
from collaudo.exam.kinds.test_files.docstrings import as_test_file, code_of_examples, names_with_examples
from collaudo.exam.kinds.test_files.folder import PYTEST_SETTINGS, TestFolder, tree_of
from collaudo.exam.kinds.test_files.messages import WORKER, ListedTest, SetTestsRequest, TestKey
from collaudo.exam.kinds.test_files.running import SetTestsRun
from collaudo.exam.kinds.test_files.scoring import PlannedFile, result_of
from collaudo.exam.kinds.test_files.tricks import line_of_trick
from collaudo.exam.marking.explaining import happened, not_loaded
from collaudo.exam.messages import CaseEnding
from collaudo.exam.outline import FunctionOutline, SetProblem
from collaudo.exam.reading.folder import ExamSet, Role
from collaudo.exam.reading.models import is_stub
from collaudo.exam.results import FunctionResult, Status
from collaudo.exam.wording import say
from collaudo.sandbox import workers
from collaudo.stepping.recording import RecordedRun, StepPlan

MAX_SET_MB = 32

_MUTANT_SECONDS = 1
# Lets the tests be imported and listed where the set has no model.
_STAND_IN = b"""
from unittest.mock import MagicMock
def __getattr__(name):
    if name.startswith("__"):
        raise AttributeError(name)
    return MagicMock(name=name)
"""


class TestFilesPlan(KindPlan):
    def __init__(self, exam_set: ExamSet, stop: threading.Event | None) -> None:
        super().__init__(exam_set, stop)
        workers(WORKER).warm()
        self._root, self._language = Path(exam_set.folder), exam_set.outline.language
        self._folder = self.folder_of(exam_set)
        self._files: list[PlannedFile] = []
        self._compiled: dict[str, bytes] = {}
        self._stub = self.starter(exam_set).text.split()
        try:
            self._tests = self.test_files()
            self._given, self._offered = self._read_files()
            self._list_tests(Conditions(stop))
        except CollaudoError as error:
            self._problem(exam_set.outline.questions[0], str(error))
        self.questions = [file.question for file in self._files]

    @classmethod
    def folder_of(cls, exam_set: ExamSet) -> TestFolder:
        return TestFolder(exam_set, [question.name for question in exam_set.outline.questions])

    def test_files(self) -> dict[str, tuple[str, bytes]]:
        """By the name of its question, the path and the content of each."""
        return {path: (path, self._read(path)) for path in self._folder.tests}

    def name_of(self, test: ListedTest) -> str:
        return f"{test.name}: {test.summary}" if test.summary else test.name

    @classmethod
    def files_of(cls, exam_set: ExamSet) -> SetFiles:
        folder, root = cls.folder_of(exam_set), Path(exam_set.folder)
        stubs = [
            path
            for path in folder.answers
            if (root / path).is_file() and root / path not in folder.models.values()
        ]
        needed = [root / path for path in (*folder.code, *folder.offered, *folder.named_data)]
        return SetFiles(
            [*needed, *(root / path for path in stubs if is_stub(root / path))], list(folder.models.values())
        )

    @classmethod
    def starter(cls, exam_set: ExamSet) -> Starter:
        folder, root = cls.folder_of(exam_set), Path(exam_set.folder)
        path = next(iter(folder.answers), "answer.py")
        text = exam_set.source(Role.STUB)
        if not text and (root / path).is_file() and is_stub(root / path):
            text = read_text(root / path)
        return Starter(name_in(path), text)

    def work_in(self, name: str, text: str) -> set[str]:
        if text.split() in ([], self._stub) or picking.is_test_file(name):
            return set()
        return {
            name_in(path)
            for path, names in self._folder.answers.items()
            if picking.plain_stem(path) == picking.plain_stem(name) or placing.defines_any(text, names)
        }

    def reference(self) -> HandIn | None:
        models = self._folder.models
        if not models:
            return None
        files: dict[str, bytes] = {}
        for path, model in models.items():
            lone = HandIn({model.name: read_text(model).encode()}, [], folder=os.fsencode(model.parent))
            inner = placing.placed({path: model.name}, placing.with_neighbours(lone, ()))
            files = inner | files | {path: lone.files[model.name]}
        return HandIn(files, list(models), is_reference=True)

    def mark(self, hand_in: HandIn, conditions: Conditions, progress: Progress) -> KindMarks:
        progress(0, self.questions[0].name, None)
        hand_in = self._complete(hand_in)
        choices = placing.choices(self._folder.answers, hand_in)
        if choices:
            tried = [self._mark(choice, hand_in, conditions) for choice in choices[: picking.MOST_RIVALS]]
            paths = sorted({path for choice in choices for path in choice.values()})
            marks = picking.best_of(tried, ", ".join(self._folder.answers), paths, self._language)
        else:
            marks = self.unmarked(
                hand_in.name, say(self._language, "not_handed_in", files=", ".join(self._folder.answers))
            )
        for number, result in enumerate(marks.functions):
            progress(number, result.name, result)
        model = self._folder.models.get(marks.file) if hand_in.is_reference else None
        return marks._replace(file=model.relative_to(self._root).as_posix()) if model else marks

    def tests_up_to(self, result: FunctionResult, number: int) -> list[TestKey]:
        """A failed test, after those above it that passed. Nothing if the set hides that test."""
        tests = next((file.tests for file in self._files if file.question.name == result.name), [])[:number]
        if len(tests) != number or not tests or tests[-1].hidden_by is not None:
            return []
        return [test.key for n, test in enumerate(tests, 1) if n == number or n not in result.failed_lines]

    def record(
        self, hand_in: HandIn, tests: list[TestKey], steps: StepPlan, conditions: Conditions
    ) -> RecordedRun | None:
        """Runs the tests, and records the last for the stepper. None if it was not reached."""
        hand_in = self._complete(hand_in)
        for choice in placing.choices(self._folder.answers, hand_in)[:1]:
            request = replace(self._request(choice, hand_in, tests), steps=steps)
            verdict = SetTestsRun(self.set, request, conditions).verdicts.get(tests[-1])
            if verdict and verdict.failure:
                return verdict.failure.recording
        return None

    def gaps(self, reference: KindMarks, progress: Callable[[int, int], None]) -> Gaps:
        from collaudo.exam.kinds.mutants import surviving_mutants

        hand_in = self.reference()
        assert hand_in
        choice, found = {path: path for path in hand_in.answers}, []
        passing = [
            test.key
            for file, result in zip(self._files, reference.functions, strict=True)
            for number, test in enumerate(file.tests, 1)
            if number not in result.failed_lines
        ]
        config = replace(self.set.config, seconds=min(self.set.config.seconds, _MUTANT_SECONDS), timeouts=1)
        for path, model in self._folder.models.items():

            def survives(source: str, path: str = path) -> bool:
                mutated = replace(hand_in, files=hand_in.files | {path: source.encode()})
                request = replace(self._request(choice, mutated, passing), seconds=config.seconds)
                run = SetTestsRun(replace(self.set, config=config), request, Conditions())
                return all(key in run.verdicts and not run.verdicts[key].failure for key in passing)

            file = model.relative_to(self._root).as_posix()
            found.append(surviving_mutants(file, read_text(model), survives, progress))
        return Gaps(None, sum(each.mutants for each in found), [s for each in found for s in each.survivors])

    def _complete(self, hand_in: HandIn) -> HandIn:
        if hand_in.text is not None:
            from collaudo.exam.answers import saved_like

            hand_in = replace(hand_in, files={hand_in.answers[0]: saved_like(b"", hand_in.text)}, text=None)
        return placing.with_neighbours(hand_in, self._folder.answers) if hand_in.folder else hand_in

    def _mark(self, choice: placing.Choice, hand_in: HandIn, conditions: Conditions) -> KindMarks:
        main = next(iter(choice.values()))
        try:
            answer = replace(hand_in, folder=b"").answer(main)
        except CollaudoError as error:
            return self.unmarked(main, str(error))
        if self._stub and answer.source.split() == self._stub and len(choice) == 1:
            remark = say(self._language, "unwritten", file=answer.file)
            return KindMarks([question.not_run(remark) for question in self.questions], main)
        request = self._request(choice, hand_in, [test.key for file in self._files for test in file.tests])
        run = SetTestsRun(self.set, request, conditions)
        fault = run.unloadable[""].failure if "" in run.unloadable else None
        if fault and fault.ending is CaseEnding.SYNTAX:
            return self.unmarked(main, not_loaded(self._language, answer, fault), fault.line)
        results = [result_of(self.set, file, run, request.own[0]) for file in self._files]
        doubts = list(self._replaced_modules(choice, hand_in))
        if any(result.passed for result in results):
            doubts += self._tricks(hand_in, request)
        if any(result.status is not Status.OK for result in results):
            doubts += self._doubts(run, choice, hand_in)
        return KindMarks(results, main, needs_a_look=list(dict.fromkeys(doubts)))

    def _tricks(self, hand_in: HandIn, request: SetTestsRequest) -> Iterator[str]:
        modules = {request.files[path] for path in request.own}  # The answer may have been renamed.
        for path, content in hand_in.files.items():
            is_module = content in modules and not picking.is_test_file(name_in(path))
            if is_module and (line := line_of_trick(content)):
                yield say(self._language, "trick", file=path, line=line)

    def _replaced_modules(self, choice: placing.Choice, hand_in: HandIn) -> Iterator[str]:
        """If the student wrote a module that is taken for the set's, the wrong one has been tested."""
        for path, content in placing.placed(choice, hand_in).items():
            is_imported = path in self._folder.modules_of_tests
            if is_imported and content.split() != self._given[path].split():
                yield say(self._language, "set_has_own", file=path)

    def _doubts(self, run: SetTestsRun, choice: placing.Choice, hand_in: HandIn) -> Iterator[str]:
        """Why a failure need not be the student's."""
        for verdict in *run.verdicts.values(), *run.unloadable.values():
            for obstacle in verdict.failure.obstacles if verdict.failure else ():
                yield say(self._language, obstacle.kind, detail=obstacle.detail)
            if verdict.is_skipped and not self._folder.models:
                yield say(self._language, "skipped_itself")
        for wanted, own in choice.items():
            names, text = self._folder.answers[wanted], hand_in.files[own].decode(errors="replace")
            is_renamed = picking.plain_stem(wanted) != picking.plain_stem(own)
            if is_renamed and names and text.strip() and not any(name in text for name in names):
                yield say(self._language, "other_module", file=own, wanted=wanted)
        if hand_in.left_out:
            yield say(self._language, "left_out", files=", ".join(sorted(hand_in.left_out)[:6]))

    def _request(
        self, choice: placing.Choice, hand_in: HandIn, wanted: list[TestKey] | None
    ) -> SetTestsRequest:
        # A package would hide the set's module of the same name, and an `__init__.py` would rename its tests.
        reserved = {path.removesuffix(".py") for path in self._given if path.endswith(".py")}
        reserved |= {path.rpartition("/")[0] for path, _ in self._tests.values()}
        own = {
            path: content
            for path, content in placing.placed(choice, hand_in).items()
            if path in choice or not (path in self._given or path.removesuffix("/__init__.py") in reserved)
        }
        first = next(iter(choice))
        modules = sorted((path for path in own if path.endswith(".py")), key=lambda path: path != first)
        return SetTestsRequest(
            files=self._given | self._offered | own,
            own=modules,
            tests=[file.path for file in self._files] or [path for path, _ in self._tests.values()],
            seconds=self.set.config.seconds,
            wanted=wanted,
            notebooks=[path for path, source in choice.items() if source in hand_in.notebooks],
            compiled=self._compiled,
            settings=self._settings(),
            starts_python=self._folder.starts_programs,
        )

    def _settings(self) -> str:
        """A session of the set's own costs more than its tests, so only what needs one gets it."""
        return next((name for name in PYTEST_SETTINGS if b"pytest" in self._given.get(name, b"")), "")

    def _read(self, path: str) -> bytes:
        return read_bytes(self._root / path, MAX_SET_MB)

    def _read_files(self) -> tuple[dict[str, bytes], dict[str, bytes]]:
        folder = self._folder
        if folder.undecided or not folder.answers:
            raise CollaudoError(
                tr(
                    'Which file do students write? Name it in config.toml, as in: answer = "{file}"',
                    file=next(iter(folder.undecided), "answer.py"),
                )
            )
        if sum((self._root / path).stat().st_size for path in folder.data) > MAX_SET_MB * 2**20:
            raise CollaudoError(
                tr("{path} is larger than the limit of {limit} MB.", path=self._root, limit=MAX_SET_MB)
            )
        given = {path: self._read(path) for path in (*folder.code, *folder.data)} | dict(self._tests.values())
        conftest = given.get("conftest.py", b"")
        if b"pytest_plugins" in conftest or b"pytest_sessionstart" in conftest:
            given.setdefault("pytest.ini", b"[pytest]")
        return given, {path: self._read(path) for path in folder.offered}

    def _list_tests(self, conditions: Conditions) -> None:
        choice = {path: path for path in self._folder.answers}
        reference = self.reference()
        listed = SetTestsRun(
            self.set, self._request(choice, reference or _filled(choice, _STAND_IN), None), conditions
        )
        if reference and listed.unloadable:  # The set check will say what is wrong with the model.
            listed, reference = (
                SetTestsRun(self.set, self._request(choice, _filled(choice, _STAND_IN), None), conditions),
                None,
            )
        self._compiled = listed.listing.compiled
        tests = [test for test in listed.listing.tests if not test.is_off]
        if reference:
            verdicts = SetTestsRun(
                self.set, self._request(choice, reference, [t.key for t in tests]), conditions
            ).verdicts
            tests = [test for test in tests if not (test.key in verdicts and verdicts[test.key].is_skipped)]
        if tests and self._pass_without_answer(choice, tests, conditions):
            raise CollaudoError(
                tr("An empty {file} passes every test, so they are left out.", file=", ".join(choice))
            )
        # As in Gradescope, a test without a weight counts for nothing once any test has one.
        usual = 0.0 if any(test.weight for test in tests) else 1.0
        for number, task in enumerate(self.set.outline.tasks):
            for question in task.functions:
                path = self._tests[question.name][0] if question.name in self._tests else ""
                if own := [test for test in tests if test.key[0] == path]:
                    self._files.append(PlannedFile(path, self._question(number, question, own, usual), own))
                else:
                    self._problem(question, self._why_no_tests(question.name, path, listed))

    def _pass_without_answer(
        self, choice: placing.Choice, tests: list[ListedTest], conditions: Conditions
    ) -> bool:
        keys = [test.key for test in tests]
        verdicts = SetTestsRun(
            self.set, self._request(choice, _filled(choice, b""), keys), conditions
        ).verdicts
        return all(key in verdicts and not verdicts[key].failure for key in keys)

    def _question(
        self, task: int, outline: FunctionOutline, tests: list[ListedTest], usual: float
    ) -> ExamQuestion:
        weights = [usual if test.weight is None else test.weight for test in tests]
        if outline.has_points:
            weights = weights if any(weights) else [1.0] * len(tests)
            weights = [weight * outline.points / sum(weights) for weight in weights]
        cases = {n: CaseLine(self.name_of(test), weights[n - 1]) for n, test in enumerate(tests, 1)}
        points = round(sum(weights), 6)
        return ExamQuestion(
            task, outline.line, outline.name, points, len(tests), cases, all_or_nothing=outline.all_or_nothing
        )

    def _why_no_tests(self, name: str, path: str, listed: SetTestsRun) -> str:
        if not path:
            return tr("The set has no file '{name}'. Add it, or correct its name.", name=name)
        if (verdict := listed.failure_of(path)) and (failure := verdict.failure):
            cause = (
                failure.detail if failure.ending is CaseEnding.RAISED else happened(self._language, failure)
            )
            return tr("{file} cannot be imported, so it is left out: {cause}", file=name, cause=cause)
        return tr("'{name}' has no cases, so it is left out. Add some.", name=name)

    def _problem(self, question: FunctionOutline, message: str) -> None:
        file = self.set.outline.file
        self.problems.append(SetProblem(question.line if file else 1, message, file or question.name))


class DoctestsPlan(TestFilesPlan):
    """The tests are the examples in a model's docstrings."""

    @classmethod
    def folder_of(cls, exam_set: ExamSet) -> TestFolder:
        models = [question.name for question in exam_set.outline.questions]
        folder = TestFolder(replace(exam_set, config=replace(exam_set.config, answer=[])), [], models)
        for path in models:
            tree = tree_of(Path(exam_set.folder, path))
            folder.answers[path] = names_with_examples(tree)
            folder.add_examples(path, code_of_examples(tree))
        return folder

    @classmethod
    def files_of(cls, exam_set: ExamSet) -> SetFiles:
        files = super().files_of(exam_set)
        models = [Path(exam_set.folder, question.name) for question in exam_set.outline.questions]
        return files._replace(needed=[*files.needed, *models])

    def test_files(self) -> dict[str, tuple[str, bytes]]:
        files = {}
        for number, name in enumerate(each for each in self._folder.answers if (self._root / each).is_file()):
            source = as_test_file(tree_of(self._root / name), name.removesuffix(".py").replace("/", "."))
            files[name] = f"doctests_{number}.py", source.encode()
        return files

    def name_of(self, test: ListedTest) -> str:
        return test.summary


def _filled(choice: placing.Choice, content: bytes) -> HandIn:
    return HandIn(dict.fromkeys(choice, content), list(choice))
