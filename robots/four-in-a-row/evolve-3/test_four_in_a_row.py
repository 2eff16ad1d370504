"""Tests of four_in_a_row.py, generated from what it does now. Check that it should."""

import pytest

# isort: split
from four_in_a_row import Board, IllegalMove


def test_new_board_with_width_2():
    board = Board(2, 4)
    assert board.height == 4
    assert board.goal == 4
    assert board.columns == [[], []]
    assert board.moves == []
    assert board.winner is None
    assert board.turn() == "X"
    assert board.result() == "playing"


def test_new_board_with_height_12():
    board = Board(height=12)
    assert board.height == 12
    assert board.goal == 4
    assert board.columns == [[], [], [], [], [], [], []]
    assert board.moves == []
    assert board.winner is None
    assert board.turn() == "X"
    assert board.result() == "playing"


def test_new_board_when_height_out_of_range_raises_value_error():
    with pytest.raises(ValueError, match="^a side is 2 to 12 cells long$"):
        Board(height=1)


def test_new_board_when_goal_less_than_2_raises_value_error():
    with pytest.raises(ValueError, match="^the goal does not fit on the board$"):
        Board(goal=0)


def test_new_board_when_width_out_of_range_raises_value_error():
    with pytest.raises(ValueError, match="^a side is 2 to 12 cells long$"):
        Board(15)


def test_drop_when_winner_is_not_none_raises_illegal_move():
    board = Board(goal=2)
    board.drop(2)
    board.drop(5)
    board.drop(1)
    with pytest.raises(IllegalMove, match="^X has won$"):
        board.drop(1)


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


def test_drop_with_column_12_raises_index_error():
    board = Board()
    with pytest.raises(IndexError, match="^there is no column 12$"):
        board.drop(12)


def test_undo_with_moves_updates_columns():
    board = Board()
    board.drop(2)
    assert board.undo() == 2
    assert board.columns == [[], [], [], [], [], [], []]
    assert board.moves == []
    assert board.turn() == "X"
    assert board.winner is None


def test_undo_without_moves_raises_illegal_move():
    board = Board()
    with pytest.raises(IllegalMove, match="^nothing to take back$"):
        board.undo()


def test_result_when_winner_is_not_none_returns_x_wins():
    board = Board(goal=2)
    board.drop(2)
    board.drop(5)
    board.drop(1)
    board.undo()
    board.drop(1)
    assert board.result() == "X wins"


def test_result_after_drop_6_times_returns_playing():
    board = Board()
    board.drop(4)
    board.drop(4)
    board.drop(4)
    board.drop(4)
    board.drop(4)
    board.drop(4)
    assert board.result() == "playing"


def test_hint_after_drop_5_times_returns_3():
    board = Board()
    board.drop(1)
    board.drop(1)
    board.drop(0)
    board.drop(0)
    board.drop(2)
    assert board.hint() == 3


def test_hint_after_undo_returns_none():
    board = Board(goal=3)
    board.drop(6)
    board.drop(4)
    board.drop(3)
    board.undo()
    assert board.hint() is None
