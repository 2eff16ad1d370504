"""Tests of bowling.py, generated from what it does now. Check that it should."""

import pytest

# isort: split
from bowling import Bowling, GameFinished


def test_new_bowling_when_length_out_of_range_raises_value_error():
    with pytest.raises(ValueError, match="^a game has 1 to 10 frames$"):
        Bowling(0)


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


def test_score_after_roll_3_times_returns_12():
    bowling = Bowling()
    bowling.roll(9)
    bowling.roll(1)
    bowling.roll(1)
    assert bowling.score() == 12


def test_score_after_roll_4_times_returns_87():
    bowling = Bowling()
    bowling.roll(10)
    bowling.roll(10)
    bowling.roll(10)
    bowling.roll(9)
    assert bowling.score() == 87
