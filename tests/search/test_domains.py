import ast

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from collaudo.search.domains import (
    CallTrial,
    DomainDrawer,
    Evidence,
    InputDomain,
    UnknownCondition,
    infer_domain,
    shape_of,
)
from collaudo.values import freeze


def domain_of(*examples):
    shapes = {name: shape_of([example[name] for example in examples]) for name in examples[0]}
    return InputDomain(shapes, examples=examples)


def inferred(source, *calls):
    node, names = ast.parse(source).body[0], {}
    exec(source, names)
    domain = domain_of(*(dict(zip([one.arg for one in node.args.args], call, strict=True)) for call in calls))

    def run(arguments):
        try:
            return CallTrial(True, freeze(names[node.name](**arguments)))
        except Exception:
            return CallTrial(False, freeze(None))

    return infer_domain(Evidence(node.name, domain, [node], ast.get_docstring(node) or ""), run).describe()


SORTED = "xs[*] are sorted, smallest first"
RISING_LISTS = ([1, 2, 3],), ([2, 5],), ([0, 4, 4, 7],)


def test_order_is_kept_where_the_comparisons_rely_on_it():
    source = "def f(xs, x): return next((i for i, y in enumerate(xs) if x <= y), len(xs))"
    lines = inferred(source, ([1, 5, 10], 5), ([2, 3], 9), ([-4, 0, 6, 8], 1))
    assert SORTED in lines and "xs is not empty" not in lines


@pytest.mark.parametrize("body", ["sum(xs)", "xs[::-1]", "sorted(xs)", "[x for x in xs if x > 2]"])
def test_order_that_the_examples_share_by_accident_is_dropped(body):
    assert SORTED not in inferred(f"def f(xs): return {body}", *RISING_LISTS)


@pytest.mark.parametrize("field", [0, 1])
def test_a_sort_is_not_given_sorted_records_only(field):
    calls = ([("a", 1), ("b", 4), ("c", 6)],), ([("d", 2), ("e", 3)],)
    lines = inferred(f"def f(xs): return sorted(xs, key=lambda x: x[{field}])", *calls)
    assert f"xs[*][{field}] are all different" in lines and not any("sorted" in line for line in lines)


@pytest.mark.parametrize("body", ["xs[0] + 1", "max([0, *xs])", "min(xs, default=None)"])
def test_the_empty_list_is_left_out_where_it_crashes_or_gives_a_leftover(body):
    assert "xs is not empty" in inferred(f"def f(xs): return {body}", *RISING_LISTS)


def test_ties_are_left_out_unless_the_docstring_settles_them():
    calls = (["fig", "apple"],), (["banana", "a", "kiwi"],), (["to"],)
    source = 'def f(words):\n  "The longest{}."\n  return max(words, key=len)'
    assert any("no ties" in line for line in inferred(source.format(""), *calls))
    assert not any("no ties" in line for line in inferred(source.format(", the first if several"), *calls))


def test_a_docstring_states_conditions_but_not_by_describing_the_result():
    source = 'def f(xs, n):\n  "Return a sorted list. n is between 2 and 40."\n  return sorted(xs) * n'
    lines = inferred(source, ([1, 2], 3))
    assert {"n is at least 2", "n is at most 40"} <= set(lines) and SORTED not in lines


@pytest.mark.parametrize("heading", ["- {}:", "{} (int):", "{} --", ":param int {}:"])
def test_what_a_docstring_says_of_one_parameter_limits_no_other(heading):
    width, n = heading.format("width"), heading.format("n")
    entries = f"{width} Of a line.\n It is from 2 to 9.\n{n} is at least 3."
    source = f'def f(n, *, width=4):\n  """Pads.\n\n{entries}"""\n  return n * width'
    lines = inferred(source, (5,))
    assert "n is at least 3" in lines and "n is at most 9" not in lines


PEOPLE = domain_of({"people": [("Ada", 36), ("Bo", 7)], "k": 1, "name": "Bo"})
LINES = [
    "people is not empty",
    "people[*][1] are all different",
    "people[*][1] are sorted, largest first",
    "people[*][1] is at least 18",
    "people[*][0] has only the characters 'a-z'",
    "k is an index of people",
    "name occurs in people[*][0]",
    "k % 2 == 0",
]


@settings(max_examples=40, derandomize=True, deadline=None)
@given(st.sets(st.sampled_from(LINES)), st.integers(0, 99))
def test_conditions_survive_being_written_down_and_hold_of_what_is_drawn(lines, seed):
    domain = PEOPLE.with_conditions(sorted(lines))
    assert set(domain.describe()) == lines
    drawer = DomainDrawer(domain, seed)
    drawn = list(filter(None, (drawer.draw() for _ in range(10))))
    assert len(drawn) >= 5
    for one in [*drawn, *filter(None, map(drawer.vary, drawn))]:
        ages = [age for _, age in one["people"]]
        truths = [
            bool(ages),
            len(set(ages)) == len(ages),
            ages == sorted(ages, reverse=True),
            all(age >= 18 for age in ages),
            all("a" <= letter <= "z" for name, _ in one["people"] for letter in name),
            0 <= one["k"] < len(ages),
            one["name"] in dict(one["people"]),
            one["k"] % 2 == 0,
        ]
        assert all(truth for line, truth in zip(LINES, truths, strict=True) if line in lines)


@pytest.mark.parametrize(
    "line", ["k is at leest 3", "people is sorted", "k is 3", "j > 0", "k is at least 'a'"]
)
def test_a_line_that_is_not_understood_is_never_ignored(line):
    with pytest.raises(UnknownCondition):
        PEOPLE.with_conditions([line])
