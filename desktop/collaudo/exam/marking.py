"""Marking one answer by a plan."""

import threading
from collections.abc import Callable, Sequence
from contextlib import suppress
from pathlib import Path
from time import monotonic

from collaudo.exam.judge import Judge
from collaudo.exam.messages import Answer, Ending, Loaded, Outcome, Unreadable
from collaudo.exam.outline import Language, Problem
from collaudo.exam.plan import Plan, Trial
from collaudo.exam.predicates import Test, holds, is_accident
from collaudo.exam.results import Counterexample, FunctionResult, Note, Result, Status, TaskResult
from collaudo.exam.signatures import may_be
from collaudo.exam.sitting import NotLoaded, Sitting
from collaudo.exam.teacher.messages import Case
from collaudo.exam.teacher.showing import shown_text
from collaudo.exam.wording import say
from collaudo.values import Kind

# Called with a function's number and name before it is tried, and again with its result.
Progress = Callable[[int, str, FunctionResult | None], None]

_SHRINK_SECONDS = 10
_CANDIDATE_SECONDS = 0.25  # a simpler case costs no marks, so it gets little time
_Failure = tuple[Case, Outcome]
_FINISHED = Ending.RETURNED, Ending.RAISED
_INTERRUPTED = Ending.TIME, Ending.ENDLESS, Ending.SKIPPED


class _EnoughShrinking(Exception):
    pass


def mark(
    plan: Plan,
    judge: Judge,
    answer: Answer,
    *,
    stop: threading.Event | None = None,
    skip: threading.Event | None = None,
    progress: Progress = lambda number, name, result: None,
    hidden: Sequence[Path] = (),
    asleep: Callable[[], None] = lambda: None,
) -> Result:
    """`asleep` is called if the answer stops using its processor."""
    language = plan.set.outline.language
    functions = []
    with Sitting(plan, answer, stop=stop, skip=skip, hidden=hidden, asleep=asleep) as sitting:
        marker = _Marker(plan, judge, sitting)
        try:
            for number, trial in enumerate(plan.trials):
                progress(number, trial.brief.name, None)
                functions.append(marker.function(trial))
                progress(number, trial.brief.name, functions[-1])
        except NotLoaded as fault:
            if isinstance(fault.reason, Outcome):
                return unmarked(plan, answer.file, f"{answer.file}: {_happened(language, fault.reason)}")
            return unmarked(
                plan, answer.file, _syntax_error(language, answer, fault.reason), fault.reason.line
            )
    notes = [Note(note.line, _happened(language, note)) for note in sitting.notes]
    score = round(sum(f.points * _share(f.passed, f.total) for f in functions), 6)
    problems = sorted({*plan.problems, *marker.problems})
    return Result(answer.file, score, plan.max_score, None, problems, _by_task(plan, functions), notes)


def unmarked(plan: Plan, file: str, error: str, line: int = 0) -> Result:
    """The result of an answer that is missing or cannot be loaded."""
    functions = [_not_run(trial, Status.OMITTED) for trial in plan.trials]
    return Result(file, 0, plan.max_score, error, plan.problems, _by_task(plan, functions), error_line=line)


def catches(plan: Plan, judge: Judge, answer: Answer, stop: threading.Event | None) -> bool:
    """Whether the answer fails any case. It is tried no further than the first."""
    with Sitting(plan, answer, stop=stop) as sitting, suppress(NotLoaded):
        marker = _Marker(plan, judge, sitting)
        return any(
            isinstance(outcome, Loaded) or marker.passes(case, outcome) is False
            for trial in plan.trials
            for outcome, case in zip(sitting.outcomes(trial), trial.cases, strict=False)
        )
    return True


def _share(passed: int, total: int) -> float:
    """Where the set could judge no case, that is not held against the answer."""
    return passed / total if total else 1


def _not_run(trial: Trial, status: Status, remark: str = "") -> FunctionResult:
    return FunctionResult(trial.brief.name, status, 0, len(trial.cases), trial.points, remark=remark)


def _by_task(plan: Plan, functions: list[FunctionResult]) -> list[TaskResult]:
    remaining = iter(functions)
    return [
        TaskResult(task.name, task.title, task.notes, [next(remaining) for _ in trials])
        for task, trials in plan.tasks
    ]


def _syntax_error(language: Language, answer: Answer, fault: Unreadable) -> str:
    message = say(language, "syntax", text=fault.message)
    heading = say(language, "place", file=answer.file, line=fault.line, text=message)
    text = "".join(answer.source.split("\n")[fault.line - 1 : fault.line])
    start = max(len(text) - len(text.lstrip()), fault.column - 60)
    before = text[start : max(start, fault.column - 1)].expandtabs()
    return f"{heading}\n    {text[start : start + 120].expandtabs()}\n    {' ' * len(before)}^"


