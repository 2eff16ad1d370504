"""A set made ready for any number of answers: every expectation is a plain value by now."""

from bisect import bisect_right
from collections.abc import Iterator
from dataclasses import dataclass, field
from functools import cached_property
from typing import NamedTuple

from collaudo.exam.kinds.table import PROGRAM
from collaudo.exam.messages import CaseOutcome, FunctionSpec, PublicPart
from collaudo.exam.outline import SetProblem, Task
from collaudo.exam.reading.folder import ExamSet, Role
from collaudo.exam.teacher.messages import Case, Place, Ruling


class FunctionPlan(NamedTuple):
    """One function and its cases."""

    spec: FunctionSpec
    points: float
    cases: list[Case]
    weights: dict[Place, float] = {}  # the points of each line of cases
    all_or_nothing: bool = False
    line: int = 0  # of the set

    def line_end(self, number: int) -> int:
        """The number of the first case after the line that this case comes from."""
        return bisect_right(self.cases, self.cases[number].place, key=lambda case: case.place)

    def lines_after(self, number: int) -> Iterator[int]:
        """The number of the first case of each later line."""
        while (number := self.line_end(number)) < len(self.cases):
            yield number

    def batch_end(self, first: int) -> int:
        """Cases are sent in batches, which end with a line of generated cases, since that may stop early."""
        generated = (n for n in range(first, len(self.cases)) if self.cases[n].is_generated)
        return self.line_end(next(generated, len(self.cases) - 1))


@dataclass(frozen=True)
class MarkingPlan:
    set: ExamSet
    tasks: list[tuple[Task, list[FunctionPlan]]]
    problems: list[SetProblem]
    may_hold_prompts: bool = False  # its expected output was saved from a program that the set lacks
    # What the teacher's process has said before, since students make the same mistakes.
    rulings: dict[tuple[Place, CaseOutcome], Ruling] = field(default_factory=dict)
    shrinks: dict[tuple[Place, str, tuple[bool, ...]], Case | None] = field(default_factory=dict)

    @property
    def functions(self) -> list[FunctionPlan]:
        return [function for _, functions in self.tasks for function in functions]

    @property
    def max_score(self) -> float:
        return round(sum(function.points for function in self.functions), 6)

    @cached_property
    def names_to_write(self) -> dict[str, str]:
        """What the cases need of an answer, each name with the fingerprint of its stub or else ""."""
        names = {name: "" for each in self.functions for case in each.cases for name in case.call.names}
        names |= {each.spec.name.partition(".")[0]: "" for each in self.functions if not each.spec.is_wrapper}
        return names | {name: stub for each in self.functions for name, stub in each.spec.to_write.items()}

    @cached_property
    def helpers(self) -> frozenset[str]:
        """The parts of `ekstra.py` that run in an answer's process, to make arguments."""
        return frozenset(case.call.helpers for each in self.functions for case in each.cases) - {""}

    @cached_property
    def public(self) -> PublicPart:
        names = frozenset(
            name for function in self.functions for name in (function.spec.name, *function.spec.to_write)
        )
        is_program = any(each.kind == PROGRAM for each in self.set.outline.questions)
        return PublicPart(
            self.set.source(Role.STUB),
            self.set.source(Role.WRAPPERS),
            self.set.outline.is_sml,
            names,
            is_program,
        )
