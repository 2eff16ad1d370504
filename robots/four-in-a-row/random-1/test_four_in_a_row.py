"""Tests of four_in_a_row.py, generated from what it does now. Check that it should."""

import pytest

# isort: split
from four_in_a_row import Board


def test_new_board_when_goal_less_than_2_raises_value_error():
    with pytest.raises(ValueError, match="^the goal does not fit on the board$"):
        Board(12, goal=1)


def test_cell_with_column_10_returns_dot():
    board = Board()
    assert board.cell(10, 1) == "."


def test_hint_when_moves_length_mod_2_is_zero_returns_none():
    board = Board()
    assert board.hint() is None
    assert board.height == 6
    assert board.goal == 4
