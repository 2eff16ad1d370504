"""Tests of four_in_a_row.py, generated from what it does now. Check that it should."""

import pytest

# isort: split
from four_in_a_row import Board


def test_new_board_of_12():
    result = Board(height=12)
    assert isinstance(result, Board)
    assert result.height == 12
    assert result.goal == 4
    assert result.columns == [[], [], [], [], [], [], []]
    assert result.moves == []
    assert result.winner is None
    assert result.turn() == "X"
    assert result.result() == "playing"


def test_new_board_of_2():
    result = Board(goal=2)
    assert isinstance(result, Board)
    assert result.height == 6
    assert result.goal == 2
    assert result.columns == [[], [], [], [], [], [], []]
    assert result.moves == []
    assert result.winner is None
    assert result.turn() == "X"
    assert result.result() == "playing"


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


def test_new_board_with_width_2():
    result = Board(2)
    assert isinstance(result, Board)
    assert result.height == 6
    assert result.goal == 4
    assert result.columns == [[], []]
    assert result.moves == []
    assert result.winner is None
    assert result.turn() == "X"
    assert result.result() == "playing"


def test_new_board_when_width_out_of_range_raises_value_error():
    with pytest.raises(ValueError, match="a side is 2 to 12 cells long"):
        Board(1)


def test_new_board_when_height_out_of_range_raises_value_error():
    with pytest.raises(ValueError, match="a side is 2 to 12 cells long"):
        Board(height=0)


def test_new_board_when_goal_more_than_max_width_raises_value_error():
    with pytest.raises(ValueError, match="the goal does not fit on the board"):
        Board(goal=10)


def test_new_board_when_goal_less_than_2_raises_value_error():
    with pytest.raises(ValueError, match="the goal does not fit on the board"):
        Board(12, 2, 0)


def test_drop_with_zero_column_returns_1():
    board = Board()
    board.drop(0)
    assert board.drop(0) == 1
    assert board.columns == [["X", "O"], [], [], [], [], [], []]
    assert board.moves == [0, 0]
    assert board.turn() == "X"


def test_drop_when_column_out_of_range_raises_index_error():
    board = Board()
    with pytest.raises(IndexError, match="there is no column 10"):
        board.drop(10)


def test_drop_of_7_raises_index_error():
    board = Board()
    with pytest.raises(IndexError, match="there is no column 7"):
        board.drop(7)


def test_cell_of_10_and_1_returns_dot():
    board = Board()
    assert board.cell(10, 1) == "."


def test_result_when_discs_length_at_least_height_returns_playing():
    board = Board(height=2)
    board.drop(2)
    board.drop(2)
    assert board.result() == "playing"


def test_hint_after_drop_3_times_returns_3():
    board = Board(goal=3)
    board.drop(3)
    board.drop(4)
    board.drop(3)
    assert board.hint() == 3
