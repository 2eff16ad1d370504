"""What a GIOCA can teach: what is left to reach, and which tests pull no weight."""

from collections import defaultdict
from collections.abc import Collection
from typing import NamedTuple

from collaudo.base.language import tr
from collaudo.measure.results import Colour, Fate, Gap, Line, Measurement, Mutant, Mutation, Outcome, Verdict

SURVIVORS_UNDER_A_LINE = 3


class Target(NamedTuple):
    """Something that a new test could achieve, and that a hint can be asked for."""

    line: int
    aim: Gap | Mutant


def gaps_left(result: Measurement) -> list[Target]:
    """Each gap of a yellow line, and the first of a red one."""
    return [
        Target(number, gap)
        for number, line in sorted(result.lines.items())
        for gap in (line.gaps[:1] if line.colour is Colour.NONE else line.gaps)
    ]


def mutants_left(mutation: Mutation, fate: Fate) -> list[Target]:
    left = [Target(judged.mutant.line, judged.mutant) for judged in mutation.mutants if judged.fate is fate]
    return sorted(left, key=lambda target: target.line)


def what_is_missing(line: Line) -> str:
    return "\n".join(map(str, line.gaps))


def change(mutant: Mutant) -> str:
    return f"{' '.join(mutant.before.split())} → {' '.join(mutant.after.split())}"


def survivor_notes(mutation: Mutation, equivalent: Collection[Mutant]) -> dict[int, str]:
    """What to write under each line that has mutants which the tests reach and do not notice."""
    notes = defaultdict(list)
    for judged in sorted(mutation.mutants, key=lambda judged: judged.mutant in equivalent):
        if judged.fate is Fate.SURVIVED:
            mutant = judged.mutant
            notes[mutant.line].append(
                tr("probably equivalent: {change}", change=change(mutant))
                if mutant in equivalent
                else tr("survives: {change}", change=change(mutant))
            )
    for listed in notes.values():
        if (more := len(listed) - SURVIVORS_UNDER_A_LINE) > 1:
            listed[SURVIVORS_UNDER_A_LINE:] = [tr("and {count} more, listed in Mutants", count=more)]
    return {line: "\n".join(listed) for line, listed in notes.items()}


def tests_reaching(result: Measurement, line: int) -> list[Verdict]:
    return [test for test in result.tests if line in test.covers]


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
