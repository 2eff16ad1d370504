"""How cases are weighed, and the checks that a set must pass before it marks anyone."""

from contextlib import closing

import pytest
from hypothesis import HealthCheck, given, settings
from hypothesis import strategies as st

from collaudo.exam.checking import check_set
from collaudo.exam.reading.folder import read_set
from collaudo.exam.set_plan import plan_set

ECHO = "def f(n):\n    return n\n"
RANDOM = "? random 100 solution.f (integers(1, 1000))"


def test_a_random_line_weighs_as_one_case_and_stops_at_its_counterexamples(take):
    answer = "def f(n):\n    return n if n < 100 else 0\n"
    result, report = take(f"test f\n? 1 ==> 1\n{RANDOM}\n? 2 ==> 2\n? 3 ==> 3", answer, solution=ECHO)
    (function,) = result.functions
    assert (result.score, function.total, function.failed) == (0.75, 103, 5)
    assert f"{function.not_run} not run" in report and function.not_run > 50


def test_a_random_line_stops_at_its_first_hang(take):
    answer = "def f(n):\n    for _ in range(n * 10**12):\n        pass\n    return 0\n"
    result, _ = take(f"test f\n{RANDOM}\n? 0 ==> 0", answer, solution=ECHO, config="seconds = 0.2")
    (function,) = result.functions
    assert (result.score, function.passed, function.failed, function.not_run) == (0.5, 1, 1, 99)


@pytest.mark.parametrize(
    ("lines", "score", "most"),
    [
        ("test f\npoints 5\n? 1 ==> 1 worth 3\n? 2 ==> 2\n? 3 ==> 0", 4, 5),
        ("test f\n? 1 ==> 1 worth 0.5\n? 3 ==> 0\nworth 2", 0.5, 2.5),
        ("afproev f\n? 1 ==> 1 værd 2,5\n? 3 ==> 0", 2.5, 3.5),
        ("test f\nall or nothing\n? 1 ==> 1\n? 3 ==> 0", 0, 1),
        ("afproev f\npoint 2\nalt eller intet\n? 1 ==> 1\n? 'worth 2' ==> 'worth 2'", 2, 2),
    ],
)
def test_a_case_can_have_its_own_points_and_a_function_be_all_or_nothing(take, lines, score, most):
    result, _ = take(lines, ECHO)
    assert (result.score, result.max_score, result.set_problems) == (score, most, [])


@pytest.mark.parametrize(
    ("lines", "modules", "message"),
    [
        ("", {}, "no usable case"),
        ("test g\ntest f\n? 1 ==> 1", {}, "'g' has no cases"),
        ("test f\n? 1 ::: reference solution.f", {"solution": "def f(n): n += 1"}, "does nothing"),
        ("test f\n? 1 ::: any", {"extra": "any = predicate('any', lambda r: True)"}, "any result"),
        ("test f\n? 1 ==> 1\n? 2 ==> 3", {"solution": ECHO}, "itself fails"),
        ("test f\n? 1 ==> 1", {"solution": "def g(): return 1"}, "has no 'f'"),
        ("test f\npoints 2\n? 1 ==> 1 worth 3", {}, "does not fit"),
    ],
)
def test_a_set_that_cannot_be_trusted_has_a_problem(make_set, lines, modules, message):
    folder = make_set(lines, **modules)
    with closing(plan_set(read_set(folder))) as plan:
        problems = plan.problems
    assert any(message in problem.message for problem in problems)
    review = check_set(folder, lambda done, total: None)
    assert review.set_problems == problems and not review.is_sound


@pytest.mark.parametrize(("lines", "reason"), [("", "no usable case"), ("test f\n? 2 ==> 3", "so does the")])
def test_a_mark_from_a_faulty_set_needs_a_look(take, lines, reason):
    result, _ = take(lines, ECHO, solution=ECHO)
    assert reason in result.needs_a_look[0] and not result.is_flawless


@settings(derandomize=True, max_examples=8, deadline=None, suppress_health_check=list(HealthCheck))
@given(st.lists(st.tuples(st.integers(1, 9), st.booleans()), min_size=1, max_size=5), st.integers(1, 20))
def test_cases_earn_their_own_points_and_the_others_share_the_rest(take, cases, rest):
    lines = [f"? {n} ==> {n if is_right else -1} worth {worth}" for n, (worth, is_right) in enumerate(cases)]
    points = rest + sum(worth for worth, _ in cases)
    result, _ = take("\n".join([f"test f\npoints {points}", *lines, "? 7 ==> 7", "? 8 ==> -1"]), ECHO)
    earned = rest / 2 + sum(worth for worth, is_right in cases if is_right)
    assert (result.score, result.max_score, result.set_problems) == (earned, points, [])
