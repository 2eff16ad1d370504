"""Tests of bowling.py, generated from what it does now. Check that it should."""

import pytest

# isort: split
from bowling import Bowling


def test_roll_when_pins_more_than_standing_raises_value_error():
    bowling = Bowling(1)
    bowling.roll(10)
    bowling.roll(9)
    with pytest.raises(ValueError, match="^1 pins are standing$"):
        bowling.roll(6)


def test_finished_after_roll_3_times_returns_true():
    bowling = Bowling(1)
    bowling.roll(1)
    bowling.roll(9)
    bowling.roll(2)
    assert bowling.finished() is True


def test_score_after_roll_3_times_returns_30():
    bowling = Bowling()
    bowling.roll(10)
    bowling.roll(8)
    bowling.roll(2)
    assert bowling.score() == 30


def test_score_after_roll_4_times_returns_15():
    bowling = Bowling()
    bowling.roll(10)
    bowling.roll(2)
    bowling.roll(0)
    bowling.roll(1)
    assert bowling.score() == 15


def test_score_after_roll_4_times_returns_24():
    bowling = Bowling(2)
    bowling.roll(5)
    bowling.roll(5)
    bowling.roll(5)
    bowling.roll(4)
    assert bowling.score() == 24
