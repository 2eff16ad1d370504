"""A mark book in memory, and the rules by which its results and the teacher's decisions give the marks."""

import math
from collections import Counter, defaultdict
from collections.abc import Collection, Iterable, Iterator, Mapping
from typing import NamedTuple

from collaudo.base.errors import CollaudoError
from collaudo.base.language import tr
from collaudo.exam.grading.book.records import (
    ACCEPTED,
    REMOVED,
    TOTAL,
    WHOLE_CLASS,
    Acceptance,
    BookEdit,
    BookRow,
    Decision,
    DecisionSubject,
    FunctionScore,
    GradingRun,
    HandMark,
    SetCase,
    SetFunction,
    SetSummary,
    is_score_stamp,
    score_stamp,
)
from collaudo.exam.grading.grades import Grade
from collaudo.exam.grading.names import name_words
from collaudo.exam.results import points_text
from collaudo.exam.wording import say

_NO_SCORE = FunctionScore(0)


class MarkedPart(NamedTuple):
    """What can be given a mark by hand: the total, a task of several functions, or a function."""

    key: str
    name: str
    points: float
    functions: tuple[str, ...]  # the keys of those that it covers


class BookContents:
    def __init__(self, summary: SetSummary, run: GradingRun, rows: Iterable[BookRow]) -> None:
        self.set = summary
        self.run = run
        self.rows = {row.key: row for row in rows}
        self.functions = summary.functions
        self.parts = {part.key: part for part in _parts_of(summary)}
        self.dropped: dict[str, frozenset[int]] = {}  # the lines, by the key of a function that has some
        self._decisions: dict[str, dict[str, Decision]] = defaultdict(dict)

    def apply(self, edit: BookEdit) -> BookEdit:
        """Returns the edit that undoes this one."""
        undoing = {subject: self.decision(*subject) for subject in edit}
        for (row, about), decision in edit.items():
            if decision is None:
                self._decisions[row].pop(about, None)
            else:
                self._decisions[row][about] = decision
        if any(subject.row == WHOLE_CLASS for subject in edit):
            keys = self._decisions[WHOLE_CLASS]
            lines = {
                each.key: [case.line for case in each.cases if case.key in keys] for each in self.functions
            }
            self.dropped = {key: frozenset(own) for key, own in lines.items() if own}
        return undoing

    def dropped_lines(self, function: SetFunction) -> frozenset[int]:
        return self.dropped.get(function.key, frozenset())

    def all_decisions(self) -> BookEdit:
        return {
            DecisionSubject(row, about): decision
            for row, decisions in self._decisions.items()
            for about, decision in decisions.items()
        }

    def decision(self, row: str, about: str) -> Decision | None:
        return self._decisions.get(row, {}).get(about)

    def hand_marks(self, row: str) -> dict[str, HandMark]:
        """By the key of their part."""
        return {key: each for key, each in self._decisions.get(row, {}).items() if isinstance(each, HandMark)}

    def students(self) -> list[BookRow]:
        """The rows that have not been removed, in order of name."""
        kept = (row for row in self.rows.values() if self.decision(row.key, REMOVED) is None)
        return sorted(kept, key=lambda row: (row.student.casefold(), row.student, row.id, row.report_name))

    def find(self, student: str) -> BookRow:
        """The row that a person means by a name, an id, or both."""
        rows, words = self.students(), name_words(student)
        exact = [row for row in rows if student in (row.student, row.id, f"{row.student} {row.id}")]
        found = exact or [row for row in rows if student == row.report_name or student in row.sources]
        found = found or [row for row in rows if words and name_words(row.student) == words]
        if len(found) == 1:
            return found[0]
        if not found:
            raise CollaudoError(
                tr("The mark book has no student {name}. Give a name or an id.", name=student)
            )
        ids = Counter(row.id for row in found)
        choices = ", ".join(
            f"'{row.student} {row.id}'"
            if row.id and ids[row.id] == 1
            else f"'{(*row.sources, row.report_name)[0]}'"
            for row in found
        )
        raise CollaudoError(
            tr("{name} may mean {choices}. Give one of these.", name=student, choices=choices)
        )

    def automatic_scores(self, row: BookRow) -> dict[str, float]:
        """Of each function, without the cases that were dropped."""
        dropped = self.dropped if row.set_version == self.set.version else {}
        return {
            function.key: _score_without(
                dropped.get(function.key, ()), function, row.functions.get(function.key, _NO_SCORE)
            )
            for function in self.functions
        }

    def grade(self, row: BookRow) -> Grade:
        marks = self.hand_marks(row.key)
        given = {key: mark.points for key, mark in marks.items() if mark.points is not None}
        automatic = self.automatic_scores(row)
        scores = {key: given.get(key, score) for key, score in automatic.items()}
        error = " ".join([*self.reasons_to_look(row), row.error if self._is_open(row, given) else ""]).strip()
        return Grade(
            student=row.student,
            id=row.id,
            file=row.file or None,
            score=given[TOTAL] if TOTAL in given else self._total(row, scores, given),
            max_score=marks[TOTAL].out_of if TOTAL in given else row.max_score,
            error=error or None,
            late=row.late,
            scores=tuple(scores.values()),
            report=f"{row.report_name}.rapport",
            sources=row.sources,
            automatic_score=self._total(row, automatic, {}),
            by_hand={marks[key].name: points for key, points in given.items()},
            comment="\n".join(self._comments(marks)),
            key=row.key,
        )

    def reasons_to_look(self, row: BookRow) -> list[str]:
        """Each on one line. An answer's own error is not among them."""
        marks = self.hand_marks(row.key)
        given = {key for key, mark in marks.items() if mark.points is not None}
        reasons = list(self._doubts_about_marks(row, marks))
        covered = self._covered_by(given)
        if unmarked := [each.name for each in self.functions if each.by_hand and each.key not in covered]:
            reasons.append(tr("To be marked by hand: {names}.", names=", ".join(unmarked)))
        if self._is_open(row, given):
            if row.set_version != self.set.version:
                reasons.append(tr("This was graded by an earlier version of the set. Grade it again."))
            reasons += [
                " ".join(each.split()) for each in row.reasons if not self._is_about_dropped(row, each)
            ]
            reasons += self._doubts_about_dropping(row)
        return reasons

    def acceptance_of(self, row: BookRow) -> Acceptance:
        return Acceptance(row.answer, row.score, row.max_score)

    def _is_open(self, row: BookRow, given: Collection[str]) -> bool:
        """Whether the automatic result still counts, and nobody has checked it."""
        if TOTAL in given or self.decision(row.key, ACCEPTED) == self.acceptance_of(row):
            return False
        if not given:
            return True
        automatic = {each.key for each in self.functions if not each.by_hand}
        return not automatic <= self._covered_by(given)

    def _covered_by(self, given: Collection[str]) -> set[str]:
        return {function for key in given if key in self.parts for function in self.parts[key].functions}

    def _total(self, row: BookRow, scores: Mapping[str, float], given: Mapping[str, float]) -> float:
        """The graded score plus what has changed, since the functions' scores are rounded."""
        change = 0.0
        for task in self.set.tasks if given or self.dropped else ():
            keys = [function.key for function in task.functions]
            graded = sum(row.functions.get(key, _NO_SCORE).score for key in keys)
            change += given.get(task.key, sum(scores[key] for key in keys)) - graded
        return max(0.0, round(row.score + change, 5)) if change else row.score

    def _comments(self, marks: Mapping[str, HandMark]) -> Iterator[str]:
        for key in dict.fromkeys([*self.parts, *marks]) if marks else ():
            if key in marks and (comment := marks[key].comment):
                yield comment if key == TOTAL else f"{marks[key].name}: {comment}"

    def _doubts_about_marks(self, row: BookRow, marks: Mapping[str, HandMark]) -> Iterator[str]:
        outdated = {mark.answer for mark in marks.values()} - {row.answer, score_stamp(row.score)}
        if outdated and all(map(is_score_stamp, outdated)):
            yield tr("The automatic score has changed since a mark or a comment was given by hand.")
        elif outdated:
            yield tr("The answer has changed since it was given a mark or a comment by hand.")
        for key, mark in marks.items():
            if mark.points is None:
                continue
            if key not in self.parts:
                yield tr("{name} was marked by hand, but is no longer in the set.", name=mark.name)
            elif mark.out_of != self.parts[key].points:
                yield tr(
                    "The mark by hand for {name} was out of {before}, and the set now gives {now}.",
                    name=mark.name,
                    before=points_text(mark.out_of),
                    now=points_text(self.parts[key].points),
                )

    def _doubts_about_dropping(self, row: BookRow) -> Iterator[str]:
        for function in (each for each in self.functions if each.key in self.dropped):
            graded = row.functions.get(function.key, _NO_SCORE)
            if row.is_imported or (
                graded.score and graded.failed_lines and not _follows_from_cases(function, graded)
            ):
                yield tr(
                    "The score of {name} could not be corrected for the dropped case.", name=function.name
                )

    def _is_about_dropped(self, row: BookRow, reason: str) -> bool:
        """Whether the reason is that the reference fails some cases too, and those no longer count."""
        for function in (each for each in self.functions if each.key in self.dropped):
            failed = row.functions.get(function.key, _NO_SCORE).failed_lines
            doubtful = (case.line for case in function.cases if case.is_doubtful and case.line in failed)
            if self.dropped[function.key].issuperset(doubtful):
                for wording in "doubtful", "doubtful_cases":
                    sentence = say(self.set.language, wording, name=function.name, lines="\0", cases="\0")
                    start, _, end = sentence.partition("\0")
                    if reason.startswith(start) and reason.endswith(end):
                        return True
        return False


