"""Tests of tennis.py, generated from what it does now. Check that it should."""

import pytest

# isort: split
from tennis import Umpire


def test_point_when_second_more_than_3_returns_advantage_bob():
    umpire = Umpire()
    umpire.point(0)
    umpire.point(1)
    umpire.point(0)
    umpire.point(1)
    umpire.point(1)
    umpire.point(0)
    assert umpire.point(1) == "advantage Bob"
    assert umpire.points == [3, 4]
    assert umpire.call() == "advantage Bob"


def test_point_when_player_not_in_zero_raises_value_error():
    umpire = Umpire()
    with pytest.raises(ValueError, match="^the player is 0 or 1$"):
        umpire.point(9)


def test_call_when_first_more_than_3_returns_advantage_ada():
    umpire = Umpire()
    umpire.point(0)
    umpire.point(0)
    umpire.point(1)
    umpire.point(1)
    umpire.point(0)
    umpire.point(1)
    umpire.point(0)
    assert umpire.call() == "advantage Ada"


def test_call_after_point_4_times_returns_love_all():
    umpire = Umpire("fortyfifteen5 all15 4thirty2292lovefifteen5")
    umpire.point(0)
    umpire.point(0)
    umpire.point(0)
    umpire.point(0)
    assert umpire.call() == "love all"


def test_winner_after_point_4_times_returns_none():
    umpire = Umpire()
    umpire.point(1)
    umpire.point(1)
    umpire.point(1)
    umpire.point(1)
    assert umpire.winner() is None
