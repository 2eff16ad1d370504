"""Tests of four_in_a_row.py, generated from what it does now. Check that it should."""

from four_in_a_row import Board


def test_hint_when_column_in_range_returns_none():
    board = Board()
    assert board.hint() is None
    assert board.height == 6
    assert board.goal == 4
