"""Finding in a GIOCA the events that achievements count, such as a tested exception."""

import ast
import re
from collections.abc import Iterator

from collaudo.measure.results import Measurement, Mutant, Mutation, Outcome
from collaudo.store.records import EventKind

UntimedEvent = tuple[EventKind, str]
"""The kind and the subject of a `ProgressEvent`, such as `(TEST_PASSED, "stack:test_push")`."""

_FIXTURE = re.compile(r"^[ \t]*(@(pytest\.)?fixture\b|def (setUp|setup_method)\()", re.MULTILINE)


def events_of_tests(name: str, tests: str, result: Measurement) -> Iterator[UntimedEvent]:
    for test in result.tests:
        if test.outcome is not Outcome.PASSED or test.asserts_nothing or not test.covers:
            continue
        function, _, case = test.name.partition("[")
        seen = {
            EventKind.TEST_PASSED: True,
            EventKind.EXCEPTION_TESTED: test.expects_exception,
            EventKind.PROPERTY_WRITTEN: test.is_property,
            EventKind.PARAMETRIZED: bool(case),
        }
        yield from ((kind, f"{name}:{function}") for kind, done in seen.items() if done)
    instructions, branches = result.metrics["instruction"], result.metrics["branch"]
    if instructions.covered and _FIXTURE.search(tests):
        yield EventKind.FIXTURE_WRITTEN, name
    if 0 < instructions.covered == instructions.total and branches.covered == branches.total:
        yield EventKind.FULL_COVERAGE, name


def events_of_mutation(name: str, mutation: Mutation) -> Iterator[UntimedEvent]:
    for judged in mutation.mutants:
        if judged.caught:
            yield EventKind.MUTANT_KILLED, mutant_subject(name, judged.mutant)
            if boundary_of(judged.mutant):
                yield EventKind.BOUNDARY_KILLED, mutant_subject(name, judged.mutant)


def mutant_subject(name: str, mutant: Mutant) -> str:
    return f"{name}:{mutant.function}:{mutant.before}:{mutant.after}"


def boundary_of(mutant: Mutant) -> str | None:
    """`a == b`, if the mutant only turns `a < b` into `a <= b` or the like."""
    try:
        before, after = (ast.parse(f"({code})", mode="eval") for code in (mutant.before, mutant.after))
    except SyntaxError:
        return None
    for old, new in zip(ast.walk(before), ast.walk(after), strict=False):
        if isinstance(old, ast.Compare) and isinstance(new, ast.Compare):
            operands = old.left, *old.comparators
            for place, pair in enumerate(zip(old.ops, new.ops, strict=False)):
                if set(map(type, pair)) in ({ast.Lt, ast.LtE}, {ast.Gt, ast.GtE}):
                    return f"{ast.unparse(operands[place])} == {ast.unparse(operands[place + 1])}"
    return None
