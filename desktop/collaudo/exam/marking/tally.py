"""Counting one function's verdicts, and turning them into a status and points."""

from collaudo.exam.marking.explaining import missed_type
from collaudo.exam.messages import CaseEnding, CaseOutcome
from collaudo.exam.plan import FunctionPlan
from collaudo.exam.results import Status
from collaudo.exam.teacher.messages import Case, Place

Failure = tuple[Case, CaseOutcome]


class Tally:
    def __init__(self, function: FunctionPlan, most_shown: int) -> None:
        self._function = function
        self._most_shown = most_shown
        self.passed = self.failed = self.unjudged = 0
        self.shown: list[Failure] = []
        self.failed_lines: dict[Place, int] = {}  # each with its number in the set's file
        self.unjudged_lines: dict[Place, int] = {}
        self._unwritten = self._mistyped = 0

    def add_failure(self, case: Case, outcome: CaseOutcome) -> None:
        self.failed += 1
        self.failed_lines[case.place] = case.line
        self._unwritten += outcome.exception[:1] == ("NotImplementedError",)
        is_mistyped = outcome.ending is CaseEnding.MISFIT or bool(missed_type(self._function.spec, outcome))
        # The case that explains the status, and one that the user skipped, are always shown.
        must_show = outcome.ending is CaseEnding.SKIPPED or (is_mistyped and not self._mistyped)
        if len(self.shown) < self._most_shown:
            self.shown.append((case, outcome))
        elif self.shown and must_show:
            self.shown[-1] = case, outcome
        self._mistyped += is_mistyped

    def add_unjudged(self, case: Case) -> None:
        """A case on which the set's own code failed. It counts neither for nor against the answer."""
        self.unjudged += 1
        self.unjudged_lines[case.place] = case.line

    def has_enough(self, case: Case) -> bool:
        """Whether more cases of this line would change neither the points nor the counterexamples."""
        return len(self.shown) >= self._most_shown and case.place in self.failed_lines

    @property
    def not_run(self) -> int:
        return len(self._function.cases) - self.passed - self.failed - self.unjudged

    @property
    def status(self) -> Status:
        if not self.failed:
            return Status.OK
        if self._unwritten == self.failed and not self.passed:
            return Status.OMITTED
        return Status.WRONG_TYPE if self._mistyped else Status.FAILED

    @property
    def score(self) -> float:
        """A line earns its weight only if all of its cases pass."""
        function = self._function
        if not self.failed:
            return function.points
        judged = {
            place: weight for place, weight in function.weights.items() if place not in self.unjudged_lines
        }
        earned = sum(weight for place, weight in judged.items() if place not in self.failed_lines)
        if function.all_or_nothing or not earned:
            return 0.0
        return function.points * earned / sum(judged.values())
