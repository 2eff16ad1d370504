"""A set made ready for any number of answers: every expectation is a plain value by now."""

from dataclasses import dataclass, field
from functools import cached_property
from typing import NamedTuple

from collaudo.exam.messages import CaseOutcome, FunctionSpec, PublicPart
from collaudo.exam.outline import SetProblem, Task
from collaudo.exam.reading.folder import ExamSet, Role
from collaudo.exam.teacher.messages import Case, Place, Ruling


class FunctionPlan(NamedTuple):
    """One function and its cases."""

    brief: FunctionSpec
    points: float
    cases: list[Case]


@dataclass(frozen=True)
class MarkingPlan:
    set: ExamSet
    tasks: list[tuple[Task, list[FunctionPlan]]]
    problems: list[SetProblem]
    # What the teacher's process has said before, since students make the same mistakes.
    rulings: dict[tuple[Place, CaseOutcome], Ruling] = field(default_factory=dict)
    shrinks: dict[tuple[Place, str, tuple[bool, ...]], Case | None] = field(default_factory=dict)

    @property
    def trials(self) -> list[FunctionPlan]:
        return [trial for _, trials in self.tasks for trial in trials]

    @property
    def max_score(self) -> float:
        return round(sum(trial.points for trial in self.trials), 6)

    @cached_property
    def public(self) -> PublicPart:
        names = frozenset(name for trial in self.trials for name in (trial.brief.name, *trial.brief.to_write))
        return PublicPart(
            self.set.source(Role.STUB), self.set.source(Role.WRAPPERS), self.set.outline.is_sml, names
        )
