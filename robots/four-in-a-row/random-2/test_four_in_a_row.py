"""Tests of four_in_a_row.py, generated from what it does now. Check that it should."""

import pytest

# isort: split
from four_in_a_row import Board, IllegalMove


def test_new_board_when_width_out_of_range_raises_value_error():
    with pytest.raises(ValueError, match="^a side is 2 to 12 cells long$"):
        Board(0)


def test_drop_when_column_in_range_updates_columns():
    board = Board()
    assert board.drop(5) == 0
    assert board.columns == [[], [], [], [], [], ["X"], []]
    assert board.moves == [5]
    assert board.turn() == "O"


def test_drop_when_row_is_height_raises_illegal_move():
    board = Board()
    board.drop(0)
    board.drop(0)
    board.drop(0)
    board.drop(0)
    board.drop(0)
    board.drop(0)
    with pytest.raises(IllegalMove, match="^the column is full$"):
        board.drop(0)


def test_drop_with_column_12_raises_index_error():
    board = Board()
    with pytest.raises(IndexError, match="^there is no column 12$"):
        board.drop(12)
