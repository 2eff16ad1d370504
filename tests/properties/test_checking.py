import json

import pytest
from hypothesis import given
from hypothesis import strategies as st

from collaudo.base.errors import CollaudoError
from collaudo.properties.checking import check_laws
from collaudo.properties.demos import demo_path
from collaudo.properties.laws.recording import spread
from collaudo.properties.results import LawStatus

HEAD = "import os, pytest\nfrom hypothesis import *\nfrom hypothesis import strategies as st\n"
MODULE = """
def countdown(n):
    while n != 0:
        n -= 2
    return n

def drain(values):
    total = sum(values)
    values.clear()
    return total
"""


@pytest.fixture
def verdicts(write):
    module = write(MODULE)
    return lambda text: [
        one.verdict for one in check_laws(module, HEAD + "from subject_module import *\n" + text).properties
    ]


def test_the_law_of_sort_and_unique_from_the_command_line(collaudo, write):
    file = write(
        """
        from hypothesis import given
        from hypothesis.strategies import lists, integers
        from unique import sort_and_unique

        @given(lists(integers()))
        def test_result_is_sorted_and_unique(values):
            result = sort_and_unique(values)

            assert result == sorted(result)
            assert len(result) == len(set(result))

        @given(lists(integers()))
        def test_length(values):
            assert len(sort_and_unique(values)) == len(values)
        """,
        "laws.py",
    )
    done = collaudo("properties", demo_path("unique.py"), "--check", file, "--json")
    true, false = json.loads(done.stdout)["properties"]
    assert done.returncode == 1
    assert (true["status"], true["examples"], true["functions"]) == ("holds", 100, ["sort_and_unique"])
    assert true["law"] == "result == sorted(result) and len(result) == len(set(result))"
    assert len(true["sample"]) == 20
    assert (false["status"], false["counterexample"]) == ("fails", ["[0, 0]"])


def test_every_step_of_the_shrinking_fails_and_shows_the_input_as_it_was_given(verdicts):
    (verdict,) = verdicts(
        "@given(st.lists(st.integers()))\n@example([999])\ndef test(a): assert drain(a) < 100"
    )
    steps = [eval(step.arguments[0]) for step in verdict.shrinking]
    assert len(steps) > 2
    assert all(sum(step) >= 100 for step in steps)
    assert steps[-1] == [100]


def test_an_explicit_example_is_tried_too(verdicts):
    (verdict,) = verdicts("@given(st.integers(0, 5))\n@example(7)\ndef test(n): assert n < 6")
    assert str(verdict.counterexample) == "n=7"


def test_a_hang_is_shrunk_and_a_crash_costs_one_law(verdicts):
    hang, crash, skipped, fine = verdicts(
        "@given(st.integers(0, 50))\ndef test_a(n): countdown(n)\n"
        "@given(st.none())\ndef test_b(n): os._exit(1)\n"
        "@pytest.mark.skip\ndef test_c(): pass\n"
        "@given(st.integers(0, 50))\ndef test_d(n):\n assume(n % 2 == 0)\n assert countdown(n) == 0\n"
    )
    assert (str(hang.counterexample), "never ends" in hang.message) == ("n=1", True)
    assert (crash.status, skipped.status, fine.status) == (
        LawStatus.FAILS,
        LawStatus.SKIPPED,
        LawStatus.HOLDS,
    )
    assert fine.examples and fine.rejected


def test_a_slip_in_a_law_is_no_counterexample_and_no_law_is_lost_in_silence(verdicts):
    slip, misnamed, hidden = verdicts(
        "@given(st.integers())\ndef law(n): pass\n"
        "@given(st.integers())\ndef test_a(n): pass\n"
        "@given(st.integers())\ndef test_a(n):\n cuontdown(n)\n"
    )
    assert (slip.status, slip.counterexample, "cuontdown" in slip.message) == (LawStatus.FAILS, None, True)
    assert "test_" in misnamed.message and "same name" in hidden.message


def test_a_law_that_never_calls_the_module_does_not_hold(verdicts):
    (verdict,) = verdicts("@given(st.lists(st.integers()))\ndef test(a): assert len(sorted(a)) == len(a)")
    assert verdict.status is LawStatus.SKIPPED and "never calls" in verdict.message


def test_draws_methods_and_state_machines(verdicts):
    drawn, machine = verdicts(
        "class TestA:\n @given(st.data(), st.text())\n"
        " def test(self, data, s): assert data.draw(st.integers()) < 3\n"
        "from hypothesis.stateful import *\n"
        "class M(RuleBasedStateMachine):\n n = 0\n"
        " @rule()\n def up(self):\n  self.n += 1\n  assert self.n < 2\n"
        "TestM = M.TestCase\n"
    )
    assert drawn.counterexample.arguments == ("''", "3")
    assert machine.counterexample.arguments == ("state = M()", "state.up()", "state.up()")


@pytest.mark.parametrize(
    ("text", "cause"), [("def test(:", "line 5"), ("x = 1", "no laws"), ("import nope", "nope")]
)
def test_a_file_that_cannot_be_run_is_explained(verdicts, text, cause):
    with pytest.raises(CollaudoError, match=cause):
        verdicts(text)


@given(st.integers(1, 500), st.integers(2, 50))
def test_a_spread_keeps_the_ends_and_the_order(length, count):
    picked = spread(list(range(length)), count)
    assert picked == sorted(set(picked))
    assert (len(picked), picked[0], picked[-1]) == (min(length, count), 0, length - 1)
