"""The game's bugs: which mutants count as one, and which of them a suite catches."""

import threading
from collections.abc import Sequence
from functools import lru_cache, partial
from pathlib import Path

from msgspec.structs import replace

from collaudo.base.files import read_source
from collaudo.measure.bugs import only_checking_tests
from collaudo.measure.empty_checks import loose_tests
from collaudo.measure.error_wording import without_wording
from collaudo.measure.results import (
    JudgedMutant,
    Measurement,
    Mutant,
    MutantStatus,
    Mutation,
    Outcome,
    Tests,
    UnsavedTests,
)


def judge_bugs(
    module: Path, tests: Tests, result: Measurement, stop: threading.Event | None, hidden: Sequence[Path] = ()
) -> Mutation:
    """Runs the tests that check something on each bug. `result` is their measurement."""
    from collaudo.measure.strong import judge_mutants, mutants_of

    bugs = _bugs_among(mutants_of(module, stop=stop), read_source(module))
    checking = only_checking_tests(result)
    judge = partial(judge_mutants, module, tests, stop=stop, hidden=hidden)
    mutation = judge(only=bugs, measurement=checking)
    # A test that lets nearly any value pass earns the bugs that fail its check, and none that just crash it.
    lines = loose_tests(tests.text if isinstance(tests, UnsavedTests) else read_source(tests))
    loose = {test.name for test in checking.tests if test.line in lines}
    if not (
        crashes := [each.mutant for each in mutation.mutants if each.killer in loose and not each.by_check]
    ):
        return mutation
    others = (replace(t, outcome=Outcome.SKIPPED) if t.name in loose else t for t in checking.tests)
    again = judge(only=crashes, measurement=replace(checking, tests=tuple(others)))
    verdicts = {each.mutant: JudgedMutant(each.mutant, MutantStatus.SURVIVED) for each in again.mutants}
    verdicts |= {each.mutant: each for each in again.mutants if each.caught}
    return Mutation(tuple(verdicts.get(each.mutant, each) for each in mutation.mutants))


def caught_in(mutation: Mutation) -> set[Mutant]:
    return {judged.mutant for judged in mutation.mutants if judged.caught}


def code_with(bug: Mutant, source: str) -> tuple[str, str]:
    """The whole line that the bug changes, before and after. Several lines are joined into one."""
    start = source.rfind("\n", 0, bug.start) + 1
    rest = source[bug.end :].partition("\n")[0]
    versions = (source[start : bug.start] + text + rest for text in (source[bug.start : bug.end], bug.text))
    before, after = (" ".join(line.strip() for line in code.split("\n")) for code in versions)
    return before, after


@lru_cache(maxsize=8)
def _bugs_among(mutants: tuple[Mutant, ...], source: str) -> list[Mutant]:
    """All but changes of an error's wording. Two mutants that give the same code are one bug."""
    bugs = without_wording(mutants, source)
    return list({(bug.line, code_with(bug, source)[1].replace(", )", ")")): bug for bug in bugs}.values())
