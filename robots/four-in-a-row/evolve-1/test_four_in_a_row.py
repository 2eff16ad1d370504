"""Tests of four_in_a_row.py, generated from what it does now. Check that it should."""

import pytest

# isort: split
from four_in_a_row import Board, IllegalMove


def test_drop_with_column_1_updates_columns():
    board = Board()
    board.drop(1)
    board.drop(1)
    board.drop(0)
    board.drop(0)
    board.undo()
    board.drop(1)
    assert board.drop(1) == 3
    assert board.columns == [["X"], ["X", "O", "O", "X"], [], [], [], [], []]
    assert board.moves == [1, 1, 0, 1, 1]
    assert board.turn() == "O"


def test_drop_when_column_out_of_range_raises_index_error():
    board = Board()
    with pytest.raises(IndexError, match="^there is no column 20$"):
        board.drop(20)


def test_drop_when_winner_is_not_none_raises_illegal_move():
    board = Board(goal=2)
    board.drop(5)
    board.drop(0)
    board.drop(4)
    with pytest.raises(IllegalMove, match="^X has won$"):
        board.drop(3)


def test_hint_when_winner_is_not_none_returns_none():
    board = Board(goal=2)
    board.drop(0)
    board.drop(5)
    board.drop(0)
    assert board.hint() is None
