"""Tests of bowling.py, generated from what it does now. Check that it should."""

import pytest

# isort: split
from bowling import Bowling


def test_new_bowling_when_length_out_of_range_raises_value_error():
    with pytest.raises(ValueError, match="^a game has 1 to 10 frames$"):
        Bowling(0)


def test_roll_when_pins_more_than_standing_raises_value_error():
    bowling = Bowling()
    with pytest.raises(ValueError, match="^10 pins are standing$"):
        bowling.roll(18)


def test_sheet_when_first_plus_pins_is_10_returns_text():
    bowling = Bowling()
    bowling.roll(5)
    bowling.roll(5)
    assert bowling.sheet() == "5/"


def test_sheet_when_first_plus_pins_is_not_10_returns_text():
    bowling = Bowling()
    bowling.roll(7)
    bowling.roll(0)
    assert bowling.sheet() == "7-"
