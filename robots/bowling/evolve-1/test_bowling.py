"""Tests of bowling.py, generated from what it does now. Check that it should."""

import pytest

# isort: split
from bowling import Bowling


def test_new_bowling_when_length_out_of_range_raises_value_error():
    with pytest.raises(ValueError, match="^a game has 1 to 10 frames$"):
        Bowling(0)


def test_finished_after_roll_3_times_returns_true():
    bowling = Bowling(1)
    bowling.roll(1)
    bowling.roll(9)
    bowling.roll(0)
    assert bowling.finished() is True


def test_score_after_roll_4_times_returns_20():
    bowling = Bowling()
    bowling.roll(10)
    bowling.roll(2)
    bowling.roll(2)
    bowling.roll(2)
    assert bowling.score() == 20


def test_score_after_roll_4_times_returns_22():
    bowling = Bowling()
    bowling.roll(4)
    bowling.roll(6)
    bowling.roll(4)
    bowling.roll(4)
    assert bowling.score() == 22


def test_score_after_roll_6_times_returns_11():
    bowling = Bowling(3)
    bowling.roll(1)
    bowling.roll(1)
    bowling.roll(1)
    bowling.roll(4)
    bowling.roll(1)
    bowling.roll(3)
    assert bowling.score() == 11
