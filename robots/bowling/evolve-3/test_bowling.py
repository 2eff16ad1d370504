"""Tests of bowling.py, generated from what it does now. Check that it should."""

import pytest

# isort: split
from bowling import Bowling, GameFinished


def test_new_bowling_when_length_out_of_range_raises_value_error():
    with pytest.raises(ValueError, match="^a game has 1 to 10 frames$"):
        Bowling(0)


def test_roll_when_frames_length_less_than_length_updates_frames():
    bowling = Bowling()
    bowling.roll(10)
    assert bowling.frames == [[10], []]
    assert bowling.score() == 10
    assert bowling.sheet() == "X"


def test_roll_with_pins_4_updates_frames():
    bowling = Bowling(2)
    bowling.roll(1)
    bowling.roll(4)
    bowling.roll(9)
    bowling.roll(1)
    bowling.roll(4)
    assert bowling.frames == [[1, 4], [9, 1, 4]]
    assert bowling.standing() == 6
    assert bowling.finished() is True
    assert bowling.score() == 19
    assert bowling.sheet() == "14 9/4"


def test_roll_when_pins_more_than_standing_raises_value_error():
    bowling = Bowling(1)
    bowling.roll(10)
    bowling.roll(10)
    with pytest.raises(ValueError, match="^10 pins are standing$"):
        bowling.roll(12)


def test_roll_with_pins_2_raises_game_finished():
    bowling = Bowling(1)
    bowling.roll(8)
    bowling.roll(2)
    bowling.roll(1)
    with pytest.raises(GameFinished, match="^the game is over$"):
        bowling.roll(2)


def test_score_after_roll_4_times_returns_22():
    bowling = Bowling()
    bowling.roll(3)
    bowling.roll(7)
    bowling.roll(5)
    bowling.roll(2)
    assert bowling.score() == 22
