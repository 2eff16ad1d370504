"""Crediting a suite with the bugs that it catches, as the game and a marked suite of tests do."""

from msgspec.structs import replace

from collaudo.measure.results import JudgedMutant, Measurement, MutantStatus, Mutation, Outcome


def only_checking_tests(measurement: Measurement) -> Measurement:
    """Many bugs crash any test that reaches them, which is no credit to a test that checks nothing."""
    tests = (replace(t, outcome=Outcome.SKIPPED) if t.asserts_nothing else t for t in measurement.tests)
    return replace(measurement, tests=tuple(tests))


def credited(mutation: Mutation) -> Mutation:
    """What a suite is credited with: nothing if no check ever failed, as with `assert x or not x`."""
    if any(judged.by_check for judged in mutation.mutants):
        return mutation
    uncaught = (JudgedMutant(j.mutant, MutantStatus.SURVIVED) if j.caught else j for j in mutation.mutants)
    return Mutation(tuple(uncaught))
