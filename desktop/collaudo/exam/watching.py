"""Runs a failing case once more and records it, for the stepper.

The recording is made in the answer's process, and follows only the student's files. So it shows their own
code and the case's input, and nothing else of the set.
"""

import threading
from contextlib import closing
from functools import partial
from pathlib import Path

from msgspec.structs import replace

from collaudo.base.errors import CollaudoError
from collaudo.base.language import tr
from collaudo.exam.hand_in import HandIn
from collaudo.exam.kinds.function_files import answer_among
from collaudo.exam.kinds.functions import FunctionsPlan
from collaudo.exam.kinds.interface import Conditions
from collaudo.exam.kinds.test_files.messages import TestKey
from collaudo.exam.kinds.test_files.plan import TestFilesPlan
from collaudo.exam.marking.answer_process import AnswerProcess, NotLoaded
from collaudo.exam.marking.explaining import happened
from collaudo.exam.messages import Answer
from collaudo.exam.plan import FunctionPlan, MarkingPlan
from collaudo.exam.reading.folder import read_set
from collaudo.exam.results import Counterexample, FunctionResult
from collaudo.exam.set_plan import SetPlan
from collaudo.exam.taking import hand_in_of, other_sets, plan_of
from collaudo.exam.teacher.messages import Case
from collaudo.stepping.passes import SECONDS, SECONDS_IF_ENDLESS, record_in_passes
from collaudo.stepping.recording import RecordedRun, StepPlan

_EARLIER_CASE_SECONDS = 0.1


def can_record(plan: SetPlan, result: FunctionResult, example: Counterexample) -> bool:
    """False for a kind of task in which no Python of the student's runs on a case, such as a query."""
    return bool(_find(plan, result, example) or _find_test(plan, result, example))


def record_case(
    folder: Path,
    answer: Path,
    result: FunctionResult,
    example: Counterexample,
    *,
    text: str | None = None,
    stop: threading.Event | None = None,
) -> RecordedRun:
    """`folder`, `answer` and `text` are those of `take_exam`. `example` is one of the `result`'s."""
    with closing(plan_of(read_set(folder), stop)) as plan:
        hand_in = hand_in_of(plan, answer, text)
        if found := _find(plan, result, example):
            given = _answer_in(hand_in, found[0], result)
            run_once = partial(_run_once, *found, given, example=example, stop=stop)
        elif in_file := _find_test(plan, result, example):
            run_once = partial(_run_test_once, *in_file, hand_in, stop=stop)
        else:
            raise CollaudoError(tr("This case is no longer in the set. Run the answer again."))
        run = record_in_passes(run_once, is_endless=example.is_too_slow)
    if run.stopped:
        return replace(run, verdict=example.remark or example.result)
    if not example.expected:
        return replace(run, verdict=example.result, failure=run.failure or len(run.steps) - 1)
    wanted = tr("Expected: {value}", value=f" {tr('or')} ".join(example.expected[:3]))
    if run.failure is not None:
        return replace(run, verdict=f"{run.verdict}\n{wanted}")
    got = tr("Your result: {value}", value=example.result)
    return replace(run, failure=len(run.steps) - 1, verdict=f"{got}\n{wanted}")


def _find(
    plan: SetPlan, result: FunctionResult, example: Counterexample
) -> tuple[MarkingPlan, FunctionPlan, Case] | None:
    for marking in (kind.plan for kind in plan.kinds if isinstance(kind, FunctionsPlan)):
        # A generated case that fails is shown in the simplest form that was found.
        shrunk = [case for case in marking.shrinks.values() if case]
        for function in marking.functions:
            places = {case.place for case in function.cases} if function.spec.name == result.name else ()
            for case in (*function.cases, *shrunk) if places else ():
                if case.place in places and (case.line, case.input) == (example.set_line, example.input):
                    return marking, function, case
    return None


def _find_test(
    plan: SetPlan, result: FunctionResult, example: Counterexample
) -> tuple[TestFilesPlan, list[TestKey]] | None:
    for kind in plan.kinds:
        if isinstance(kind, TestFilesPlan) and (tests := kind.tests_up_to(result, example.set_line)):
            return kind, tests
    return None


def _run_test_once(
    kind: TestFilesPlan, tests: list[TestKey], hand_in: HandIn, steps: StepPlan, stop: threading.Event | None
) -> RecordedRun:
    if not (run := kind.record(hand_in, tests, steps, Conditions(stop, hidden=other_sets()))):
        raise CollaudoError(tr("None of your code ran, so there are no steps to show."))
    return run


def _answer_in(hand_in: HandIn, plan: MarkingPlan, result: FunctionResult) -> Answer:
    """Centred on the file in which the function was marked."""
    if result.file in hand_in.answers and len(hand_in.answers) == 1:
        return hand_in.answer(result.file)
    answer = answer_among(hand_in, plan)
    return answer.centred_on(result.file) if result.file in answer.files else answer


def _run_once(
    plan: MarkingPlan,
    function: FunctionPlan,
    case: Case,
    answer: Answer,
    steps: StepPlan,
    example: Counterexample,
    stop: threading.Event | None,
) -> RecordedRun:
    language = plan.set.outline.language
    earlier = function.cases[: function.cases.index(case)] if case in function.cases else []
    with closing(AnswerProcess(plan, answer, Conditions(stop, hidden=other_sets()))) as process:
        try:
            # They may have left something behind, as in a global list. A slow one ends that process.
            for other in earlier:
                if process.outcome(function, other, _EARLIER_CASE_SECONDS).is_last:
                    break
            watched = replace(case, call=replace(case.call, steps=steps))
            outcome = process.outcome(
                function, watched, SECONDS_IF_ENDLESS if example.is_too_slow else SECONDS
            )
        except NotLoaded as fault:
            outcome = fault.reason
    if not outcome.recording:
        raise CollaudoError(happened(language, outcome))
    return outcome.recording