def _happened(language: Language, outcome: Outcome) -> str:
    """Of anything but a result."""
    if outcome.ending in _INTERRUPTED:
        return say(language, "stopped", ms=outcome.ms)
    if outcome.exception[:1] == ("MemoryError",):
        return f"MemoryError: {say(language, 'memory')}"
    if outcome.ending in _FINISHED:
        return ": ".join(filter(None, (*outcome.exception[:1], outcome.detail)))
    return say(language, outcome.ending, detail=outcome.detail)


class _Marker:
    def __init__(self, plan: Plan, judge: Judge, sitting: Sitting) -> None:
        self._plan = plan
        self._judge = judge
        self._sitting = sitting
        self._language = plan.set.outline.language
        self.problems: list[Problem] = []

    def function(self, trial: Trial) -> FunctionResult:
        most = self._plan.set.config.counterexamples
        passed = failed = unwritten = mistyped = 0
        failures: list[_Failure] = []
        failed_lines: dict[int, None] = {}
        cases = iter(trial.cases)
        for outcome in self._sitting.outcomes(trial):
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
                is_mistyped = outcome.ending is Ending.MISFIT or not self._has_its_type(trial, outcome)
                # What the status or the user's Skip calls for is always shown.
                if len(failures) < most:
                    failures.append((case, outcome))
                elif failures and (outcome.ending is Ending.SKIPPED or (is_mistyped and not mistyped)):
                    failures[-1] = case, outcome
                mistyped += is_mistyped
            passed += verdict is True
        total = passed + failed
        if unwritten == total > 0:
            return _not_run(trial, Status.OMITTED)
        status = Status.OK if not failed else Status.WRONG_TYPE if mistyped else Status.FAILED
        shown = [self._counterexample(trial, *failure) for failure in self._shrunk(trial, failures)]
        score = round(trial.points * _share(passed, total), 6)
        return FunctionResult(
            trial.brief.name, status, passed, total, trial.points, score, shown, "", list(failed_lines)
        )

    def passes(self, case: Case, outcome: Outcome) -> bool | None:
        """None if it turns out that the set is at fault."""
        has_custom = False
        for check in case.checks:
            if holds(check, outcome):
                return True
            has_custom |= check.test is Test.CUSTOM
        if not has_custom or not (outcome.value or outcome.exception) or is_accident(outcome):
            return False
        ruling = self._judge.rule(self._plan, case, outcome)
        # What can judge the reference's result, but chokes on this one, has been given a wrong one.
        if not ruling.fault or case.is_trusted:
            return ruling.holds
        self.problems.append(ruling.fault.problem())
        return None

    def _has_its_type(self, trial: Trial, outcome: Outcome) -> bool:
        declared = trial.brief.declared
        return not (declared and declared.annotations and outcome.value) or may_be(
            outcome.value, declared.annotations[0]
        )

    def _shrunk(self, trial: Trial, failures: list[_Failure]) -> list[_Failure]:
        """The first failure of each line of generated cases gives way to the simplest that can be found."""
        seen, shrunk = set(), {}
        for case, outcome in failures:
            if (
                case.is_generated
                and case.place not in seen
                and outcome.ending in (*_FINISHED, Ending.ENDLESS)
            ):
                seen.add(case.place)
                case, outcome = self._simplest(trial, case, outcome)
            shrunk[case.line, case.source] = case, outcome
        return list(shrunk.values())

    def _simplest(self, trial: Trial, case: Case, outcome: Outcome) -> _Failure:
        simplest = case, outcome
        deadline = monotonic() + _SHRINK_SECONDS

        def fails(candidate: Case) -> bool:
            nonlocal simplest
            outcome = self._sitting.outcome(trial, candidate, _CANDIDATE_SECONDS)
            if outcome.is_last or outcome.ending is Ending.SKIPPED or monotonic() > deadline:
                raise _EnoughShrinking
            if has_failed := self.passes(candidate, outcome) is False:
                simplest = candidate, outcome
            return has_failed

        with suppress(_EnoughShrinking):
            self._judge.shrink(self._plan, case, fails)
        return simplest

    def _counterexample(self, trial: Trial, case: Case, outcome: Outcome) -> Counterexample:
        expected = [text for check in case.checks for text in check.expected]
        compared = case.checks[0].compared if outcome.value and len(expected) == 1 else ""
        remark = ""
        if not outcome.value:
            result = _happened(self._language, outcome)
            if outcome.ending in _INTERRUPTED:
                remark = say(self._language, outcome.ending, detail=outcome.detail)
        elif case.call.collect and outcome.files:
            file, content = case.call.collect[0], outcome.files[0]
            key = "no_file" if content is None else "writes"
            result = say(self._language, key, file=file, value=shown_text(content or b""))
        elif case.call.listen:
            result = say(self._language, "prints", value=shown_text(outcome.printed.encode()))
        else:
            result = self._judge.show(outcome.value)
            if outcome.printed and outcome.value.kind is Kind.NONE:
                remark = say(self._language, "printed_instead")
            elif trial.brief.declared and not self._has_its_type(trial, outcome):
                remark = say(self._language, "result_type", type=trial.brief.declared.annotations[0])
        return Counterexample(case.input, result, expected, remark, outcome.line, compared)
