"""What a GIOCA can teach: what is left to reach, and which tests pull no weight."""

import ast
from collections import defaultdict
from collections.abc import Collection
from typing import NamedTuple

from collaudo.base.language import tr
from collaudo.measure.results import Colour, Fate, Gap, Line, Measurement, Mutant, Mutation, Outcome, Verdict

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


def what_is_missing(line: Line) -> str:
    return "\n".join(map(str, line.gaps))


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


def oversights(tests: str) -> dict[int, str]:
    """By line, the tests that pytest passes over in silence: hidden by a later one, or misnamed."""
    try:
        tree = ast.parse(tests)
    except (SyntaxError, ValueError, RecursionError, MemoryError):
        return {}
    notes = {}
    for body in [tree.body, *(node.body for node in tree.body if isinstance(node, ast.ClassDef))]:
        functions = [node for node in body if isinstance(node, ast.FunctionDef | ast.AsyncFunctionDef)]
        last = {function.name: function for function in functions}
        for function in functions:
            if function.name.startswith("test") and last[function.name] is not function:
                notes[function.lineno] = tr(
                    "This test never runs: the one on line {line} has the same name. Rename one of them.",
                    line=last[function.name].lineno,
                )
            elif body is tree.body and _is_misnamed(function, tests):
                notes[function.lineno] = tr("This never runs: to be a test, its name must start with test_.")
    return notes


def _is_misnamed(function: ast.FunctionDef | ast.AsyncFunctionDef, tests: str) -> bool:
    is_special = function.name.startswith(("test", "setup", "setUp", "teardown", "tearDown"))
    if is_special or function.decorator_list or tests.count(function.name) > 1:
        return False
    return any(isinstance(node, ast.Assert) for node in ast.walk(function))
