"""Turns the verdicts on one test file into a result."""

from typing import NamedTuple

from collaudo.exam.kinds.interface import ExamQuestion
from collaudo.exam.kinds.test_files.messages import ListedTest, TestVerdict
from collaudo.exam.kinds.test_files.running import SetTestsRun
from collaudo.exam.marking.explaining import happened
from collaudo.exam.messages import CaseEnding, CaseOutcome
from collaudo.exam.reading.folder import ExamSet
from collaudo.exam.results import Counterexample, FunctionResult, Status
from collaudo.exam.wording import say

_STOPPED = CaseEnding.TIME, CaseEnding.ENDLESS, CaseEnding.SKIPPED


class PlannedFile(NamedTuple):
    path: str
    question: ExamQuestion
    tests: list[ListedTest]  # the first is the question's case 1


def result_of(exam_set: ExamSet, file: PlannedFile, run: SetTestsRun, answer: str) -> FunctionResult:
    """A counterexample has a line only if that is in the file `answer`."""
    question, language = file.question, exam_set.outline.language
    unloadable = run.failure_of(file.path)
    absent = unloadable or TestVerdict(CaseOutcome(CaseEnding.RAISED, detail=say(language, "test_absent")))
    score, failed, examples = 0.0, [], list[Counterexample]()
    for number, test in enumerate(file.tests, 1):
        verdict = run.verdicts.get(test.key, absent)
        share = 0.0 if verdict.failure else 1.0
        if verdict.score is not None and test.weight:
            share = min(max(0.0, verdict.score / test.weight), 1.0)
        score += share * question.cases[number].points
        if share < 1 or verdict.failure:
            failed.append(number)
            # One import that fails is the cause of all.
            if len(examples) < exam_set.config.counterexamples and not (unloadable and examples):
                examples.append(_counterexample(exam_set, question, number, test, verdict, answer))
    remarks = [say(language, "tests_unloadable")] if unloadable else []
    if question.all_or_nothing and failed:
        score, remarks = 0, [*remarks, say(language, "all_or_nothing")]
    return FunctionResult(
        name=question.name,
        status=Status.FAILED if failed else Status.OK,
        passed=question.total - len(failed),
        total=question.total,
        points=question.points,
        score=round(score, 6),
        counterexamples=examples,
        remark=" ".join(remarks),
        failed_lines=failed,
    )


def _counterexample(
    exam_set: ExamSet,
    question: ExamQuestion,
    number: int,
    test: ListedTest,
    verdict: TestVerdict,
    answer: str,
) -> Counterexample:
    language, failure = exam_set.outline.language, verdict.failure
    name = str(question.cases[number].input)
    if test.hidden_by is not None:
        return Counterexample(name, test.hidden_by or say(language, "test_hidden"), [], set_line=number)
    if not failure:
        return Counterexample(
            name, say(language, "test_score", score=verdict.score, most=test.weight), [], set_line=number
        )
    result = failure.detail if failure.ending is CaseEnding.RAISED else happened(language, failure)
    if verdict.is_skipped or failure.exception[:1] in (("Skipped",), ("SkipTest",), ("XFailed",)):
        result = say(language, "test_skipped", detail=result)
    remark = say(language, failure.ending, detail=failure.detail) if failure.ending in _STOPPED else ""
    if failure.line and verdict.file != answer:
        remark = say(language, "place", file=verdict.file, line=failure.line, text=remark).removesuffix(": ")
    return Counterexample(
        input=name,
        result=result.removeprefix("AssertionError: \n"),
        expected=[],
        remark=remark,
        line=failure.line if verdict.file == answer else 0,
        set_line=number,
        printed=failure.printed,
        is_too_slow=failure.ending in _STOPPED,
    )
