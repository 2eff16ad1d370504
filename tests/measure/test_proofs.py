"""The probes against independent oracles: pytest, coverage.py, plain Python and real mutants."""

import os

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from collaudo.measure.engine import measure
from collaudo.measure.results import Figure
from tests.measure import oracles
from tests.measure.programs import programs

EXAMPLES = int(os.environ.get("COLLAUDO_PROOF_EXAMPLES", 60))
numbers = st.integers(-2, 3)
values = st.one_of(numbers, st.tuples(numbers), st.sampled_from(["", "s", None, 0.5]))


@pytest.mark.parametrize("name", ["textwrap", "shlex"])
def test_cpythons_suites_give_the_outcomes_of_pytest_and_the_lines_of_coverage(name, tmp_path):
    if not (oracles.LIBRARY / "test" / f"test_{name}.py").exists():
        pytest.skip("CPython's own tests are not installed")
    module, tests = oracles.copy_cpython_suite(name, tmp_path)
    outcomes, covered, total = oracles.plain_run(module, tests, tmp_path)
    measurement = measure(module, tests, seconds=60)
    assert [test.outcome for test in measurement.tests] == outcomes
    assert measurement.metrics["line"] == Figure(covered, total)


@settings(max_examples=EXAMPLES)
@given(programs(pure=False), st.lists(st.tuples(values, values, values), min_size=3, max_size=3))
def test_probed_and_plain_programs_behave_alike(source, calls):
    for arguments in calls:
        plain, plain_truths = oracles.behaviour(source, arguments, with_probes=False)
        probed, probed_truths = oracles.behaviour(source, arguments, with_probes=True)
        assert probed == plain
        assert probed_truths <= plain_truths


@settings(max_examples=EXAMPLES // 4)
@given(programs(pure=True), st.lists(st.tuples(numbers, numbers, numbers), min_size=1, max_size=3))
def test_really_applying_each_weak_mutant_agrees_with_the_probes(source, calls):
    for mutant, infected in oracles.infected_by_probes(source, calls).items():
        assert oracles.is_really_infected(source, mutant, calls) == infected, mutant
