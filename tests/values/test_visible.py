"""Objects agree exactly when a caller sees the same in them."""

from collections import namedtuple

from hypothesis import given, settings
from hypothesis import strategies as st

from collaudo.values import agrees, freeze
from collaudo.values.visible import Discovering, Viewing, views_in

SMALL = st.integers(0, 1)
STATES = st.tuples(st.lists(SMALL, max_size=1), SMALL, SMALL)


def passes(result, expected):
    opener = Discovering({})
    wanted = freeze(expected, opener=opener)
    return agrees(freeze(result, opener=Viewing(views_in([wanted], opener.parameters))), wanted)


@settings(derandomize=True)
@given(st.sampled_from([list, tuple, set, bytes]), STATES, STATES)
def test_contents_and_public_attributes_decide_and_private_ones_do_not(base, one, other):
    def box(contents, public, private):
        live = type("Box", (base,), {})(contents)
        live.size, live._cache = public, private
        return live

    assert passes({"a": box(*one)}, {"a": box(*other)}) == (one[:2] == other[:2])
    assert passes(box(*one), base(one[0]))


@settings(derandomize=True)
@given(st.permutations("abc"), st.tuples(SMALL, SMALL, SMALL))
def test_named_tuples_agree_if_positions_and_names_do(names, fields):
    result, expected = namedtuple("Row", names)(*fields), namedtuple("Row", "a b c")(*fields)
    assert passes(result, expected) == (result._asdict() == expected._asdict())
    assert passes(fields, expected)
