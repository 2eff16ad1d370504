"""Tiny programs, and the figures and colours that they should get."""

import pytest

from collaudo.measure.instrument import instrument
from collaudo.measure.results import Figure

FEE = """
def fee(age, member):
    if age < 0:
        raise ValueError(age)
    base = 5 if age < 18 else 10
    return base - member
"""


def colours(measurement):
    return {number: str(line.colour) for number, line in measurement.lines.items()}


def gaps(measurement):
    return [str(gap) for line in measurement.lines.values() for gap in line.gaps]


def test_the_three_colours_and_what_is_missing(run):
    measurement = run(FEE, "def test_fee(): assert fee(30, True) == 9")
    assert colours(measurement) == {2: "partial", 3: "none", 4: "partial", 5: "full"}
    assert gaps(measurement) == [
        "`age < 0` was never true",
        "`raise ValueError(age)` never ran",
        "`5` never ran",
        "`age < 18` was never true",
    ]
    assert measurement.lines[4].unrun == ((11, 12),)
    assert measurement.metrics["instruction"] == Figure(14, 19)
    assert measurement.metrics["line"] == Figure(4, 5)
    assert measurement.metrics["branch"] == Figure(2, 4)


@pytest.mark.parametrize(
    ("body", "instructions"),
    [("x = a", 2), ("x: int = a", 2), ("a += 1", 3), ("a.x = a", 4), ("del a", 1), ("for x in a: pass", 3)],
)
def test_a_name_that_is_only_assigned_to_is_no_instruction(body, instructions):
    plan, _ = instrument(f"def f(a):\n    {body}\n", "subject.py")
    assert plan.figures(set())["instruction"].total == instructions


def test_only_passing_tests_earn_anything(run):
    measurement = run(FEE, "loaded = fee(1, 0)\ndef test_fee(): assert fee(30, True) == 0")
    assert {figure.covered for figure in measurement.metrics.values()} == {0}
    assert measurement.tests[0].covers == (2, 4, 5)


def test_what_the_test_file_runs_as_it_loads_counts_but_not_what_the_module_does(run):
    source = "def f(): return 1\ndef g(): return 2\nONE = f()"
    measurement = run(source, "two = g()\ndef test_nothing(): pass")
    assert colours(measurement) == {1: "partial", 2: "full"}
    assert measurement.metrics["line"] == Figure(3, 3)


def test_only_the_boundary_infects_the_boundary_mutant(run):
    def infected(*ages):
        tests = f"def test_it():\n    for age in {ages}: minor(age)"
        return run("def minor(age): return age < 18", tests).metrics["weak_mutation"]

    assert infected(10, 30) == Figure(9, 10)
    assert infected(10, 18, 30) == Figure(10, 10)


def test_a_mutant_that_a_failing_test_infected_is_armed_again(run):
    source = "def minor(age): return age < 18"
    alone = run(source, "def test_b(): minor(18)")
    after_failure = run(source, "def test_a(): assert minor(18)\ndef test_b(): minor(18)")
    assert after_failure.metrics == alone.metrics


def test_a_boundary_is_found_at_the_end_of_a_long_loop_and_a_paused_sensor_resumes_for_the_next_test(run):
    source = "def count(n):\n    i = 0\n    while i < n: i += 1"
    short = run(source, "def test_it(): count(3)").metrics
    assert run(source, "def test_it(): count(100_000)").metrics == short
    assert run(source, "def test_long(): count(300_000)\ndef test_it(): count(3)").metrics == short


def test_a_sensor_soon_stops_looking_at_large_values(run):
    source = "def same(a, b): return a == b"
    tests = """
        def test_it():
            for _ in range({}): same([(0, 0)] * 150, [(0, 0)] * 150)
            same([1], [2])
    """
    early, late = (run(source, tests.format(turns)).metrics["weak_mutation"] for turns in (10, 1000))
    assert late.covered < early.covered


def test_alternatives_cost_little_and_leave_no_trace(run):
    source = "def add(a, b): return a + b\ndef down(a, b): return a >> b"
    tests = """
        import decimal
        def test_it():
            assert add("%999999999s", "x") and down(1, 10**12) == 0
            with pytest.raises(TypeError):
                add("text", 10**12)
            add(decimal.Decimal(1), decimal.Decimal(3))
            assert not decimal.getcontext().flags[decimal.Inexact]
    """
    assert run(source, tests).none_failed


