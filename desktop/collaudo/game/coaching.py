"""Feedback after a GIOCA: notes on failures, lines left to reach, surviving mutants and idle tests."""

from collections import defaultdict
from collections.abc import Collection
from enum import IntEnum
from os.path import commonprefix
from typing import NamedTuple

from collaudo.base.language import phrase, tr
from collaudo.game.beginner_mistakes import remedy
from collaudo.game.bugs import code_with
from collaudo.measure.results import (
    Colour,
    Gap,
    Measurement,
    Mutant,
    MutantStatus,
    Mutation,
    Outcome,
    Verdict,
)

MOST_NAMES = 8
LONGEST_WHOLE_CHANGE = 44


class HintTarget(NamedTuple):
    """Something that a new test could achieve, and that a hint can be asked for."""

    line: int
    aim: Gap | Mutant


class Survival(IntEnum):
    """Why a mutant is still alive. Those most worth a test come first."""

    UNNOTICED = 0
    UNREACHED = 1
    EQUIVALENT = 2

    @property
    def heading(self) -> str:
        headings = (
            phrase("Your tests still pass with these bugs:"),
            phrase("No test with a check reaches these bugs:"),
            phrase("Probably equivalent, so leave them be:"),
        )
        return tr(headings[self])


def gaps_left(result: Measurement) -> list[HintTarget]:
    """What no test reached: every gap of a yellow line, and the first gap of a red one.

    A gap in a statement of several lines is listed once, under its first line.
    """
    first_lines: dict[Gap, int] = {}
    for number, line in sorted(result.lines.items()):
        for gap in line.gaps[:1] if line.colour is Colour.NONE else line.gaps:
            first_lines.setdefault(gap, number)
    return [HintTarget(number, gap) for gap, number in first_lines.items()]


def bugs_left(
    bugs: Mutation, equivalent: Collection[Mutant], known: Collection[Mutant] | None
) -> dict[Mutant, Survival]:
    """The bugs that no test caught, each with the reason, sorted by that reason and then by line.

    With `known`, those that no suite is known to catch are left out.
    """
    kinds = {MutantStatus.SURVIVED: Survival.UNNOTICED, MutantStatus.NOT_COVERED: Survival.UNREACHED}
    left = {judged.mutant: kinds[judged.status] for judged in bugs.mutants if judged.status in kinds}
    left |= {mutant: Survival.EQUIVALENT for mutant in equivalent if left.get(mutant) is Survival.UNNOTICED}
    listed = [mutant for mutant in left if known is None or mutant in known]
    return {bug: left[bug] for bug in sorted(listed, key=lambda bug: (left[bug], bug.line, len(bug.after)))}


def change(mutant: Mutant) -> str:
    """The mutant in one line, such as `age < 18 → age <= 18`. Long code is cut down to what differs."""
    before, after = mutant.before.split(), mutant.after.split()
    if after and len(mutant.before + mutant.after) > LONGEST_WHOLE_CHANGE:
        # One shared word stays on each side of the difference, to show where it is.
        start = max(0, len(commonprefix([before, after])) - 1)
        end = max(0, len(commonprefix([before[start + 1 :][::-1], after[start + 1 :][::-1]])) - 1)
        before, after = _cut(before, start, end), _cut(after, start, end)
    return f"{' '.join(before)} → {' '.join(after) or tr('(removed)')}"


def _cut(words: list[str], from_start: int, from_end: int) -> list[str]:
    """Drops that many words at each end, and marks each cut with an ellipsis."""
    kept = words[from_start : len(words) - from_end]
    if from_start:
        kept.insert(0, "…")
    if from_end:
        kept.append("…")
    return kept


def bug_notes(left: dict[Mutant, Survival], source: str) -> dict[int, list[str]]:
    """By line, each bug that is left as the whole line that it makes, under a heading for each reason."""
    groups: dict[tuple[int, Survival], list[str]] = defaultdict(list)
    for bug, reason in left.items():
        groups[bug.line, reason].append(code_with(bug, source)[1] or tr("(removed)"))
    notes: dict[int, list[str]] = defaultdict(list)
    for (line, reason), versions in groups.items():
        notes[line] += [reason.heading, *(f"→ {version}" for version in versions)]
    return dict(notes)


def has_failed(test: Verdict) -> bool:
    return test.outcome not in (Outcome.PASSED, Outcome.SKIPPED)


def failure_notes(result: Measurement, source: str) -> dict[int, str]:
    """What to write in the editor, under each line that went wrong."""
    notes = {}
    for test in filter(has_failed, reversed(result.tests)):
        first, *more = test.message.splitlines() or [""]
        # Advice replaces the rest of pytest's message. Lines with a memory address never help a student.
        advice = remedy(test.message, source).replace("`", "")
        lines = [first, advice] if advice else [first, *(each for each in more[:3] if " at 0x" not in each)]
        if printed := test.output.splitlines():
            excerpt = f"{printed[0]} …" if len(printed) > 1 else printed[0]
            lines.append(tr("It printed: {text}", text=excerpt))
        notes[test.failing_line or test.line or 1] = "\n".join(each[:250] for each in lines if each.strip())
    return notes


def who_reaches(result: Measurement, line: int) -> str:
    """Names the tests that run a line: "reached by test_a". Empty for a line with nothing to cover."""
    names = [test.name for test in result.tests if line in test.covers]
    if len(names) > MOST_NAMES:
        return tr(
            "reached by {tests} and {count} more",
            tests=", ".join(names[:MOST_NAMES]),
            count=len(names) - MOST_NAMES,
        )
    if names:
        return tr("reached by {tests}", tests=", ".join(names))
    return tr("no test reaches this line") if line in result.lines else ""


def remark(test: Verdict) -> tuple[str, str]:
    """A label and advice for a passing test that asserts or adds nothing. For others, two empty strings."""
    if test.outcome is Outcome.PASSED and test.asserts_nothing:
        return tr("asserts nothing"), tr(
            "This test would pass even if the code gave wrong results. Check a result with assert, "
            "or an exception with pytest.raises."
        )
    if test.outcome is Outcome.PASSED and test.adds_nothing:
        return tr("adds nothing"), tr(
            "The tests above this one already reach all that it reaches. "
            "Try other values, such as one on a boundary."
        )
    return "", ""
