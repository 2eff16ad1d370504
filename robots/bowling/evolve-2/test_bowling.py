"""Tests of bowling.py, generated from what it does now. Check that it should."""

from bowling import Bowling


def test_roll_with_pins_zero_updates_frames():
    bowling = Bowling(1)
    bowling.roll(10)
    bowling.roll(10)
    bowling.roll(0)
    assert bowling.frames == [[10, 10, 0]]
    assert bowling.finished() is True
    assert bowling.sheet() == "XX-"


def test_score_after_roll_4_times_returns_87():
    bowling = Bowling()
    bowling.roll(10)
    bowling.roll(10)
    bowling.roll(10)
    bowling.roll(9)
    assert bowling.score() == 87


def test_sheet_after_roll_3_times_returns_text():
    bowling = Bowling(1)
    bowling.roll(0)
    bowling.roll(10)
    bowling.roll(10)
    assert bowling.sheet() == "-/X"
