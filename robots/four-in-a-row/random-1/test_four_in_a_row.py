"""Tests of four_in_a_row.py, generated from what it does now. Check that it should."""

from four_in_a_row import Board


def test_hint_when_moves_length_mod_2_is_zero_returns_none():
    board = Board()
    assert board.hint() is None
