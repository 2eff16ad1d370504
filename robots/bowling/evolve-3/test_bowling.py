"""Tests of bowling.py, generated from what it does now. Check that it should."""

import pytest

# isort: split
from bowling import Bowling, GameFinished


def test_new_bowling_when_length_out_of_range_raises_value_error():
    with pytest.raises(ValueError, match="^a game has 1 to 10 frames$"):
        Bowling(0)


def test_roll_after_roll_4_times_updates_frames():
    bowling = Bowling(5)
    bowling.roll(5)
    bowling.roll(5)
    bowling.roll(10)
    bowling.roll(0)
    bowling.roll(0)
    assert bowling.frames == [[5, 5], [10], [0, 0], []]
    assert bowling.sheet() == "5/ X --"


def test_roll_when_pins_is_negative_raises_value_error():
    bowling = Bowling()
    with pytest.raises(ValueError, match="^10 pins are standing$"):
        bowling.roll(-1)


def test_roll_when_finished_raises_game_finished():
    bowling = Bowling(1)
    bowling.roll(1)
    bowling.roll(2)
    with pytest.raises(GameFinished, match="^the game is over$"):
        bowling.roll(1)


def test_score_when_frame_item_is_not_10_returns_zero():
    bowling = Bowling()
    bowling.roll(0)
    bowling.roll(0)
    assert bowling.score() == 0


def test_score_after_roll_4_times_returns_87():
    bowling = Bowling()
    bowling.roll(10)
    bowling.roll(10)
    bowling.roll(10)
    bowling.roll(9)
    assert bowling.score() == 87


def test_score_after_roll_4_times_returns_21():
    bowling = Bowling()
    bowling.roll(9)
    bowling.roll(1)
    bowling.roll(1)
    bowling.roll(9)
    assert bowling.score() == 21


def test_sheet_after_roll_6_times_returns_text():
    bowling = Bowling()
    bowling.roll(0)
    bowling.roll(10)
    bowling.roll(0)
    bowling.roll(3)
    bowling.roll(4)
    bowling.roll(0)
    assert bowling.sheet() == "-/ -3 4-"
