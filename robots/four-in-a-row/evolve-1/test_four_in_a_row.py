"""Tests of four_in_a_row.py, generated from what it does now. Check that it should."""

import pytest

# isort: split
from four_in_a_row import Board, IllegalMove


def test_drop_when_column_out_of_range_raises_index_error():
    board = Board(2)
    with pytest.raises(IndexError, match="^there is no column 2$"):
        board.drop(2)


def test_drop_when_winner_is_not_none_raises_illegal_move():
    board = Board()
    board.drop(1)
    board.drop(4)
    board.drop(4)
    board.drop(1)
    board.undo()
    board.undo()
    board.drop(1)
    board.drop(0)
    board.drop(1)
    board.drop(2)
    board.drop(1)
    with pytest.raises(IllegalMove, match="^X has won$"):
        board.drop(1)


def test_undo_after_drop_4_times_updates_columns():
    board = Board()
    board.drop(0)
    board.drop(0)
    board.drop(0)
    board.drop(1)
    assert board.undo() == 1
    assert board.columns == [["X", "O", "X"], [], [], [], [], [], []]
    assert board.moves == [0, 0, 0]
    assert board.turn() == "O"


def test_hint_when_winner_is_not_none_returns_none():
    board = Board(goal=3)
    board.drop(3)
    board.drop(1)
    board.drop(3)
    board.drop(1)
    board.drop(3)
    assert board.hint() is None
