"""Tests of tennis.py, generated from what it does now. Check that it should."""

from tennis import Umpire


def test_point_with_player_1_returns_love_forty():
    umpire = Umpire()
    umpire.point(1)
    umpire.point(1)
    assert umpire.point(1) == "love forty"
    assert umpire.points == [0, 3]
    assert umpire.call() == "love forty"
