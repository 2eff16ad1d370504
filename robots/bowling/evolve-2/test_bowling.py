"""Tests of bowling.py, generated from what it does now. Check that it should."""

from bowling import Bowling


def test_new_bowling_with_length_1():
    bowling = Bowling(1)
    assert bowling.length == 1
    assert bowling.frames == [[]]
    assert bowling.standing() == 10
    assert bowling.finished() is False
    assert bowling.score() == 0
    assert bowling.sheet() == ""


def test_roll_when_pins_is_zero_updates_frames():
    bowling = Bowling(1)
    bowling.roll(10)
    bowling.roll(9)
    assert bowling.frames == [[10, 9]]
    assert bowling.standing() == 1
    assert bowling.score() == 19
    assert bowling.sheet() == "X9"


def test_finished_after_roll_3_times_returns_true():
    bowling = Bowling(1)
    bowling.roll(1)
    bowling.roll(9)
    bowling.roll(2)
    assert bowling.finished() is True


def test_score_when_sum_frame_is_not_10_returns_9():
    bowling = Bowling()
    bowling.roll(9)
    bowling.roll(0)
    assert bowling.score() == 9


def test_sheet_when_pins_is_10_returns_x():
    bowling = Bowling()
    bowling.roll(10)
    assert bowling.sheet() == "X"


def test_sheet_when_first_plus_pins_is_not_10_returns_text():
    bowling = Bowling()
    bowling.roll(0)
    bowling.roll(0)
    assert bowling.sheet() == "--"


def test_sheet_when_first_plus_pins_is_10_returns_text():
    bowling = Bowling()
    bowling.roll(3)
    bowling.roll(7)
    assert bowling.sheet() == "3/"
