"""Tests of bowling.py, generated from what it does now. Check that it should."""

import pytest

# isort: split
from bowling import Bowling, GameFinished


def test_roll_when_pins_more_than_standing_raises_value_error():
    bowling = Bowling()
    with pytest.raises(ValueError, match="10 pins are standing"):
        bowling.roll(100)


def test_roll_when_finished_raises_game_finished():
    bowling = Bowling(1)
    bowling.roll(1)
    bowling.roll(4)
    with pytest.raises(GameFinished, match="the game is over"):
        bowling.roll(1)


def test_score_after_roll_2_times_returns_30():
    bowling = Bowling()
    bowling.roll(10)
    bowling.roll(10)
    assert bowling.score() == 30


def test_score_after_roll_3_times_returns_30():
    bowling = Bowling()
    bowling.roll(0)
    bowling.roll(10)
    bowling.roll(10)
    assert bowling.score() == 30


def test_score_after_roll_5_times_returns_21():
    bowling = Bowling(3)
    bowling.roll(4)
    bowling.roll(2)
    bowling.roll(4)
    bowling.roll(3)
    bowling.roll(8)
    assert bowling.score() == 21
