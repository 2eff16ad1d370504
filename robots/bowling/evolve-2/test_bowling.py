"""Tests of bowling.py, generated from what it does now. Check that it should."""

from bowling import Bowling


def test_roll_when_frames_length_less_than_length_updates_frames():
    bowling = Bowling()
    bowling.roll(4)
    assert bowling.frames == [[4]]
    assert bowling.standing() == 6
    assert bowling.score() == 4
    assert bowling.sheet() == "4"


def test_finished_after_roll_3_times_returns_true():
    bowling = Bowling(1)
    bowling.roll(1)
    bowling.roll(9)
    bowling.roll(0)
    assert bowling.finished() is True


def test_score_after_roll_2_times_returns_30():
    bowling = Bowling()
    bowling.roll(10)
    bowling.roll(10)
    assert bowling.score() == 30


def test_sheet_with_frame_returns_x_7():
    bowling = Bowling()
    bowling.roll(10)
    bowling.roll(7)
    assert bowling.sheet() == "X 7"


def test_sheet_when_first_plus_pins_is_not_10_returns_text():
    bowling = Bowling()
    bowling.roll(0)
    bowling.roll(0)
    assert bowling.sheet() == "--"


def test_sheet_after_roll_6_times_returns_32_32_53():
    bowling = Bowling(3)
    bowling.roll(3)
    bowling.roll(2)
    bowling.roll(3)
    bowling.roll(2)
    bowling.roll(5)
    bowling.roll(3)
    assert bowling.sheet() == "32 32 53"
