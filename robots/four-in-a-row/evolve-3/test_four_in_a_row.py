"""Tests of four_in_a_row.py, generated from what it does now. Check that it should."""

import pytest

# isort: split
from four_in_a_row import Board, IllegalMove


def test_new_board_with_height_12():
    board = Board(height=12)
    assert board.height == 12
    assert board.goal == 4
    assert board.columns == [[], [], [], [], [], [], []]
    assert board.moves == []
    assert board.winner is None
    assert board.turn() == "X"
    assert board.result() == "playing"


def test_new_board_with_goal_2():
    board = Board(goal=2)
    assert board.height == 6
    assert board.goal == 2
    assert board.columns == [[], [], [], [], [], [], []]
    assert board.moves == []
    assert board.winner is None
    assert board.turn() == "X"
    assert board.result() == "playing"


def test_new_board_when_width_out_of_range_raises_value_error():
    with pytest.raises(ValueError, match="^a side is 2 to 12 cells long$"):
        Board(0)


def test_new_board_when_goal_more_than_max_width_raises_value_error():
    with pytest.raises(ValueError, match="^the goal does not fit on the board$"):
        Board(goal=10)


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


def test_drop_when_row_is_height_raises_illegal_move():
    board = Board(height=2)
    board.drop(0)
    board.drop(0)
    with pytest.raises(IllegalMove, match="^the column is full$"):
        board.drop(0)


def test_drop_when_winner_is_not_none_raises_illegal_move():
    board = Board()
    board.drop(2)
    board.drop(0)
    board.drop(2)
    board.drop(4)
    board.drop(2)
    board.drop(0)
    board.drop(2)
    with pytest.raises(IllegalMove, match="^X has won$"):
        board.drop(0)


def test_drop_when_there_is_no_column_raises_index_error():
    board = Board()
    with pytest.raises(IndexError, match="^there is no column 7$"):
        board.drop(7)


def test_undo_without_moves_raises_illegal_move():
    board = Board()
    with pytest.raises(IllegalMove, match="^nothing to take back$"):
        board.undo()


def test_cell_with_column_13_returns_dot():
    board = Board()
    assert board.cell(13, 10) == "."


def test_hint_after_drop_7_times_returns_3():
    board = Board()
    board.drop(2)
    board.drop(2)
    board.drop(0)
    board.drop(6)
    board.drop(4)
    board.drop(4)
    board.drop(1)
    assert board.hint() == 3


def test_hint_after_drop_5_times_returns_none():
    board = Board()
    board.drop(0)
    board.drop(0)
    board.drop(1)
    board.undo()
    board.drop(0)
    board.drop(1)
    assert board.hint() is None
