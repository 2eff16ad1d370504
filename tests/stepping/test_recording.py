"""Small programs, recorded in real children, with what each step should show."""

import textwrap

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from collaudo.base.errors import CollaudoError
from collaudo.base.files import write_file
from collaudo.measure.results import Outcome, UnsavedTests
from collaudo.sandbox import Cause
from collaudo.stepping.recording import KEPT_AT_EACH_END, MOST_STEPS_IF_ENDLESS, StepKind
from collaudo.stepping.runs import record_snippet, record_test
from collaudo.stepping.timeline import Timeline


@pytest.fixture
def module(tmp_path):
    def write(source):
        (path := tmp_path / "shop.py").write_text(textwrap.dedent(source), encoding="utf-8")
        return path

    return write


def variables(timeline, step, level=0):
    entry = timeline.stack(step)[level]
    return {each.trail[0]: each for each in timeline.variables(step, entry.number, entry.call.variables)}


def values(timeline, step, level=0):
    return {name: each.text for name, each in variables(timeline, step, level).items()}


MEAN = """\
    def mean(numbers):
        total = 0
        for n in numbers:
            total += n
        print("total", total)
        return total / len(numbers)
"""


def test_a_test_opens_where_the_exception_began(module):
    tests = UnsavedTests("from shop import mean\n\ndef test_empty():\n    assert mean([]) == 0\n")
    timeline = Timeline(record_test(module(MEAN), tests, "test_empty", Outcome.FAILED))
    step = timeline.opening
    assert [(each.call.function, each.line) for each in timeline.stack(step)] == [
        ("mean", 6),
        ("test_empty", 4),
    ]
    assert values(timeline, step) == {"numbers": "[]", "total": "0"}
    assert timeline.verdict() == "ZeroDivisionError: division by zero"
    assert (timeline.output(step), timeline.output(step - 2)) == ("total 0\n", "")


def test_a_saved_test_is_recorded_with_its_fixture_and_parameters(module, tmp_path):
    (tmp_path / "conftest.py").write_text("import pytest\n@pytest.fixture\ndef two():\n    return [1, 3]\n")
    (tests := tmp_path / "test_shop.py").write_text(
        "import pytest, shop\nclass TestMean:\n    @pytest.mark.parametrize('n', [2, 5])\n"
        "    def test_it(self, two, n):\n        assert shop.mean(two) == n\n"
    )
    timeline = Timeline(record_test(module(MEAN), tests, "TestMean::test_it[5]", Outcome.FAILED))
    assert timeline.sentence(0) == "two is called."
    assert timeline.verdict().startswith("assert 2.0 == 5")
    assert values(timeline, timeline.opening) == {"self": "TestMean()", "two": "[1, 3]", "n": "5"}


def test_a_test_that_fails_only_after_another_is_recorded_after_it(module):
    tests = UnsavedTests(
        "from shop import *\ndef test_a():\n    assert add(1) == [1]\n"
        "def test_b():\n    assert add(2) == [2]\n"
    )
    path = module("def add(x, items=[]):\n    items.append(x)\n    return items")
    assert Timeline(record_test(path, tests, "test_b", Outcome.FAILED)).verdict().startswith("assert [1, 2]")


def test_unittest_and_a_file_that_does_not_load(module):
    path = module(MEAN)
    case = "import unittest\nclass T(unittest.TestCase):\n  def test_a(self):\n    self.assertEqual(1, 2)\n"
    timeline = Timeline(record_test(path, UnsavedTests(case), "T::test_a"))
    assert (timeline.steps[timeline.opening].line, values(timeline, timeline.opening)) == (4, {"self": "T()"})
    timeline = Timeline(record_test(path, UnsavedTests("import shop\nshop.mean([])\n"), "test_shop.py"))
    assert timeline.steps[timeline.opening].line == 6
    with pytest.raises(CollaudoError, match="no longer there"):
        record_test(path, UnsavedTests(case), "test_gone")


def test_changes_aliases_and_the_line_that_changed_a_value(module):
    path = module("def grow(items):\n    items.append(3)\n    return None")
    timeline = Timeline(record_snippet(path, "a = [1]\nb = a\nc = [1]\ngrow(b)\nd = 0"))
    after = timeline.at_line(0, "<example>", 5)
    shown = variables(timeline, after)
    assert [(name, each.before) for name, each in shown.items() if each.is_changed] == [
        ("a", "[1]"),
        ("b", "[1]"),
    ]
    assert [each.same_as for each in shown.values()] == ["", "a", ""]
    change = timeline.last_change(after, shown["a"])
    assert (timeline.stack(change)[0].call.function, timeline.steps[change].line) == ("grow", 2)
    assert values(timeline, change + 1, level=1)["a"] == "[1, 3]"
    assert timeline.over(timeline.over(after, -1), 1) == timeline.out(change) == after


