"""Tests of bowling.py, generated from what it does now. Check that it should."""

import pytest

# isort: split
from bowling import Bowling, GameFinished


def test_new_bowling_when_length_out_of_range_raises_value_error():
    with pytest.raises(ValueError, match="a game has 1 to 10 frames"):
        Bowling(0)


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


def test_score_when_frame_item_is_not_10_returns_zero():
    bowling = Bowling()
    bowling.roll(0)
    bowling.roll(0)
    assert bowling.score() == 0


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


def test_sheet_when_first_is_not_none_returns_text():
    bowling = Bowling()
    bowling.roll(0)
    bowling.roll(6)
    assert bowling.sheet() == "-6"


def test_sheet_when_first_plus_pins_is_10_returns_text():
    bowling = Bowling()
    bowling.roll(1)
    bowling.roll(9)
    assert bowling.sheet() == "1/"


def test_sheet_after_roll_5_times_returns_text():
    bowling = Bowling(2)
    bowling.roll(3)
    bowling.roll(5)
    bowling.roll(6)
    bowling.roll(4)
    bowling.roll(0)
    assert bowling.sheet() == "35 6/-"
