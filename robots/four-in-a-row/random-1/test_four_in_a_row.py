"""Tests of four_in_a_row.py, generated from what it does now. Check that it should."""

import pytest

# isort: split
from four_in_a_row import Board


def test_new_board_when_goal_more_than_max_width_raises_value_error():
    with pytest.raises(ValueError, match="^the goal does not fit on the board$"):
        Board(goal=8)


def test_hint_when_moves_length_mod_2_is_zero_returns_none():
    board = Board()
    assert board.hint() is None
