"""The game's bugs: which mutants count as one, and which of them a suite catches."""

import threading
from collections.abc import Sequence
from functools import lru_cache
from pathlib import Path

from collaudo.base.files import read_source
from collaudo.measure.bugs import only_checking_tests
from collaudo.measure.error_wording import without_wording
from collaudo.measure.results import Measurement, Mutant, Mutation, Tests


def judge_bugs(
    module: Path, tests: Tests, result: Measurement, stop: threading.Event | None, hidden: Sequence[Path] = ()
) -> Mutation:
    """Runs the tests that check something on each bug. `result` is their measurement."""
    from collaudo.measure.strong import judge_mutants, mutants_of

    bugs = _bugs_among(mutants_of(module, stop=stop), read_source(module))
    checking = only_checking_tests(result)
    return judge_mutants(module, tests, only=bugs, measurement=checking, stop=stop, hidden=hidden)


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
