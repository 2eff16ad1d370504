"""What a GIOCA can teach: what went wrong, what is left to reach, and which tests pull no weight."""

from collections import defaultdict
from collections.abc import Collection
from enum import IntEnum
from os.path import commonprefix
from typing import NamedTuple

from collaudo.base.language import phrase, tr
from collaudo.game.beginner_mistakes import remedy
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
    def label(self) -> str:
        return tr((phrase("survives"), phrase("no test reaches it"), phrase("probably equivalent"))[self])


def gaps_left(result: Measurement) -> list[HintTarget]:
    """Each gap of a yellow line and the first of a red one, once for a statement of several lines."""
    first_lines: dict[Gap, int] = {}
    for number, line in sorted(result.lines.items()):
        for gap in line.gaps[:1] if line.colour is Colour.NONE else line.gaps:
            first_lines.setdefault(gap, number)
    return [HintTarget(number, gap) for gap, number in first_lines.items()]


def mutants_left(mutation: Mutation, equivalent: Collection[Mutant]) -> dict[Mutant, Survival]:
    """By kind, and then by line."""
    kinds = {MutantStatus.SURVIVED: Survival.UNNOTICED, MutantStatus.NOT_COVERED: Survival.UNREACHED}
    left = {judged.mutant: kinds[judged.fate] for judged in mutation.mutants if not judged.caught}
    left |= {mutant: Survival.EQUIVALENT for mutant in equivalent if left.get(mutant) is Survival.UNNOTICED}
    return dict(sorted(left.items(), key=lambda each: (each[1], each[0].line)))


def change(mutant: Mutant) -> str:
    """Of long code, only the words that differ and their neighbours, so that the change can be seen."""
    before, after = mutant.before.split(), mutant.after.split()
    if after and len(mutant.before + mutant.after) > LONGEST_WHOLE_CHANGE:
        start = max(0, len(commonprefix([before, after])) - 1)
        end = max(0, len(commonprefix([before[start + 1 :][::-1], after[start + 1 :][::-1]])) - 1)
        before, after = (
            ["…"] * bool(start) + words[start : len(words) - end] + ["…"] * bool(end)
            for words in (before, after)
        )
    return f"{' '.join(before)} → {' '.join(after) or tr('(removed)')}"


def survivor_notes(left: dict[Mutant, Survival]) -> dict[int, list[str]]:
    """By line, the mutants that the tests reach and do not notice, the plainest first."""
    notes = defaultdict(list)
    for mutant in sorted(left, key=lambda mutant: (left[mutant], len(mutant.after))):
        if left[mutant] is not Survival.UNREACHED:
            notes[mutant.line].append(f"{left[mutant].label}: {change(mutant)}")
    return dict(notes)


def has_failed(test: Verdict) -> bool:
    return test.outcome not in (Outcome.PASSED, Outcome.SKIPPED)


def failure_notes(result: Measurement, source: str) -> dict[int, str]:
    """What to write in the editor, under each line that went wrong."""
    notes = {}
    for test in filter(has_failed, reversed(result.tests)):
        first, *more = test.message.splitlines() or [""]
        # A remedy says in words what pytest's further lines say. An address tells a student nothing.
        advice = remedy(test.message, source).replace("`", "")
        told = [first, advice] if advice else [first, *(each for each in more[:3] if " at 0x" not in each)]
        if printed := test.output.splitlines():
            told.append(tr("It printed: {text}", text=printed[0] + " …" * (len(printed) > 1)))
        notes[test.failing_line or test.line or 1] = "\n".join(each[:250] for each in told if each.strip())
    return notes


def who_reaches(result: Measurement, line: int) -> str:
    """Empty for a line that has nothing to cover."""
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
    """A few words on a passing test that pulls no weight, and what to do about it; or two empty strings."""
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
