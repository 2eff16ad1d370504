"""Tests of bowling.py, generated from what it does now. Check that it should."""

from bowling import Bowling


def test_roll_when_frames_length_at_least_length_updates_frames():
    bowling = Bowling(1)
    bowling.roll(1)
    assert bowling.frames == [[1]]
    assert bowling.standing() == 9
    assert bowling.score() == 1
    assert bowling.sheet() == "1"


def test_roll_with_pins_zero_updates_frames():
    bowling = Bowling(3)
    bowling.roll(0)
    bowling.roll(0)
    bowling.roll(0)
    bowling.roll(0)
    bowling.roll(0)
    bowling.roll(0)
    assert bowling.frames == [[0, 0], [0, 0], [0, 0]]
    assert bowling.finished() is True
    assert bowling.sheet() == "-- -- --"


def test_finished_when_sum_last_item_at_least_10_returns_false():
    bowling = Bowling(1)
    bowling.roll(10)
    assert bowling.finished() is False
    assert bowling.frames == [[10]]


def test_score_after_roll_4_times_returns_90():
    bowling = Bowling()
    bowling.roll(10)
    bowling.roll(10)
    bowling.roll(10)
    bowling.roll(10)
    assert bowling.score() == 90


def test_sheet_after_roll_6_times_returns_text():
    bowling = Bowling()
    bowling.roll(0)
    bowling.roll(0)
    bowling.roll(5)
    bowling.roll(5)
    bowling.roll(10)
    bowling.roll(7)
    assert bowling.sheet() == "-- 5/ X 7"
