"""What a class got wrong: answers with the same mistake, and cases that may themselves be wrong."""

from collections import Counter, defaultdict
from collections.abc import Iterable, Iterator
from typing import NamedTuple

from collaudo.exam.grading.book.contents import BookContents
from collaudo.exam.grading.book.records import BookRow, SetFunction
from collaudo.exam.grading.grades import FailedCase

_FEWEST_WITNESSES = 3  # fewer failing answers than this say nothing about a case

_Case = tuple[str, int]  # its function's key, and its line
_Failures = frozenset[_Case] | None  # None if the code was not run


class MistakeGroup(NamedTuple):
    """The answers that fail the same cases of one function, with the same results."""

    function: SetFunction
    lines: tuple[int, ...]  # of the set. None at all if the function was not run
    symptom: str
    rows: list[BookRow]


def mistake_groups(contents: BookContents) -> list[MistakeGroup]:
    """The largest first."""
    groups = []
    rows = _comparable(contents)
    for function in contents.functions:
        alike = defaultdict(list)
        for row in rows:
            graded = row.functions[function.key]
            is_forgiven = graded.failed_lines and contents.dropped_lines(function).issuperset(
                graded.failed_lines
            )
            if graded.mistake and not is_forgiven:
                alike[graded.mistake].append(row)
        for members in alike.values():
            first = members[0].functions[function.key]
            groups.append(MistakeGroup(function, first.failed_lines, first.symptom, members))
    return sorted(groups, key=lambda group: -len(group.rows))


def who_failed(contents: BookContents, case: FailedCase) -> list[BookRow]:
    return [row for row in _comparable(contents) if case.line in row.functions[case.key].failed_lines]


def failed_cases(contents: BookContents) -> list[FailedCase]:
    """Each case that somebody fails or that was dropped: the suspect ones first, then the most failed."""
    rows = _comparable(contents)
    suspects, cases = set(_suspect_cases(contents, rows)), []
    for function in contents.functions:
        counts = Counter(line for row in rows for line in row.functions[function.key].failed_lines)
        for case in function.cases:
            is_suspect = (function.key, case.line) in suspects
            is_dropped = case.line in contents.dropped_lines(function)
            if (count := counts[case.line]) or is_dropped:
                cases.append(
                    FailedCase(
                        function.name, case.line, case.input, count, is_suspect, is_dropped, function.key
                    )
                )
    return sorted(cases, key=lambda case: (not case.suspect, -case.students))


def _comparable(contents: BookContents) -> list[BookRow]:
    """The rows whose lines are those of today's set."""
    return [
        row for row in contents.students() if row.set_version == contents.set.version and not row.is_imported
    ]


def _suspect_cases(contents: BookContents, rows: list[BookRow]) -> Iterator[_Case]:
    """The cases that most otherwise perfect answers fail.

    An answer is otherwise perfect if it fails nothing else in the whole set. In a hard exam too few are,
    and then those count that fail nothing else in the case's own function.
    """
    functions = [function for function in contents.functions if not function.by_hand]
    failures = [[_failures(contents, row, function) for row in rows] for function in functions]
    excused = frozenset[_Case]().union(*map(_widespread, functions, failures))
    in_set = _OtherwisePerfect(map(_united, zip(*failures, strict=True)), excused)
    for function, own in zip(functions, failures, strict=True):
        in_function = _OtherwisePerfect(own, excused)
        for case in ((function.key, each.line) for each in function.cases):
            failing, count = in_set.votes(case)
            if count < _FEWEST_WITNESSES and len(function.cases) > 1:
                failing, count = in_function.votes(case)
            if failing >= _FEWEST_WITNESSES and 2 * failing > count:
                yield case


def _failures(contents: BookContents, row: BookRow, function: SetFunction) -> _Failures:
    """Among the cases that count."""
    graded = row.functions[function.key]
    if not graded.failed_lines:
        return None if graded.mistake or row.error else frozenset()
    dropped = contents.dropped_lines(function)
    return frozenset((function.key, line) for line in graded.failed_lines if line not in dropped)


def _united(failures: tuple[_Failures, ...]) -> _Failures:
    return None if None in failures else frozenset[_Case]().union(*filter(None, failures))


def _widespread(function: SetFunction, failures: list[_Failures]) -> set[_Case]:
    """The cases that most of the class fails, if they are the smaller part of the function's.

    They do not keep an answer from being otherwise perfect, or two wrong cases would hide each other.
    """
    tried = [cases for cases in failures if cases is not None]
    counts = Counter(case for cases in tried for case in cases)
    found = {case for case, count in counts.items() if 2 * count > len(tried)}
    return found if 2 * len(found) <= len(function.cases) else set()


class _OtherwisePerfect:
    def __init__(self, failures: Iterable[_Failures], excused: frozenset[_Case]) -> None:
        tried = [cases for cases in failures if cases is not None]
        self._perfect = [cases for cases in tried if cases <= excused]
        self._fail_excused = Counter(case for cases in self._perfect for case in cases)
        self._fail_only = Counter(min(cases - excused) for cases in tried if len(cases - excused) == 1)

    def votes(self, case: _Case) -> tuple[int, int]:
        """How many answers that are perfect apart from this case fail it, and how many such there are."""
        return self._fail_excused[case] + self._fail_only[case], len(self._perfect) + self._fail_only[case]