@pytest.mark.parametrize(
    ("body", "calls", "branches", "missing"),
    [
        ("return a or b", "f(1, 0)", (1, 2), ["`b` never ran", "`a` was never false"]),
        ("while True:\n        return", "f(0, 0)", (1, 1), []),
        ("for x in a:\n        break", "f([1], 0)", (1, 2), ["the loop over `a` never ran to its end"]),
        ("return [x for x in a if x]", "f([0], 0)", (1, 2), ["`x` never ran", "`x` was never true"]),
        ("assert a, b", "f(1, 0)", (1, 2), ["`b` never ran", "`a` was never false"]),
        ("return 0 < a < b", "f(0, 0)", (0, 0), ["`b` never ran"]),
        ("match a:\n        case 1: pass\n        case _: pass", "f(2, 0)", (2, 3),
         ["`pass` never ran", "`case 1` never matched"]),
        ("if a:  # pragma: no cover\n        b()\n    return", "f(0, 0)", (0, 0), []),
    ],
)  # fmt: skip
def test_branches(run, body, calls, branches, missing):
    measurement = run(f"def f(a, b):\n    {body}\n", f"def test_it(): {calls}")
    assert (measurement.metrics["branch"], gaps(measurement)) == (Figure(*branches), missing)


def test_figures_of_calls_results_and_exceptions(run):
    source = """
        import enum, functools
        class Size(enum.Enum):
            SMALL = 1
            LARGE = 2
        def logged(function):
            @functools.wraps(function)
            def wrapper(n): return function(n)
            return wrapper
        @logged
        def size(n) -> Size:
            return Size.LARGE if half(n) > 5 else Size.SMALL
        def half(n) -> int | None:
            if n % 2:
                raise ValueError
            return n // 2
    """
    tests = """
        def test_size(): size(2)
        def test_odd():
            with pytest.raises(ValueError): half(1)
    """
    measurement = run(source, tests)
    assert measurement.metrics["method"] == Figure(3, 4)
    assert measurement.metrics["method_no_exception"] == Figure(1, 3)
    assert measurement.metrics["branch"] == Figure(3, 4)
    assert measurement.metrics["direct_branch"] == Figure(2, 4)
    assert measurement.metrics["output"] == Figure(2, 6)
    assert measurement.metrics["exception"] == Figure(1, None)
    assert [test.expects_exception for test in measurement.tests] == [False, True]


def test_a_shared_fixture_belongs_to_every_test_that_uses_it(run):
    tests = """
        @pytest.fixture(scope="module")
        def shared():
            yield before()
            after()
        def test_fails(shared): assert False
        def test_passes(shared): pass
        def test_last(): assert False
    """
    assert colours(run("def before(): pass\ndef after(): pass", tests)) == {1: "full", 2: "full"}


def test_tests_that_assert_or_add_nothing_are_pointed_out(run):
    tests = """
        def check(value): assert value
        def test_silent(): fee(30, 1)
        def test_again(): check(fee(30, 1))
        def test_raises():
            with pytest.raises(ValueError): fee(-1, 0)
    """
    flags = [(test.asserts_nothing, test.adds_nothing) for test in run(FEE, tests).tests]
    assert flags == [(True, False), (False, True), (False, False)]


@pytest.mark.parametrize(
    ("figure", "shown"),
    [((1, 1000), "1%"), ((999, 1000), "99%"), ((0, 5), "0%"), ((5, 5), "100%"), ((3, None), "3")],
)
def test_rounding_never_shows_a_false_0_or_100(figure, shown):
    assert str(Figure(*figure)) == shown


def test_a_function_that_the_module_has_called_very_often_can_still_be_called_directly(run):
    source = "def one(): return 1\ndef many(): return sum(one() for _ in range(20_000))"
    for tests, returned in ("many()", 1), ("many(); one()", 2):
        assert run(source, f"def test_it(): {tests}").metrics["method_no_exception"] == Figure(returned, 2)