def test_no_method_of_the_users_is_called_to_show_a_value(module):
    path = module("""
        import datetime, enum
        def trap(*_): print("called"); raise SystemExit
        class Node:
            __repr__ = __str__ = __eq__ = __hash__ = __len__ = __getattr__ = __bool__ = trap
            size = property(trap)
            def __init__(self): self._next = self
        class Stack(list): __repr__ = __iter__ = __len__ = trap
        class Name(str): __repr__ = __str__ = __getitem__ = trap
        class Bad(Exception): __str__ = __repr__ = trap
        class Point: __slots__ = "x", "y"
        Colour = enum.Enum("Colour", "RED")
    """)
    snippet = (
        "p = Point(); p.x = 1\nv = [Node(), Stack([1]), Name('n'), Colour.RED, datetime.date(2020, 1, 2)]"
    )
    timeline = Timeline(record_snippet(path, snippet + "\nraise Bad(Node(), 3)"))
    assert values(timeline, timeline.last) == {
        "p": "Point(x=1)",
        "v": "[Node(_next=Node(…)), Stack([1]), 'n', Colour.RED, datetime.date(2020, 1, 2)]",
    }
    assert (timeline.output(timeline.last), timeline.verdict()) == ("", "Bad: <Node>, 3")


def test_a_long_run_keeps_its_start_and_its_end(module):
    recording = record_snippet(module(MEAN), "assert mean(range(50_000)) == 0")
    timeline = Timeline(recording)
    assert len(recording.steps) <= 2 * KEPT_AT_EACH_END < 100_000 < timeline.number(timeline.last)
    assert values(timeline, 5)["n"] == "0"
    assert values(timeline, timeline.opening - 1)["total"] == str(sum(range(50_000)))
    assert values(timeline, timeline.opening - 900)["n"].startswith("495")
    assert sum(bool(step.left_out) for step in recording.steps) == 1


def test_an_endless_loop_is_stopped_even_if_it_catches_everything(module):
    path = module("def spin():\n  n = 0\n  while True:\n    try: n += 1\n    except BaseException: pass")
    recording = record_snippet(path, "spin()", is_endless=True)
    assert (recording.stopped, recording.count, recording.has_end) == (
        Cause.TIME,
        MOST_STEPS_IF_ENDLESS,
        True,
    )


def test_a_flood_of_output_is_stopped(module):
    recording = record_snippet(module(""), "while True:\n    print('x' * 200)")
    assert recording.stopped is Cause.OUTPUT
    assert recording.has_end


def test_endless_recursion_opens_at_its_deepest_call(module):
    timeline = Timeline(record_snippet(module("def down(n):\n    m = n - 1\n    return down(m)"), "down(0)"))
    assert timeline.verdict().startswith("RecursionError")
    assert len(timeline.stack(timeline.opening)) > 900
    assert values(timeline, timeline.opening, level=-2) == {"n": "0", "m": "-1"}


def test_generators_yield_and_their_end_is_no_exception(module):
    path = module("def two():\n    yield 1\n    yield 2")
    timeline = Timeline(record_snippet(path, "for x in two():\n    pass"))
    kinds = [step.kind for step in timeline.steps]
    assert (kinds.count(StepKind.YIELD), kinds.count(StepKind.RAISE), timeline.recording.failure) == (
        2,
        0,
        None,
    )


def test_being_watched_does_not_keep_a_forgotten_file_open(module):
    path = module("def save():\n    file = open('a.txt', 'w')\n    file.write('hi')")
    assert record_snippet(path, "save(); assert open('a.txt').read() == 'hi'").failure is None


ATOMS = (
    st.none() | st.booleans() | st.integers() | st.text(max_size=4) | st.floats(-9, 9) | st.binary(max_size=2)
)
VALUES = st.recursive(
    ATOMS,
    lambda inner: st.lists(inner, max_size=3) | st.tuples(inner) | st.dictionaries(ATOMS, inner, max_size=2),
    max_leaves=4,
)


@settings(max_examples=15)
@given(st.lists(VALUES, min_size=1, max_size=8))
def test_each_step_shows_plain_data_as_python_writes_it(tmp_path_factory, assigned):
    (path := tmp_path_factory.mktemp("plain") / "empty.py").touch()
    timeline = Timeline(record_snippet(path, "\n".join(f"x = {value!r}" for value in assigned)))
    for step, value in enumerate(assigned, 1):
        text = values(timeline, step)["x"]
        assert text == repr(value) or "…" in text


def test_a_projects_test_is_followed_through_all_its_modules(tmp_path):
    files = {
        "pyproject.toml": '[tool.pytest.ini_options]\npythonpath = ["src"]\n',
        "src/shop/__init__.py": "",
        "src/shop/tax.py": "def rate(kind):\n    return {'food': 4}[kind]\n",
        "src/shop/cart.py": "from .tax import rate\ndef total(kind):\n    return 100 + rate(kind)\n",
        "tests/test_cart.py": "from shop.cart import total\ndef test_toy():\n    assert total(0) == 1\n",
    }
    for name, text in files.items():
        write_file(tmp_path / name, text)
    run = record_test(tmp_path / "src/shop/cart.py", tmp_path / "tests/test_cart.py", "test_toy")
    assert [each.call.function for each in Timeline(run).stack(run.failure)] == ["rate", "total", "test_toy"]
    assert sorted(run.sources.values()) == sorted(list(files.values())[2:])
