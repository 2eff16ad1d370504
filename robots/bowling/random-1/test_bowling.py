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


def test_roll_when_pins_is_negative_raises_value_error():
    bowling = Bowling(1)
    bowling.roll(10)
    with pytest.raises(ValueError, match="^10 pins are standing$"):
        bowling.roll(-1)


def test_roll_when_finished_raises_game_finished():
    bowling = Bowling(1)
    bowling.roll(0)
    bowling.roll(8)
    with pytest.raises(GameFinished, match="^the game is over$"):
        bowling.roll(5)


def test_sheet_without_frame_returns_empty_text():
    bowling = Bowling()
    assert bowling.sheet() == ""
