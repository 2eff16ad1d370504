"""Checking a set with its own reference: does that pass, and which of its lines and mutants go unnoticed?"""

import ast
import os
import time
from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor
from contextlib import closing
from pathlib import Path

from msgspec import Struct
from msgspec.structs import replace

from collaudo.exam.marking.answer_process import Conditions
from collaudo.exam.marking.marker import catches, mark
from collaudo.exam.marking.set_check import reference_answer, with_failures_of
from collaudo.exam.marking.teacher_process import TeacherProcess
from collaudo.exam.outline import SetProblem, Task
from collaudo.exam.plan import FunctionPlan, MarkingPlan
from collaudo.exam.reading.folder import Role, read_set
from collaudo.exam.report import report_of
from collaudo.exam.results import ExamResult
from collaudo.measure.results import Mutant
from collaudo.measure.strong import mutants_of

_LEAST_SECONDS = 0.25


class UnreachedLine(Struct, frozen=True):
    line: int
    reached: str  # "none" or "partial"
    text: str


class Survivor(Struct, frozen=True):
    line: int
    before: str
    after: str


class Review(Struct, frozen=True):
    """The field names are the keys of `collaudo exam-check --json`."""

    set_problems: list[SetProblem]
    cases: int
    reference: ExamResult | None = None  # None if the set has none
    report: str = ""
    lines: list[UnreachedLine] | None = None  # None if they could not be measured
    mutants: int = 0
    survivors: list[Survivor] = []

    @property
    def is_sound(self) -> bool:
        return not self.set_problems and (not self.reference or self.reference.is_flawless)


def check_set(folder: Path, progress: Callable[[int, int], None]) -> Review:
    exam_set = read_set(folder)
    with closing(TeacherProcess(exam_set)) as teacher:
        plan = teacher.prepare()
        count = sum(len(function.cases) for function in plan.functions)
        if not (reference := reference_answer(exam_set)):
            return Review(plan.problems, count)
        module = exam_set.modules[Role.SOLUTION]
        began = time.monotonic()
        result = mark(plan, teacher, reference, Conditions())
        result = replace(result, set_problems=with_failures_of(plan, result).problems)
        seconds = min(exam_set.config.seconds, max(_LEAST_SECONDS, 3 * (time.monotonic() - began)))
        tried = [
            (t, f)
            for t, f in zip(plan.functions, result.functions, strict=True)
            if f.passed or f.failed_lines
        ]
        colours = teacher.lines_reached([function for function, _ in tried])
    source = module.source.split("\n")
    gaps = [
        UnreachedLine(n, colour, source[n - 1].strip())
        for n, colour in sorted((colours or {}).items())
        if colour != "full"
    ]
    # A mutant meets the cases that the reference passes, and needs no more time than that took.
    passed = [
        FunctionPlan(t.spec, t.points, [c for c in t.cases if c.line not in f.failed_lines]) for t, f in tried
    ]
    hasty = MarkingPlan(
        replace(exam_set, config=replace(exam_set.config, seconds=seconds)), [(Task(0, "", ""), passed)], []
    )

    def survives(mutant: Mutant) -> bool:
        with closing(TeacherProcess(exam_set)) as teacher:
            changed = replace(reference, source=mutant.applied_to(reference.source))
            return not catches(hasty, teacher, changed)

    original = _unworded(module.source)
    made = mutants_of(Path(exam_set.folder, module.file))
    mutants = [mutant for mutant in made if _unworded(mutant.applied_to(module.source)) != original]
    survivors = []
    with ThreadPoolExecutor(os.cpu_count()) as pool:
        for done, (mutant, is_alive) in enumerate(zip(mutants, pool.map(survives, mutants), strict=True), 1):
            if is_alive:
                survivors.append(Survivor(mutant.line, mutant.before, mutant.after))
            progress(done, len(mutants))
    lines = None if colours is None else gaps
    return Review(
        result.set_problems, count, result, report_of(exam_set, result), lines, len(mutants), survivors
    )


def _unworded(source: str) -> str:
    """The program without the messages of its exceptions, which are not marked."""
    tree = ast.parse(source)
    for node in ast.walk(tree):
        if isinstance(node, ast.Raise) and isinstance(node.exc, ast.Call):
            node.exc.args = []
    return ast.dump(tree)
