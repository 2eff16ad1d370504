"""One `suite` line of a set, made ready: which bugs count, and what a student's tests earn."""

import io
import math
import re
import threading
import tokenize
from collections import Counter
from collections.abc import Iterator
from functools import cached_property
from pathlib import Path

from collaudo.base.files import read_bytes, read_source
from collaudo.base.language import tr
from collaudo.exam.kinds.interface import CaseLine, ExamQuestion, Gaps, Survivor, UnreachedLine
from collaudo.exam.kinds.suites.bug_kinds import kind_of_bug
from collaudo.exam.kinds.suites.catching import BugCatcher, Catch
from collaudo.exam.kinds.suites.subject import (
    SubjectFiles,
    contents_around,
    mutants_as_bugs,
    version_as_mutant,
)
from collaudo.exam.outline import FunctionOutline, Mistake, SetProblem
from collaudo.exam.reading.folder import ExamSet
from collaudo.exam.results import Counterexample, FunctionResult, Status
from collaudo.exam.wording import say
from collaudo.measure.results import Mutant

GENERATOR_EXECUTIONS = 5000
"""A count and not a time, so that every PC finds the same bugs catchable."""

_LOADERS = "import_module|importorskip|__import__|run_module"
_FAILING_TESTS = 0  # the number of the case that stands for all tests that fail on the right module


