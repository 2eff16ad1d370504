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


def test_finished_when_sum_last_item_at_least_10_returns_false():
    bowling = Bowling(1)
    bowling.roll(10)
    assert bowling.finished() is False
    assert bowling.frames == [[10]]


def test_score_when_frame_item_is_not_10_returns_6():
    bowling = Bowling()
    bowling.roll(6)
    bowling.roll(0)
    assert bowling.score() == 6


def test_score_after_roll_3_times_returns_60():
    bowling = Bowling()
    bowling.roll(10)
    bowling.roll(10)
    bowling.roll(10)
    assert bowling.score() == 60


def test_score_after_roll_4_times_returns_22():
    bowling = Bowling()
    bowling.roll(3)
    bowling.roll(7)
    bowling.roll(5)
    bowling.roll(2)
    assert bowling.score() == 22


def test_score_after_roll_4_times_returns_14():
    bowling = Bowling(2)
    bowling.roll(4)
    bowling.roll(3)
    bowling.roll(3)
    bowling.roll(4)
    assert bowling.score() == 14
