"""Tests of bowling.py, generated from what it does now. Check that it should."""

from bowling import Bowling


def test_roll_with_zero_pins_updates_frames():
    bowling = Bowling()
    bowling.roll(0)
    assert bowling.frames == [[0]]
    assert bowling.sheet() == "-"


def test_sheet_when_pins_is_10_returns_x():
    bowling = Bowling()
    bowling.roll(10)
    assert bowling.sheet() == "X"
