"""Tests of four_in_a_row.py, generated from what it does now. Check that it should."""

import pytest

# isort: split
from four_in_a_row import Board, IllegalMove


def test_new_board_of_12():
    result = Board(height=12)
    assert isinstance(result, Board)
    assert result.height == 12
    assert result.goal == 4
    assert result.columns == [[], [], [], [], [], [], []]
    assert result.moves == []
    assert result.winner is None
    assert result.turn() == "X"
    assert result.result() == "playing"


def test_new_board_when_width_out_of_range_raises_value_error():
    with pytest.raises(ValueError, match="a side is 2 to 12 cells long"):
        Board(1)


def test_new_board_when_goal_less_than_2_raises_value_error():
    with pytest.raises(ValueError, match="the goal does not fit on the board"):
        Board(12, 2, 0)


def test_drop_of_7_raises_index_error():
    board = Board()
    with pytest.raises(IndexError, match="there is no column 7"):
        board.drop(7)


def test_undo_without_moves_raises_illegal_move():
    board = Board()
    with pytest.raises(IllegalMove, match="nothing to take back"):
        board.undo()


def test_cell_of_10_and_1_returns_dot():
    board = Board()
    assert board.cell(10, 1) == "."
