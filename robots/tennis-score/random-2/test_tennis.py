"""Tests of tennis.py, generated from what it does now. Check that it should."""

from tennis import Umpire


def test_call_after_point_3_times_returns_love_forty():
    umpire = Umpire()
    umpire.point(1)
    umpire.point(1)
    umpire.point(1)
    assert umpire.call() == "love forty"
