"""Marking one answer by a plan."""

from collections.abc import Callable
from contextlib import closing, suppress
from time import monotonic

from collaudo.exam.marking.answer_process import AnswerProcess, Conditions, NotLoaded
from collaudo.exam.marking.explaining import counterexample, happened, missed_type, not_loaded
from collaudo.exam.marking.teacher_process import TeacherProcess
from collaudo.exam.messages import Answer, CaseEnding, CaseOutcome, Loaded
from collaudo.exam.outline import SetProblem
from collaudo.exam.plan import FunctionPlan, MarkingPlan
from collaudo.exam.predicates import CheckKind, holds, is_accident
from collaudo.exam.results import ExamResult, FunctionResult, Note, Status, TaskResult
from collaudo.exam.teacher.messages import Case
from collaudo.exam.wording import say

# Called with a function's number and name before it is tried, and again with its result.
Progress = Callable[[int, str, FunctionResult | None], None]

_SHRINK_SECONDS = 10
_CANDIDATE_SECONDS = 0.25  # a simpler case costs no marks, so it gets little time
_Failure = tuple[Case, CaseOutcome]
_SHRINKABLE = CaseEnding.RETURNED, CaseEnding.RAISED, CaseEnding.ENDLESS


class _EnoughShrinking(Exception):
    pass


def mark(
    plan: MarkingPlan,
    judge: TeacherProcess,
    answer: Answer,
    conditions: Conditions,
    progress: Progress = lambda number, name, result: None,
) -> ExamResult:
    language = plan.set.outline.language
    functions = []
    with closing(AnswerProcess(plan, answer, conditions)) as process:
        marker = _Marker(plan, judge, process)
        try:
            for number, trial in enumerate(plan.trials):
                progress(number, trial.brief.name, None)
                functions.append(marker.function(trial))
                progress(number, trial.brief.name, functions[-1])
        except NotLoaded as fault:
            return unmarked(plan, answer.file, not_loaded(language, answer, fault.reason), fault.reason.line)
    notes = [Note(note.line, happened(language, note)) for note in process.notes]
    score = round(sum(f.points * _share(f.passed, f.total) for f in functions), 6)
    problems = sorted({*plan.problems, *marker.problems})
    return ExamResult(answer.file, score, plan.max_score, None, problems, _by_task(plan, functions), notes)


def unmarked(plan: MarkingPlan, file: str, error: str, line: int = 0) -> ExamResult:
    """The result of an answer that is missing or cannot be loaded."""
    functions = [_not_run(trial, Status.OMITTED) for trial in plan.trials]
    return ExamResult(
        file, 0, plan.max_score, error, plan.problems, _by_task(plan, functions), error_line=line
    )


def catches(plan: MarkingPlan, judge: TeacherProcess, answer: Answer) -> bool:
    """Whether the answer fails any case. It is tried no further than the first."""
    with closing(AnswerProcess(plan, answer, Conditions())) as process, suppress(NotLoaded):
        marker = _Marker(plan, judge, process)
        return any(
            isinstance(outcome, Loaded) or marker.passes(case, outcome) is False
            for trial in plan.trials
            for outcome, case in zip(process.outcomes(trial), trial.cases, strict=False)
        )
    return True


def _share(passed: int, total: int) -> float:
    """Where the set could judge no case, that is not held against the answer."""
    return passed / total if total else 1


def _not_run(trial: FunctionPlan, status: Status, remark: str = "") -> FunctionResult:
    return FunctionResult(trial.brief.name, status, 0, len(trial.cases), trial.points, remark=remark)


def _by_task(plan: MarkingPlan, functions: list[FunctionResult]) -> list[TaskResult]:
    remaining = iter(functions)
    return [
        TaskResult(task.name, task.title, task.notes, [next(remaining) for _ in trials])
        for task, trials in plan.tasks
    ]


class _Marker:
    def __init__(self, plan: MarkingPlan, judge: TeacherProcess, process: AnswerProcess) -> None:
        self._plan = plan
        self._judge = judge
        self._process = process
        self._language = plan.set.outline.language
        self.problems: list[SetProblem] = []

    def function(self, trial: FunctionPlan) -> FunctionResult:
        most = self._plan.set.config.counterexamples
        passed = failed = unwritten = mistyped = 0
        failures: list[_Failure] = []
        failed_lines: dict[int, None] = {}
        cases = iter(trial.cases)
        for outcome in self._process.outcomes(trial):
            if isinstance(outcome, Loaded):
                remark = outcome.remark and say(
                    self._language, outcome.remark, name=outcome.name, found=outcome.found
                )
                return _not_run(trial, Status(outcome.status), remark)
            case = next(cases)
            verdict = self.passes(case, outcome)
            if verdict is False:
                failed += 1
                failed_lines[case.line] = None
                unwritten += outcome.exception[:1] == ("NotImplementedError",)
                is_mistyped = outcome.ending is CaseEnding.MISFIT or bool(missed_type(trial.brief, outcome))
                # What the status or the user's Skip calls for is always shown.
                if len(failures) < most:
                    failures.append((case, outcome))
                elif failures and (outcome.ending is CaseEnding.SKIPPED or (is_mistyped and not mistyped)):
                    failures[-1] = case, outcome
                mistyped += is_mistyped
            passed += verdict is True
        total = passed + failed
        if unwritten == total > 0:
            return _not_run(trial, Status.OMITTED)
        status = Status.OK if not failed else Status.WRONG_TYPE if mistyped else Status.FAILED
        shown = [
            counterexample(self._language, self._judge, trial.brief, *failure)
            for failure in self._shrunk(trial, failures)
        ]
        score = round(trial.points * _share(passed, total), 6)
        return FunctionResult(
            trial.brief.name, status, passed, total, trial.points, score, shown, "", list(failed_lines)
        )

    def passes(self, case: Case, outcome: CaseOutcome) -> bool | None:
        """None if it turns out that the set is at fault."""
        has_custom = False
        for check in case.checks:
            if holds(check, outcome):
                return True
            has_custom |= check.test is CheckKind.CUSTOM
        if not has_custom or not (outcome.value or outcome.exception) or is_accident(outcome):
            return False
        ruling = self._judge.rule(self._plan, case, outcome)
        # What can judge the reference's result, but chokes on this one, has been given a wrong one.
        if not ruling.fault or case.is_trusted:
            return ruling.holds
        self.problems.append(ruling.fault.problem())
        return None

    def _shrunk(self, trial: FunctionPlan, failures: list[_Failure]) -> list[_Failure]:
        """The first failure of each line of generated cases gives way to the simplest that can be found."""
        seen, shrunk = set(), {}
        for case, outcome in failures:
            if case.is_generated and case.place not in seen and outcome.ending in _SHRINKABLE:
                seen.add(case.place)
                case, outcome = self._simplest(trial, case, outcome)
            shrunk[case.line, case.source] = case, outcome
        return list(shrunk.values())

    def _simplest(self, trial: FunctionPlan, case: Case, outcome: CaseOutcome) -> _Failure:
        simplest = case, outcome
        deadline = monotonic() + _SHRINK_SECONDS

        def fails(candidate: Case) -> bool:
            nonlocal simplest
            outcome = self._process.outcome(trial, candidate, _CANDIDATE_SECONDS)
            if outcome.is_last or outcome.ending is CaseEnding.SKIPPED or monotonic() > deadline:
                raise _EnoughShrinking
            if has_failed := self.passes(candidate, outcome) is False:
                simplest = candidate, outcome
            return has_failed

        with suppress(_EnoughShrinking):
            self._judge.shrink(self._plan, case, fails)
        return simplest
