from hypothesis import given
from hypothesis import strategies as st

from ranking import Ranking


@given(st.lists(st.integers()))
def test_it_agrees_with_sorted(scores):
    assert Ranking().ordered(scores) == sorted(scores, reverse=True)
