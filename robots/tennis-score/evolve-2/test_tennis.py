"""Tests of tennis.py, generated from what it does now. Check that it should."""

import pytest

# isort: split
from tennis import Umpire


def test_new_umpire_when_first_is_second_raises_value_error():
    with pytest.raises(ValueError, match="^the players need different names$"):
        Umpire(second="Ada")


def test_point_when_second_more_than_3_returns_advantage_bob():
    umpire = Umpire()
    umpire.point(0)
    umpire.point(0)
    umpire.point(1)
    umpire.point(1)
    umpire.point(1)
    umpire.point(0)
    assert umpire.point(1) == "advantage Bob"
    assert umpire.points == [3, 4]
    assert umpire.call() == "advantage Bob"


def test_point_with_player_1_returns_deuce():
    umpire = Umpire()
    umpire.point(0)
    umpire.point(0)
    umpire.point(1)
    umpire.point(1)
    umpire.point(1)
    umpire.point(0)
    umpire.point(0)
    assert umpire.point(1) == "deuce"
    assert umpire.points == [4, 4]
    assert umpire.call() == "deuce"


def test_winner_after_point_6_times_returns_none():
    umpire = Umpire()
    umpire.point(1)
    umpire.point(1)
    umpire.point(1)
    umpire.point(1)
    umpire.point(1)
    umpire.point(1)
    assert umpire.winner() is None
