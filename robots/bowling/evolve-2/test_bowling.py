"""Tests of bowling.py, generated from what it does now. Check that it should."""

from bowling import Bowling


def test_roll_with_zero_pins_updates_frames():
    bowling = Bowling()
    bowling.roll(0)
    assert bowling.frames == [[0]]
    assert bowling.sheet() == "-"


def test_roll_after_roll_2_times_updates_frames():
    bowling = Bowling(1)
    bowling.roll(10)
    bowling.roll(1)
    bowling.roll(4)
    assert bowling.frames == [[10, 1, 4]]
    assert bowling.standing() == 5
    assert bowling.finished() is True
    assert bowling.score() == 15
    assert bowling.sheet() == "X14"


def test_score_after_roll_5_times_returns_21():
    bowling = Bowling(3)
    bowling.roll(4)
    bowling.roll(2)
    bowling.roll(4)
    bowling.roll(3)
    bowling.roll(8)
    assert bowling.score() == 21


def test_sheet_when_pins_is_10_returns_x():
    bowling = Bowling()
    bowling.roll(10)
    assert bowling.sheet() == "X"


def test_sheet_after_roll_5_times_returns_text():
    bowling = Bowling(2)
    bowling.roll(3)
    bowling.roll(5)
    bowling.roll(6)
    bowling.roll(4)
    bowling.roll(0)
    assert bowling.sheet() == "35 6/-"
