"""Tests of tennis.py, generated from what it does now. Check that it should."""

import pytest

# isort: split
from tennis import Umpire


def test_new_umpire_when_games_less_than_1_raises_value_error():
    with pytest.raises(ValueError, match="a match has at least one game"):
        Umpire("apple", games=0)


def test_point_after_point_4_times_returns_love_fifteen():
    umpire = Umpire()
    umpire.point(1)
    umpire.point(1)
    umpire.point(1)
    umpire.point(1)
    assert umpire.point(1) == "love fifteen"
    assert umpire.points == [0, 1]
    assert umpire.call() == "love fifteen"


def test_call_when_second_more_than_3_returns_advantage_bob():
    umpire = Umpire()
    umpire.point(0)
    umpire.point(1)
    umpire.point(1)
    umpire.point(0)
    umpire.point(0)
    umpire.point(1)
    umpire.point(1)
    assert umpire.call() == "advantage Bob"


def test_call_after_point_8_times_returns_deuce():
    umpire = Umpire()
    umpire.point(1)
    umpire.point(0)
    umpire.point(1)
    umpire.point(1)
    umpire.point(0)
    umpire.point(0)
    umpire.point(0)
    umpire.point(1)
    assert umpire.call() == "deuce"
