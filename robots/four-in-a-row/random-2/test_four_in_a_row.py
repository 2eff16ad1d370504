"""Tests of four_in_a_row.py, generated from what it does now. Check that it should."""

import pytest

# isort: split
from four_in_a_row import Board, IllegalMove


def test_new_board_when_height_out_of_range_raises_value_error():
    with pytest.raises(ValueError, match="^a side is 2 to 12 cells long$"):
        Board(height=0)


def test_turn_when_moves_length_mod_2_is_not_zero_returns_o():
    board = Board()
    board.drop(0)
    assert board.turn() == "O"


def test_drop_when_column_out_of_range_raises_index_error():
    board = Board()
    with pytest.raises(IndexError, match="^there is no column 14$"):
        board.drop(14)


def test_drop_when_row_is_height_raises_illegal_move():
    board = Board()
    board.drop(4)
    board.drop(4)
    board.drop(4)
    board.drop(4)
    board.drop(4)
    board.drop(4)
    with pytest.raises(IllegalMove, match="^the column is full$"):
        board.drop(4)
