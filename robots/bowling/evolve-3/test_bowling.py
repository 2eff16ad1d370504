"""Tests of bowling.py, generated from what it does now. Check that it should."""

import pytest

# isort: split
from bowling import Bowling, GameFinished


def test_new_bowling_when_length_out_of_range_raises_value_error():
    with pytest.raises(ValueError, match="^a game has 1 to 10 frames$"):
        Bowling(0)


def test_roll_when_pins_more_than_standing_raises_value_error():
    bowling = Bowling()
    with pytest.raises(ValueError, match="^10 pins are standing$"):
        bowling.roll(18)


def test_roll_when_finished_raises_game_finished():
    bowling = Bowling(2)
    bowling.roll(0)
    bowling.roll(0)
    bowling.roll(0)
    bowling.roll(9)
    with pytest.raises(GameFinished, match="^the game is over$"):
        bowling.roll(9)


def test_finished_when_frames_length_less_than_length_returns_false():
    bowling = Bowling()
    assert bowling.finished() is False


def test_finished_after_roll_2_times_returns_false():
    bowling = Bowling(1)
    bowling.roll(1)
    bowling.roll(9)
    assert bowling.finished() is False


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


def test_score_after_roll_4_times_returns_22():
    bowling = Bowling()
    bowling.roll(4)
    bowling.roll(6)
    bowling.roll(4)
    bowling.roll(4)
    assert bowling.score() == 22


def test_sheet_when_first_plus_pins_is_10_returns_text():
    bowling = Bowling()
    bowling.roll(5)
    bowling.roll(5)
    assert bowling.sheet() == "5/"


def test_sheet_after_roll_2_times_returns_xx():
    bowling = Bowling(1)
    bowling.roll(10)
    bowling.roll(10)
    assert bowling.sheet() == "XX"
