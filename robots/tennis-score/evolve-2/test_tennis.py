"""Tests of tennis.py, generated from what it does now. Check that it should."""

import pytest

# isort: split
from tennis import Umpire


def test_point_when_second_more_than_3_returns_advantage_bob():
    umpire = Umpire()
    umpire.point(1)
    umpire.point(1)
    umpire.point(0)
    umpire.point(0)
    umpire.point(1)
    umpire.point(0)
    assert umpire.point(1) == "advantage Bob"
    assert umpire.points == [3, 4]
    assert umpire.call() == "advantage Bob"


def test_point_with_zero_player_returns_advantage_ada():
    umpire = Umpire()
    umpire.point(1)
    umpire.point(1)
    umpire.point(0)
    umpire.point(0)
    umpire.point(1)
    umpire.point(0)
    assert umpire.point(0) == "advantage Ada"
    assert umpire.points == [4, 3]
    assert umpire.call() == "advantage Ada"


def test_point_with_player_1_returns_love_fifteen():
    umpire = Umpire("apple")
    umpire.point(1)
    umpire.point(0)
    umpire.point(1)
    umpire.point(1)
    umpire.point(1)
    assert umpire.point(1) == "love fifteen"
    assert umpire.points == [0, 1]
    assert umpire.call() == "love fifteen"


def test_point_when_player_not_in_zero_raises_value_error():
    umpire = Umpire()
    with pytest.raises(ValueError, match="^the player is 0 or 1$"):
        umpire.point(2)
