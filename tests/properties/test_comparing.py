import json

import pytest

from collaudo.base.errors import CollaudoError
from collaudo.properties.comparing import compare
from collaudo.properties.demos import demo_path
from collaudo.properties.results import Side

AMPLE = 60


@pytest.fixture
def differ(write):
    """Both files have one name, as a model answer and a student's often do."""

    def difference(left, right, seconds=AMPLE):
        sides = Side(write(left, "a/answer.py"), "f"), Side(write(right, "b/answer.py"), "g")
        return compare(*sides, seconds).difference

    return difference


def test_the_demo_from_the_command_line(collaudo):
    file = demo_path("searching.py")
    done = collaudo("compare", f"{file}:linear_search", f"{file}:binary_search", "--seconds", AMPLE, "--json")
    document = json.loads(done.stdout)
    assert (done.returncode, document["verdict"]) == (1, "different")
    assert document["counterexample"] == {
        "setup": "",
        "arguments": ["[0]", "0"],
        "left": "True",
        "right": "False",
    }


@pytest.mark.parametrize(
    ("left", "right", "arguments", "shown"),
    [
        ("def f(xs): return sorted(xs)", "def g(ys): return sorted(set(ys))", ("[0, 0]",), "[0]"),
        (
            "def f(n): return n + 1",
            "def g(n): return n + 1 + (n == 73412)\nprint(g(int(input())))",
            ("73412",),
            "73414",
        ),
        ("def f(n): yield from range(n)", "def g(n): yield from range(1, n)", ("1",), "[]"),
        ("def f(n: int): return 0", "def g(n):\n while n == 3: pass\n return 0", ("3",), "does not finish"),
        ("def f(n: int): return 0", "def g(n): return sum(range(10**12 * (n == 3)))", ("3",), "not finish"),
        ("def f(a): a.append(1)", "def g(a): a.append(2)", ("[]",), "None, and leaves its arguments as [2]"),
        (
            "def f(n: int): return 0",
            "import os\ndef g(n): return os._exit(3) if n == 2 else 0",
            ("2",),
            "status 3",
        ),
    ],
)
def test_the_smallest_difference(differ, left, right, arguments, shown):
    found = differ(left, right)
    assert found.arguments == arguments
    assert shown in str(found.right)


@pytest.mark.parametrize(
    ("body", "right", "wrong"),
    [
        ("sum(x[i] for i in range(LIMIT) if x[i] > 0)", "40", "39"),
        ("x.count('.') == 3 and all(int(part) <= LIMIT for part in x.split('.'))", "255", "254"),
    ],
)
def test_long_lists_and_numbers_inside_text(differ, body, right, wrong):
    left = f"def f(x): return {body.replace('LIMIT', right)}"
    assert differ(left, f"def g(x): return {body.replace('LIMIT', wrong)}")


def test_only_the_domain_that_the_reference_states_is_searched(differ):
    reference = 'def f(n):\n """n is from 3 to 40."""\n return n'
    assert differ(reference, "def g(n): return min(max(n, 3), 40)", 0.5) is None
    assert differ(reference, "def g(n): return min(max(n, 3), 39)").arguments == ("40",)


def test_a_wrong_annotation_of_the_candidate_does_not_blind_the_search(differ):
    assert differ("def f(name): return name.upper()[:1]", "def g(name: list): return name.upper()")


def test_a_reference_that_never_returns_is_no_agreement(collaudo, write):
    file = write("def f(x): raise ValueError")
    done = collaudo("compare", f"{file}:f", f"{file}:f", "--seconds", 0.1, "--json")
    assert (done.returncode, json.loads(done.stdout)["returned"]) == (2, 0)
    assert "returned in none" in done.stderr


def test_objects_differ_by_fields_that_their_constructor_does_not_name(differ):
    node = "class Node:\n def __init__(self, value): self.value, self.next = value, None\n"
    pair = "def {}(n: int):\n head = Node(0)\n head.next = Node({})\n return head"
    found = differ(node + pair.format("f", "n"), node + pair.format("g", "abs(n)"))
    assert found.arguments == ("-1",)
    assert "value=-1" in str(found.left)


def test_failing_differently_counts_only_when_nothing_else_does(differ):
    reference = "def f(n: int):\n if n < 0: raise ValueError\n return n"
    assert differ(reference, "def g(n): return min(n, 40)").arguments == ("41",)
    assert str(differ(reference, "def g(n): return n", 1).left) == "raises ValueError"


def test_the_setup_and_arguments_can_be_pasted(differ):
    left = "def f(node):\n n = 0\n while node: n, node = n + 1, node.next\n return n\n"
    right = "def g(node): return 0 if not node else 1 if not node.next else 2\n"
    found, scope = differ(left, right), {}
    exec(left + right + found.setup, scope)
    assert [eval(f"{name}({found.arguments[0]})", scope) for name in "fg"] == [3, 2]


def test_a_difference_that_needs_an_earlier_call_has_it_in_the_setup(differ):
    found = differ("def f(x: int): return [x]", "def g(x, seen=[]):\n seen.append(x)\n return seen")
    assert (found.setup, str(found.right)) == ("from answer import f\nf(0)", "[0, 0]")


@pytest.mark.parametrize(
    ("left", "right"),
    [
        ("def f(xs): return sorted(xs)", "def g(xs):\n xs.sort()\n return xs"),
        ("def f(xs: list[float]): return sum(xs)", "def g(xs): return sum(reversed(xs))"),
        ("def f(n): return [i for i in range(n)]", "def g(n): yield from range(n)"),
        ("import time\ndef f(x): return time.time_ns()", "import time\ndef g(x): return time.time_ns()"),
        (
            "def f(n): return 2 ** n if 0 < n < 50 else 1",
            "def g(n): return 1 if not 0 < n < 50 else g(n - 1) + g(n - 1)",
        ),
        (
            "def f(a, x): return x in a",
            "from bisect import *\ndef g(sorted_a, x): return bisect_left(sorted_a, x) < bisect(sorted_a, x)",
        ),
        ("def f(n):\n while True: pass", "def g(n):\n while True: pass"),
    ],
)
def test_no_false_alarm(differ, left, right):
    assert differ(left, right, 0.7) is None


@pytest.mark.parametrize(
    ("left", "right", "cause"),
    [
        ("def ff(x): pass", "def g(x): pass", "no function named f"),
        ("def f(x): pass", "def h(x): pass", "no function named g"),
        ("def f(x): pass", "def g(x, y): pass", "cannot be called as"),
        ("def f(x): pass", "def g(x:", "line 1"),
    ],
)
def test_what_cannot_be_compared_is_explained(differ, left, right, cause):
    with pytest.raises(CollaudoError, match=cause):
        differ(left, right)
