"""Tests of four_in_a_row.py, generated from what it does now. Check that it should."""

import pytest

# isort: split
from four_in_a_row import Board, IllegalMove


def test_new_board_with_width_3():
    board = Board(3, goal=6)
    assert board.height == 6
    assert board.goal == 6
    assert board.columns == [[], [], []]
    assert board.moves == []
    assert board.winner is None
    assert board.turn() == "X"
    assert board.result() == "playing"


def test_new_board_when_height_out_of_range_raises_value_error():
    with pytest.raises(ValueError, match="^a side is 2 to 12 cells long$"):
        Board(height=0)


def test_new_board_when_goal_less_than_2_raises_value_error():
    with pytest.raises(ValueError, match="^the goal does not fit on the board$"):
        Board(12, 12, 1)


def test_drop_when_wins_updates_columns():
    board = Board(goal=2)
    board.drop(5)
    board.drop(0)
    assert board.drop(4) == 0
    assert board.columns == [["O"], [], [], [], ["X"], ["X"], []]
    assert board.moves == [5, 0, 4]
    assert board.winner == "X"
    assert board.turn() == "O"
    assert board.result() == "X wins"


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


def test_drop_when_row_is_height_raises_illegal_move():
    board = Board(height=3)
    board.drop(4)
    board.drop(4)
    board.drop(4)
    with pytest.raises(IllegalMove, match="^the column is full$"):
        board.drop(4)


def test_undo_without_moves_raises_illegal_move():
    board = Board()
    with pytest.raises(IllegalMove, match="^nothing to take back$"):
        board.undo()


def test_hint_after_drop_3_times_returns_none():
    board = Board(height=3)
    board.drop(4)
    board.drop(4)
    board.drop(4)
    assert board.hint() is None


def test_hint_after_drop_5_times_returns_1():
    board = Board(goal=2)
    board.drop(1)
    board.undo()
    board.drop(0)
    board.drop(4)
    board.drop(2)
    board.drop(0)
    assert board.hint() == 1
