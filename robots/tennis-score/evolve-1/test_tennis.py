"""Tests of tennis.py, generated from what it does now. Check that it should."""

import pytest

# isort: split
from tennis import Umpire


def test_new_umpire_when_games_less_than_1_raises_value_error():
    with pytest.raises(ValueError, match="^a match has at least one game$"):
        Umpire(second="0", games=0)


def test_call_after_point_3_times_returns_forty_love():
    umpire = Umpire()
    umpire.point(0)
    umpire.point(0)
    umpire.point(0)
    assert umpire.call() == "forty love"


def test_call_after_point_5_times_returns_love_fifteen():
    umpire = Umpire(second="banana")
    umpire.point(1)
    umpire.point(1)
    umpire.point(1)
    umpire.point(1)
    umpire.point(1)
    assert umpire.call() == "love fifteen"
