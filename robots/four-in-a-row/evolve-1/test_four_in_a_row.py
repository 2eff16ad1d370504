"""Tests of four_in_a_row.py, generated from what it does now. Check that it should."""

import pytest

# isort: split
from four_in_a_row import Board


def test_turn_after_drop_4_times_returns_o():
    board = Board()
    board.drop(1)
    board.drop(4)
    board.undo()
    board.drop(0)
    board.drop(0)
    assert board.turn() == "O"


def test_drop_when_wins_updates_columns():
    board = Board()
    board.drop(2)
    board.drop(0)
    board.drop(2)
    board.drop(4)
    board.drop(2)
    board.drop(0)
    assert board.drop(2) == 3
    assert board.columns == [["O", "O"], [], ["X", "X", "X", "X"], [], ["O"], [], []]
    assert board.moves == [2, 0, 2, 4, 2, 0, 2]
    assert board.winner == "X"
    assert board.turn() == "O"
    assert board.result() == "X wins"


def test_drop_when_column_out_of_range_raises_index_error():
    board = Board()
    with pytest.raises(IndexError, match="^there is no column 14$"):
        board.drop(14)


def test_drop_when_there_is_no_column_raises_index_error():
    board = Board()
    with pytest.raises(IndexError, match="^there is no column 7$"):
        board.drop(7)
