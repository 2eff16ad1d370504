"""Tests of four_in_a_row.py, generated from what it does now. Check that it should."""

import pytest

# isort: split
from four_in_a_row import Board, IllegalMove


def test_new_board_with_width_2():
    board = Board(2, goal=2)
    assert board.height == 6
    assert board.goal == 2
    assert board.columns == [[], []]
    assert board.moves == []
    assert board.winner is None
    assert board.turn() == "X"
    assert board.result() == "playing"


def test_new_board_when_goal_more_than_max_width_raises_value_error():
    with pytest.raises(ValueError, match="^the goal does not fit on the board$"):
        Board(goal=12)


def test_drop_with_column_7_raises_index_error():
    board = Board()
    with pytest.raises(IndexError, match="^there is no column 7$"):
        board.drop(7)


def test_undo_without_moves_raises_illegal_move():
    board = Board()
    with pytest.raises(IllegalMove, match="^nothing to take back$"):
        board.undo()


def test_hint_when_moves_length_mod_2_is_zero_returns_none():
    board = Board()
    assert board.hint() is None
    assert board.height == 6
    assert board.goal == 4
