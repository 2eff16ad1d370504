"""Tests for a whole folder, and the sharing of time and cores."""

import json
from pathlib import Path

from hypothesis import given, settings
from hypothesis import strategies as st

from collaudo.generate.many_modules import CHECKING_SECONDS, Schedule
from collaudo.generate.messages import FoundTests, GeneratedTest, Untested
from collaudo.generate.second_search import merged

DOUBLE = "def double(n: int):\n    return 2 * n\n"


def test_each_module_gets_a_file_and_no_file_of_a_person_is_replaced(
    collaudo, module, tmp_path, plain_pytest
):
    for name in "shop/__init__.py", "shop/a/__init__.py", "shop/b/__init__.py":
        module("", name)
    for name in "shop/cart.py", "shop/a/tools.py", "shop/b/tools.py":
        module(DOUBLE, name)
    module(DOUBLE + "1 / 0\n", "shop/broken.py")
    mine = module("def test_mine(): pass\n", "tests/test_cart.py")
    result = collaudo("generate", "shop", "--executions", 30, "--json", "--force")
    files = json.loads(result.stdout)["files"]
    assert {name: one["output"] and Path(one["output"]).name for name, one in files.items()} == {
        "shop/a/tools.py": "test_shop_a_tools.py",
        "shop/b/tools.py": "test_shop_b_tools.py",
        "shop/broken.py": None,
        "shop/cart.py": "test_cart_generated.py",
    }
    assert "ZeroDivisionError" in files["shop/broken.py"]["error"] and result.returncode == 0
    assert mine.read_text() == "def test_mine(): pass\n"
    plain_pytest(cwd=tmp_path)
    assert "--force" in collaudo("generate", "shop").stderr


@settings(max_examples=60, derandomize=True)
@given(st.lists(st.integers(1, 500), min_size=1, max_size=12), st.integers(1, 2))
def test_a_schedule_gives_every_module_a_turn_within_the_time(weights, lanes):
    seconds = 20.0 * len(weights)
    schedule = Schedule({Path(str(at)): weight for at, weight in enumerate(weights)}, seconds, lanes, 0)
    clocks, order = [0.0] * lanes, []
    while taken := schedule.take(min(clocks)):
        clocks[clocks.index(min(clocks))] += taken[1] + CHECKING_SECONDS
        order.append(weights[int(taken[0].name)])
    assert order == sorted(weights) and seconds / 2 < max(clocks) < seconds + 1.5 * len(weights)


def test_only_tests_that_run_more_code_are_taken_from_the_second_search():
    def made(target, goals, step="f()"):
        return GeneratedTest(f"{target}{goals}", target, [step], [], goals=frozenset(goals))

    first = FoundTests([made("f", [1]), made("g", [2])], {"A": ("one", "A")}, [], gaps=[Untested("h", "")])
    others = [made("f", [1]), made("f", [3]), made("h", [4]), made("g", [5], "g(A())")]
    both = merged(first, FoundTests(others, {"A": ("other", "A")}, []))
    assert [test.name for test in both.tests] == ["f[1]", "f[3]", "g[2]", "h[4]"]
    assert both.gaps == [] and both.imports == first.imports