class SuiteQuestion:
    def __init__(
        self,
        exam_set: ExamSet,
        task: int,
        outline: FunctionOutline,
        files: SubjectFiles,
        stop: threading.Event | None,
    ) -> None:
        """Raises Mistake if no suite could be marked."""
        self.files = files
        self.problems: list[SetProblem] = []
        self._set, self._outline = exam_set, outline
        self._language = exam_set.outline.language
        self._coverage_weight = _coverage_weight(outline)
        self._source = read_source(files.module)
        around = contents_around(files, exam_set.outline.tasks[task])
        self.catcher = BugCatcher(files.module.name, self._source, around, exam_set.config.seconds)
        self._reachable = 1.0
        self.bugs = list(self._own_bugs()) if files.bugs else []
        if not files.bugs or self._coverage_weight:
            self._learn_what_is_possible(stop)
        if not self.bugs:
            raise Mistake(
                "'{name}' has no bug that a test can catch. Put faulty versions in bugs/.", name=outline.name
            )
        worth = outline.points / len(self.bugs)
        cases = {number: CaseLine(self._teachers_name(bug), worth) for number, bug in enumerate(self.bugs, 1)}
        cases[_FAILING_TESTS] = CaseLine(say(self._language, "suite_passes"), 0)
        self.question = ExamQuestion(
            task,
            outline.line,
            outline.name,
            outline.points,
            len(self.bugs),
            cases,
            all_or_nothing=outline.all_or_nothing,
        )

    def is_named_in(self, source: str) -> bool:
        """By the code. A comment, or a text that another module is tested with, may have the word too."""
        name = re.escape(self.files.module.stem)
        if not re.search(rf"\b{name}\b", source):
            return False
        if re.search(rf"""({_LOADERS})\(["']{name}\b|\b{name}\.py["']""", source):
            return True
        try:
            tokens = tokenize.generate_tokens(io.StringIO(source).readline)
            return any(token.string == self.files.module.stem for token in tokens)
        except (tokenize.TokenError, SyntaxError):
            return True  # so that it is told of its mistake

    def result_of(self, catch: Catch, file: str) -> FunctionResult:
        missed = [number for number, bug in enumerate(self.bugs, 1) if bug not in catch.caught]
        share = self._share(catch)
        is_flawless = math.isclose(share, 1)
        if self._outline.all_or_nothing and not is_flawless:
            share = 0
        examples = [*self._failing_tests(catch, file), *self._kinds_missed(missed)]
        return FunctionResult(
            name=self._outline.name,
            status=Status.OK if is_flawless else Status.FAILED,
            passed=len(self.bugs) - len(missed),
            total=len(self.bugs) + len(catch.failing),
            points=self._outline.points,
            score=round(share * self._outline.points, 6),
            counterexamples=examples[: self._set.config.counterexamples],
            remark="" if is_flawless else " ".join(self._summary(catch)),
            failed_lines=[_FAILING_TESTS, *missed] if catch.failing else missed,
        )

    def gaps(self) -> Gaps:
        """What the model tests miss of the module, and so is asked of no student either."""
        assert self.files.model_tests
        module, name = self.files.module, self.files.model_tests.name
        mutants = mutants_as_bugs(module, None)
        catch = self.catcher.run({name: read_bytes(self.files.model_tests)}, [name], mutants, None)
        text = self._source.split("\n")
        lines = [
            UnreachedLine(number, line.colour, text[number - 1].strip(), module.name)
            for number, line in sorted(catch.lines.items())
            if line.colour != "full"
        ]
        alive = (mutant for mutant in mutants if mutant not in catch.caught)
        return Gaps(lines, len(mutants), [Survivor(m.line, m.before, m.after, module.name) for m in alive])

    def _share(self, catch: Catch) -> float:
        """The share of bugs caught, blended with coverage, less the share of tests that are wrong."""
        caught = len(catch.caught) / len(self.bugs)
        covered = min(1, catch.coverage / self._reachable)
        wrong = len(catch.failing) / (len(catch.failing) + catch.checking) if catch.failing else 0
        return max(0, (1 - self._coverage_weight) * caught + self._coverage_weight * covered - wrong)

    def _own_bugs(self) -> Iterator[Mutant]:
        for path in self.files.bugs:
            try:
                yield version_as_mutant(self._source, path)
            except Mistake as mistake:
                self.problems.append(problem_of(mistake, self._outline, self._set))

    def _learn_what_is_possible(self, stop: threading.Event | None) -> None:
        """A mutant or an instruction counts only if the model suite, or else the generator's, gets to it."""
        candidates = self.bugs or mutants_as_bugs(self.files.module, stop)
        known = (
            read_bytes(model) if (model := self.files.model_tests) else _generated(self.files.module, stop)
        )
        name = f"test_{self.files.module.name}"
        catch = self.catcher.run({name: known}, [name], candidates, stop)
        self._reachable = catch.coverage or 1
        if not self.files.bugs:
            self.bugs = [bug for bug in candidates if bug in catch.caught]

    def _teachers_name(self, bug: Mutant) -> str:
        return f"{self._outline.name}:{bug.line}: {bug.before} -> {bug.after}" if bug.function else bug.after

    @cached_property
    def _students_names(self) -> list[str]:
        names = []
        for bug in self.bugs:
            kind, function = kind_of_bug(self._source, bug.applied_to(self._source))
            names.append(say(self._language, kind, name=function or self._outline.name))
        return names

    def _kinds_missed(self, missed: list[int]) -> Iterator[Counterexample]:
        for name, count in Counter(self._students_names[number - 1] for number in missed).most_common():
            result = say(self._language, "suite_missed", count=count)
            yield Counterexample(name, result, [say(self._language, "suite_fails")])

    def _failing_tests(self, catch: Catch, file: str) -> Iterator[Counterexample]:
        for path, test in catch.failing:
            message = test.message.partition("\n")[0]
            name, line = (test.name, test.failing_line or 0) if path == file else (f"{path}: {test.name}", 0)
            yield Counterexample(name, message, [say(self._language, "suite_passes")], line=line)

    def _summary(self, catch: Catch) -> Iterator[str]:
        yield say(self._language, "suite_caught", count=len(catch.caught), total=len(self.bugs))
        if self._coverage_weight:
            percent = math.floor(100 * min(1, catch.coverage / self._reachable))
            yield say(self._language, "suite_covered", percent=percent)
        if catch.failing:
            total = len(catch.failing) + catch.checking
            yield say(self._language, "suite_wrong", count=len(catch.failing), total=total)
        if catch.idle:
            yield say(self._language, "suite_idle", count=catch.idle)


def problem_of(mistake: Mistake, outline: FunctionOutline, exam_set: ExamSet) -> SetProblem:
    return SetProblem(outline.line, tr(mistake.sentence, **mistake.fields), exam_set.outline.file)


def _coverage_weight(outline: FunctionOutline) -> float:
    text = next((setting.text for setting in outline.settings if setting.word == "coverage"), "0%")
    found = re.fullmatch(r"\s*(\d+)\s*%\s*", text)
    if not found or int(found[1]) > 100:
        raise Mistake("Write the share of the points that coverage earns, as in: coverage 30%")
    return int(found[1]) / 100


def _generated(module: Path, stop: threading.Event | None) -> bytes:
    from collaudo.generate.generator import Options, generate

    return generate(module, Options(executions=GENERATOR_EXECUTIONS), stop=stop).source.encode()
