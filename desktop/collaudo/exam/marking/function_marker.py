"""Marking one function of an answer: runs its cases, judges each, and shrinks what fails."""

from collections.abc import Iterable, Iterator
from contextlib import suppress
from time import monotonic

from msgspec.structs import replace

from collaudo.exam.marking.answer_process import AnswerProcess
from collaudo.exam.marking.explaining import counterexample, doubt_about_dialogue
from collaudo.exam.marking.tally import Failure, Tally
from collaudo.exam.marking.teacher_process import TeacherProcess
from collaudo.exam.messages import CaseEnding, CaseOutcome, Loaded
from collaudo.exam.outline import SetProblem
from collaudo.exam.plan import FunctionPlan, MarkingPlan
from collaudo.exam.predicates import CheckKind, holds, is_accident
from collaudo.exam.results import FunctionResult, Status
from collaudo.exam.teacher.messages import Case
from collaudo.exam.wording import say

_SHRINK_SECONDS = 10
_CANDIDATE_SECONDS = 0.25  # a simpler case costs no marks, so it gets little time
_SHRINKABLE = CaseEnding.RETURNED, CaseEnding.RAISED, CaseEnding.ENDLESS


class _EnoughShrinking(Exception):
    pass


def not_run(function: FunctionPlan, status: Status, remark: str = "") -> FunctionResult:
    return FunctionResult(function.spec.name, status, 0, len(function.cases), function.points, remark=remark)


def listed(items: Iterable[str] | Iterable[int]) -> str:
    return ", ".join(map(str, sorted(items)))


def _agrees_where_comparable(case: Case, outcome: CaseOutcome) -> bool:
    """Whether the result is right but for lacking attributes that only the reference has, not the stub."""
    lenient = (replace(check, leeway=replace(check.leeway, required=case.required)) for check in case.checks)
    return any(holds(check, outcome) for check in lenient)


def _lacking(case: Case, outcome: CaseOutcome) -> set[str]:
    """The expected attributes that the outcome's objects lack, or else the expected classes."""
    views = case.call.views
    parts = list(outcome.value.walk()) if outcome.value else []
    if outcome.effects:
        parts += [part for part, _ in outcome.effects.arguments]
    objects = [part for part in parts if part.is_public and part.text in views]
    lacking = {f"{o.text}.{name}" for o in objects for name in views[o.text].names if name not in o.names}
    return lacking or set(views)


class FunctionMarker:
    def __init__(self, plan: MarkingPlan, teacher: TeacherProcess, process: AnswerProcess) -> None:
        self._plan = plan
        self._teacher = teacher
        self.process = process
        self._language = plan.set.outline.language
        self.problems: list[SetProblem] = []
        self.needs_a_look: list[str] = []
        self._uncompared: set[str] = set()  # the attributes that the current function's results lacked

    def function(self, function: FunctionPlan) -> tuple[FunctionResult, float]:
        """The result, and its score before rounding."""
        tally = Tally(function, self._plan.set.config.counterexamples)
        self._uncompared = set()
        for tried in self.process.outcomes(function, tally.has_enough):
            if isinstance(tried, Loaded):
                remark = tried.remark and say(
                    self._language, tried.remark, name=tried.name, found=tried.found
                )
                return not_run(function, Status(tried.status), remark), 0
            case, outcome = tried
            verdict = self.passes(case, outcome)
            if verdict is False and self.process.may_be_disturbed(function, case, outcome):
                outcome = self.process.outcome_alone(function, case)
                verdict = self.passes(case, outcome)
            if verdict:
                tally.passed += 1
            elif verdict is None:
                tally.add_unjudged(case)
            else:
                tally.add_failure(case, outcome)
                if doubt := outcome.turns and doubt_about_dialogue(
                    case, outcome, self._plan.may_hold_prompts
                ):
                    self.needs_a_look.append(say(self._language, doubt, name=function.spec.name))
        if tally.status is Status.OMITTED:
            return not_run(function, Status.OMITTED), 0
        self.needs_a_look += self._doubts(function, tally)
        shown = [
            counterexample(self._language, self._teacher, function.spec, *failure)
            for failure in self._shrunk(function, tally.shown)
        ]
        result = FunctionResult(
            name=function.spec.name,
            status=tally.status,
            passed=tally.passed,
            total=len(function.cases) - tally.unjudged,
            points=function.points,
            score=round(tally.score, 6),
            counterexamples=shown,
            remark=say(self._language, "all_or_nothing") if function.all_or_nothing and tally.failed else "",
            failed_lines=list(dict.fromkeys(tally.failed_lines.values())),
            not_run=tally.not_run,
        )
        return result, tally.score

    def _doubts(self, function: FunctionPlan, tally: Tally) -> Iterator[str]:
        """The reasons why this function's points may be wrong."""
        name = function.spec.name
        if self._uncompared and tally.score:
            yield say(self._language, "lacks_attribute", name=name, attributes=listed(self._uncompared))
        if tally.unjudged_lines:
            yield say(self._language, "unjudged", name=name, lines=listed(tally.unjudged_lines.values()))

    def passes(self, case: Case, outcome: CaseOutcome) -> bool | None:
        """None if it turns out that the set is at fault."""
        has_custom = False
        for check in case.checks:
            if holds(check, outcome):
                return True
            has_custom |= check.test is CheckKind.CUSTOM
        if case.call.views and _agrees_where_comparable(case, outcome):
            self._uncompared |= _lacking(case, outcome)
            return True
        if not has_custom or not (outcome.value or outcome.exception) or is_accident(outcome):
            return False
        ruling = self._teacher.rule(self._plan, case, outcome)
        # A predicate that ran on the reference's result, but fails on this one, was given a wrong result.
        if not ruling.fault or case.is_trusted:
            return ruling.holds
        self.problems.append(ruling.fault.problem())
        return None

    def _shrunk(self, function: FunctionPlan, failures: list[Failure]) -> list[Failure]:
        """Replaces the first failure of each line of generated cases by the simplest that can be found."""
        seen, shrunk = set(), {}
        for case, outcome in failures:
            if case.is_generated and case.place not in seen and outcome.ending in _SHRINKABLE:
                seen.add(case.place)
                case, outcome = self._simplest(function, case, outcome)
            shrunk[case.line, case.source] = case, outcome
        return list(shrunk.values())

    def _simplest(self, function: FunctionPlan, case: Case, outcome: CaseOutcome) -> Failure:
        simplest = case, outcome
        deadline = monotonic() + _SHRINK_SECONDS

        def fails(candidate: Case) -> bool:
            nonlocal simplest
            outcome = self.process.outcome(function, candidate, _CANDIDATE_SECONDS)
            if outcome.is_last or outcome.ending is CaseEnding.SKIPPED or monotonic() > deadline:
                raise _EnoughShrinking
            if has_failed := self.passes(candidate, outcome) is False:
                simplest = candidate, outcome
            return has_failed

        with suppress(_EnoughShrinking):
            self._teacher.shrink(self._plan, case, fails)
        return simplest
