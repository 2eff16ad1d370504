"""Tests of bowling.py, generated from what it does now. Check that it should."""

import pytest

# isort: split
from bowling import Bowling


def test_new_bowling_with_length_1():
    bowling = Bowling(1)
    assert bowling.length == 1
    assert bowling.frames == [[]]
    assert bowling.standing() == 10
    assert bowling.finished() is False
    assert bowling.score() == 0
    assert bowling.sheet() == ""


def test_new_bowling_when_length_out_of_range_raises_value_error():
    with pytest.raises(ValueError, match="^a game has 1 to 10 frames$"):
        Bowling(0)


def test_sheet_when_first_is_none_returns_x():
    bowling = Bowling()
    bowling.roll(10)
    assert bowling.sheet() == "X"
