"""The good testing that can be seen in a GIOCA, for achievements to count."""

import re
from collections.abc import Iterator

from collaudo.measure.results import Measurement, Mutant, Mutation, Outcome
from collaudo.store.records import FeatKind

Deed = tuple[FeatKind, str]
"""A feat and its subject."""

_FIXTURE = re.compile(r"^[ \t]*(@(pytest\.)?fixture\b|def (setUp|setup_method)\()", re.MULTILINE)


def deeds_of_tests(name: str, tests: str, result: Measurement) -> Iterator[Deed]:
    for test in result.tests:
        if test.outcome is not Outcome.PASSED or test.asserts_nothing or not test.covers:
            continue
        function, _, case = test.name.partition("[")
        seen = {
            FeatKind.TEST_PASSED: True,
            FeatKind.EXCEPTION_TESTED: test.expects_exception,
            FeatKind.PROPERTY_WRITTEN: test.is_property,
            FeatKind.PARAMETRIZED: bool(case),
        }
        yield from ((kind, f"{name}:{function}") for kind, done in seen.items() if done)
    instructions, branches = result.metrics["instruction"], result.metrics["branch"]
    if instructions.covered and _FIXTURE.search(tests):
        yield FeatKind.FIXTURE_WRITTEN, name
    if 0 < instructions.covered == instructions.total and branches.covered == branches.total:
        yield FeatKind.FULL_COVERAGE, name


def deeds_of_mutation(name: str, mutation: Mutation) -> Iterator[Deed]:
    for judged in mutation.mutants:
        if judged.caught:
            yield FeatKind.MUTANT_KILLED, mutant_subject(name, judged.mutant)
            if moves_boundary(judged.mutant):
                yield FeatKind.BOUNDARY_KILLED, mutant_subject(name, judged.mutant)


def mutant_subject(name: str, mutant: Mutant) -> str:
    return f"{name}:{mutant.function}:{mutant.before}:{mutant.after}"


def moves_boundary(mutant: Mutant) -> bool:
    """Whether all that it changes is `<` and `<=`, or `>` and `>=`."""
    before, after = (re.sub(r"([<>])=", r"\1", code) for code in (mutant.before, mutant.after))
    return before == after
