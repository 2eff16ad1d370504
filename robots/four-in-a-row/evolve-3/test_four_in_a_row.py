"""Tests of four_in_a_row.py, generated from what it does now. Check that it should."""

import pytest

# isort: split
from four_in_a_row import Board, IllegalMove


def test_new_board_of_3_and_6():
    result = Board(3, goal=6)
    assert isinstance(result, Board)
    assert result.height == 6
    assert result.goal == 6
    assert result.columns == [[], [], []]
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


def test_drop_when_wins_returns_zero():
    board = Board(goal=2)
    board.drop(2)
    board.drop(2)
    assert board.drop(3) == 0
    assert board.columns == [[], [], ["X", "O"], ["X"], [], [], []]
    assert board.moves == [2, 2, 3]
    assert board.winner == "X"
    assert board.turn() == "O"
    assert board.result() == "X wins"


def test_drop_when_column_out_of_range_raises_index_error():
    board = Board()
    with pytest.raises(IndexError, match="there is no column 10"):
        board.drop(10)


def test_drop_when_row_is_height_raises_illegal_move():
    board = Board(height=2)
    board.drop(2)
    board.drop(2)
    with pytest.raises(IllegalMove, match="the column is full"):
        board.drop(2)


def test_drop_when_winner_is_not_none_raises_illegal_move():
    board = Board(goal=2)
    board.drop(0)
    board.drop(2)
    board.drop(0)
    with pytest.raises(IllegalMove, match="X has won"):
        board.drop(0)


def test_undo_after_drop_4_times_returns_1():
    board = Board(goal=2)
    board.drop(2)
    board.drop(0)
    board.drop(0)
    board.undo()
    board.drop(1)
    assert board.undo() == 1
    assert board.columns == [["O"], [], ["X"], [], [], [], []]
    assert board.moves == [2, 0]
    assert board.winner is None
    assert board.turn() == "X"
    assert board.result() == "playing"
    assert board.hint() == 1


def test_undo_without_moves_raises_illegal_move():
    board = Board()
    with pytest.raises(IllegalMove, match="nothing to take back"):
        board.undo()


def test_result_when_discs_length_at_least_height_returns_playing():
    board = Board(height=2)
    board.drop(2)
    board.drop(2)
    assert board.result() == "playing"


def test_hint_when_wins_returns_zero():
    board = Board(goal=2)
    board.result()
    board.drop(1)
    assert board.hint() == 0


def test_hint_after_drop_3_times_returns_none():
    board = Board(height=12)
    board.drop(1)
    board.undo()
    board.drop(6)
    board.undo()
    board.drop(6)
    assert board.hint() is None
