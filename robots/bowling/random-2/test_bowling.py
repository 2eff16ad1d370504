"""Tests of bowling.py, generated from what it does now. Check that it should."""

from bowling import Bowling


def test_roll_with_zero_pins_updates_frames():
    bowling = Bowling()
    bowling.roll(0)
    assert bowling.frames == [[0]]
    assert bowling.sheet() == "-"


def test_sheet_after_roll_3_times_returns_11_1():
    bowling = Bowling(2)
    bowling.roll(1)
    bowling.roll(1)
    bowling.roll(1)
    assert bowling.sheet() == "11 1"
