"""Tests of four_in_a_row.py, generated from what it does now. Check that it should."""

import pytest

# isort: split
from four_in_a_row import Board, IllegalMove


def test_new_board_when_height_out_of_range_raises_value_error():
    with pytest.raises(ValueError, match="^a side is 2 to 12 cells long$"):
        Board(height=0)


def test_new_board_when_goal_less_than_2_raises_value_error():
    with pytest.raises(ValueError, match="^the goal does not fit on the board$"):
        Board(12, 12, 1)


def test_undo_without_moves_raises_illegal_move():
    board = Board()
    with pytest.raises(IllegalMove, match="^nothing to take back$"):
        board.undo()


def test_hint_after_drop_3_times_returns_2():
    board = Board(goal=2)
    board.drop(3)
    board.drop(3)
    board.drop(0)
    assert board.hint() == 2


def test_hint_when_discs_length_less_than_height_returns_none():
    board = Board()
    board.drop(1)
    board.undo()
    board.drop(6)
    board.undo()
    board.drop(5)
    assert board.hint() is None
