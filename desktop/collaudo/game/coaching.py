"""What a GIOCA can teach: what is left to reach, and which tests pull no weight."""

from collections import defaultdict
from collections.abc import Collection
from typing import NamedTuple

from collaudo.base.language import tr
from collaudo.measure.results import Colour, Fate, Gap, Measurement, Mutant, Mutation, Outcome, Verdict

MOST_NAMES = 8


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


def change(mutant: Mutant) -> str:
    before, after = (" ".join(code.split()) for code in (mutant.before, mutant.after))
    return f"{before} → {after or tr('(removed)')}"


def survivor_notes(mutation: Mutation, equivalent: Collection[Mutant]) -> dict[int, list[str]]:
    """By line, the mutants that the tests reach and do not notice, the plainest first."""
    notes = defaultdict(list)
    survivors = (judged.mutant for judged in mutation.mutants if judged.fate is Fate.SURVIVED)
    for mutant in sorted(survivors, key=lambda mutant: (mutant in equivalent, len(mutant.after))):
        notes[mutant.line].append(
            tr("probably equivalent: {change}", change=change(mutant))
            if mutant in equivalent
            else tr("survives: {change}", change=change(mutant))
        )
    return dict(notes)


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
