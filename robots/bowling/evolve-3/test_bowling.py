"""Tests of bowling.py, generated from what it does now. Check that it should."""

import pytest

# isort: split
from bowling import Bowling, GameFinished


def test_new_bowling_when_length_out_of_range_raises_value_error():
    with pytest.raises(ValueError, match="^a game has 1 to 10 frames$"):
        Bowling(0)


def test_roll_with_pins_6_updates_frames():
    bowling = Bowling(3)
    bowling.roll(9)
    bowling.roll(1)
    bowling.roll(0)
    bowling.roll(4)
    bowling.roll(3)
    bowling.roll(6)
    assert bowling.frames == [[9, 1], [0, 4], [3, 6]]
    assert bowling.standing() == 1
    assert bowling.finished() is True
    assert bowling.score() == 23
    assert bowling.sheet() == "9/ -4 36"


def test_roll_when_finished_raises_game_finished():
    bowling = Bowling(1)
    bowling.roll(5)
    bowling.roll(1)
    with pytest.raises(GameFinished, match="^the game is over$"):
        bowling.roll(5)


def test_roll_when_pins_more_than_standing_raises_value_error():
    bowling = Bowling(1)
    bowling.roll(10)
    bowling.roll(9)
    with pytest.raises(ValueError, match="^1 pins are standing$"):
        bowling.roll(6)


def test_score_after_roll_2_times_returns_30():
    bowling = Bowling()
    bowling.roll(10)
    bowling.roll(10)
    assert bowling.score() == 30


def test_score_after_roll_4_times_returns_24():
    bowling = Bowling(2)
    bowling.roll(5)
    bowling.roll(5)
    bowling.roll(5)
    bowling.roll(4)
    assert bowling.score() == 24


def test_sheet_when_first_plus_pins_is_not_10_returns_text():
    bowling = Bowling()
    bowling.roll(0)
    bowling.roll(0)
    assert bowling.sheet() == "--"
