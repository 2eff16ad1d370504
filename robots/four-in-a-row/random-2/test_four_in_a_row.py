"""Tests of four_in_a_row.py, generated from what it does now. Check that it should."""

import pytest

# isort: split
from four_in_a_row import Board


def test_new_board_when_height_out_of_range_raises_value_error():
    with pytest.raises(ValueError, match="^a side is 2 to 12 cells long$"):
        Board(height=1)


def test_undo_with_moves_updates_columns():
    board = Board()
    board.drop(0)
    assert board.undo() == 0
    assert board.columns == [[], [], [], [], [], [], []]
    assert board.moves == []
    assert board.turn() == "X"
