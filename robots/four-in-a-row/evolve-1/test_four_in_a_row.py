"""Tests of four_in_a_row.py, generated from what it does now. Check that it should."""

import pytest

# isort: split
from four_in_a_row import Board


def test_new_board_when_goal_more_than_max_width_raises_value_error():
    with pytest.raises(ValueError, match="the goal does not fit on the board"):
        Board(goal=10)


def test_new_board_when_goal_less_than_2_raises_value_error():
    with pytest.raises(ValueError, match="the goal does not fit on the board"):
        Board(12, 2, 0)


def test_turn_after_drop_3_times_returns_o():
    board = Board(goal=2)
    board.drop(0)
    board.drop(1)
    board.drop(0)
    assert board.turn() == "O"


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


def test_hint_when_winner_is_not_none_returns_none():
    board = Board(goal=2)
    board.drop(1)
    board.drop(1)
    board.drop(0)
    assert board.hint() is None
