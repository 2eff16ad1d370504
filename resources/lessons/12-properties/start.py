from hypothesis import given
from hypothesis import strategies as st

from ranking import Ranking


def test_an_example():
    assert Ranking().ordered([2, 9, 4]) == [9, 4, 2]
