"""Turning a plan and a result into the book's records."""

import re
from collections import Counter
from collections.abc import Iterator
from contextlib import suppress

from msgspec.structs import replace

from collaudo.base.archives import plain_name
from collaudo.base.errors import CollaudoError
from collaudo.base.files import read_bytes
from collaudo.exam.grading.book.kept_files import MAX_KEPT_MB, checksum
from collaudo.exam.grading.book.records import (
    BookRow,
    FunctionScore,
    SetCase,
    SetFunction,
    SetSummary,
    SetTask,
)
from collaudo.exam.grading.download import BOOK_FILE
from collaudo.exam.kinds.interface import ExamQuestion
from collaudo.exam.results import Counterexample, ExamResult, FunctionResult, Status
from collaudo.exam.set_plan import SetPlan

_LONGEST_SHOWN = 120


def summary_of(plan: SetPlan) -> SetSummary:
    outline = plan.set.outline
    # What each case expects, so that one which was dropped counts again once it is corrected.
    written = {case.line: repr(replace(case, line=0)) for each in outline.questions for case in each.cases}
    keys = _keys("function", [question.name for question in plan.questions])
    references = iter(plan.result_of(plan.references).functions)
    tasks = [
        SetTask(
            key,
            task.name,
            task.title,
            [_function(next(keys), each, next(references), written) for each in questions],
        )
        for key, (task, questions) in zip(
            _keys("task", [task.name for task in outline.tasks]), plan.tasks, strict=True
        )
    ]
    folder, title = plain_name(plan.set.folder), plain_name(outline.name)
    return SetSummary(folder, title, outline.language, _version(plan), plan.max_score, tasks, plan.problems)


def _version(plan: SetPlan) -> str:
    checksums = []
    for path in plan.files():
        # The marks may be written into the set's own folder.
        if not path.name.startswith((".", BOOK_FILE)) and path.suffix != ".rapport":
            with suppress(CollaudoError):
                checksums.append((path.name, checksum(read_bytes(path, MAX_KEPT_MB))))
    return checksum(ascii(checksums).encode())


def _keys(kind: str, names: list[str]) -> Iterator[str]:
    """A name that occurs again is numbered."""
    seen: Counter[str] = Counter()
    for name in names:
        seen[name] += 1
        yield f"{kind} {name} {seen[name]}"


def _function(
    key: str, question: ExamQuestion, reference: FunctionResult, written: dict[int, str]
) -> SetFunction:
    texts = [ascii((key, case.input, written.get(line))) for line, case in question.cases.items()]
    cases = [
        SetCase(
            key=checksum(identity.encode()),
            line=line,
            input=case.input and case.input[: 10 * _LONGEST_SHOWN],
            weight=case.points,
            is_doubtful=line in reference.failed_lines,
        )
        for identity, (line, case) in zip(_keys("case", texts), question.cases.items(), strict=True)
    ]
    return SetFunction(key, question.name, question.points, cases, question.all_or_nothing, question.by_hand)


def with_result(row: BookRow, summary: SetSummary, result: ExamResult) -> BookRow:
    was_run = not result.error or bool(result.score)
    functions = zip(summary.functions, result.functions, strict=True)
    return replace(
        row,
        is_imported=False,
        set_version=summary.version,
        file=result.file,
        score=result.score,
        max_score=result.max_score,
        error=result.error or "",
        reasons=tuple(result.needs_a_look),
        functions={function.key: _score(graded, was_run) for function, graded in functions},
    )


def _score(function: FunctionResult, was_run: bool) -> FunctionScore:
    if function.status is Status.OK or function.by_hand or not (was_run or function.failed_lines):
        return FunctionScore(function.score)
    if function.breaks_rule:
        # It earns nothing whatever its cases do, so none of them is noted as the cause.
        return FunctionScore(
            0, (), checksum(function.remark.encode())[:16], function.remark[: 2 * _LONGEST_SHOWN]
        )
    examples = function.counterexamples
    way = function.status.value, function.failed_lines, [_behaviour(example) for example in examples]
    symptom = (
        f"{examples[0].input[:_LONGEST_SHOWN]} → {_behaviour(examples[0])}" if examples else function.remark
    )
    mistake = checksum(repr(way if examples else (way, function.remark)).encode())[:16]
    return FunctionScore(function.score, tuple(function.failed_lines), mistake, symptom[: 2 * _LONGEST_SHOWN])


def _behaviour(example: Counterexample) -> str:
    """What the answer did, without what differs between two answers that make the same mistake.

    That is the message of an exception, which names the student's variables, and a measured time.
    """
    result = example.result.partition(":")[0] if example.line else example.result
    return re.sub(r"\d+ ms$", "… ms", result)