def _parts_of(summary: SetSummary) -> Iterator[MarkedPart]:
    yield MarkedPart(TOTAL, TOTAL, summary.max_score, tuple(each.key for each in summary.functions))
    for task in summary.tasks:
        if len(task.functions) > 1 and task.name:
            points = round(sum(function.points for function in task.functions), 6)
            name = say(summary.language, "task", name=task.name)
            yield MarkedPart(task.key, name, points, tuple(each.key for each in task.functions))
        for function in task.functions:
            yield MarkedPart(function.key, function.name, function.points, (function.key,))


def _score_without(dropped: Collection[int], function: SetFunction, graded: FunctionScore) -> float:
    """What the function earns if these lines are not in the set. Its other cases share its points."""
    if dropped and graded.failed_lines and _follows_from_cases(function, graded):
        return _share([case for case in function.cases if case.line not in dropped], function, graded)
    return graded.score


def _follows_from_cases(function: SetFunction, graded: FunctionScore) -> bool:
    """False where some other rule has set the score, as for tests that fail on the right code."""
    return math.isclose(_share(function.cases, function, graded), graded.score, abs_tol=0.0001)


def _share(cases: list[SetCase], function: SetFunction, graded: FunctionScore) -> float:
    failed = set(graded.failed_lines)
    passed = [case for case in cases if case.line not in failed]
    if len(passed) == len(cases):
        return function.points
    earned = sum(case.weight for case in passed)
    if function.all_or_nothing or not earned:
        return 0.0
    return round(function.points * earned / sum(case.weight for case in cases), 6)
