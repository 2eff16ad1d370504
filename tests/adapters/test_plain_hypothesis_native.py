"""The stand-in must draw the same numbers as Hypothesis's compiled part."""

import re
from pathlib import Path

import hypothesis
from hypothesis import _native, given, settings
from hypothesis import strategies as st

from collaudo.adapters import plain_hypothesis_native
from collaudo.adapters.plain_hypothesis_native.internal import cathetus, floats

theirs = _native.internal.floats
WIDTHS = st.sampled_from([16, 32, 64])


def outcome(function, *arguments, **options):
    try:
        return repr(function(*arguments, **options))
    except OverflowError:
        return "too large"


def test_it_has_all_that_hypothesis_imports():
    sources = "".join(path.read_text("utf-8") for path in Path(hypothesis.__file__).parent.rglob("*.py"))
    assert set(re.findall(r"hypothesis\._native\S*", sources)) == {
        "hypothesis._native", "hypothesis._native.internal.cathetus", "hypothesis._native.internal.floats",
    }  # fmt: skip
    assert set(theirs.__all__) <= set(vars(floats))
    assert plain_hypothesis_native.__version__.split(".")[:2] == hypothesis.__version__.split(".")[:2]


@settings(derandomize=True, max_examples=500)
@given(st.data(), WIDTHS, st.booleans())
def test_the_steps_between_floats_are_the_same(data, width, allow_subnormal):
    smallest = theirs.width_smallest_normals(width)
    numbers = st.floats(width=width, allow_nan=False) | st.sampled_from([0.0, -0.0, smallest, -smallest])
    low, high = sorted(data.draw(st.tuples(numbers, numbers)), key=lambda x: (x, not theirs.is_negative(x)))
    anything = data.draw(st.floats() | st.integers() | st.fractions())

    def results(module):
        return [
            outcome(module.float_of, anything, width),
            outcome(module.is_negative, anything),
            outcome(module.float_to_int, low, width),
            outcome(module.int_to_float, theirs.float_to_int(low, width), width),
            outcome(module.count_between_floats, low, high, width),
            outcome(module.next_up, low, width),
            outcome(module.next_down, low, width),
            outcome(module.next_up_normal, low, width, allow_subnormal=allow_subnormal),
            outcome(module.next_down_normal, low, width, allow_subnormal=allow_subnormal),
            outcome(module.width_smallest_normals, width),
        ]

    assert results(floats) == results(theirs)


@settings(derandomize=True, max_examples=500)
@given(st.floats(), st.floats())
def test_the_third_side_is_the_same(h, a):
    assert repr(cathetus.cathetus(h, a)) == repr(_native.internal.cathetus.cathetus(h, a))
