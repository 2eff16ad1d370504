"""Tests of four_in_a_row.py, generated from what it does now. Check that it should."""

import pytest

# isort: split
from four_in_a_row import Board


def test_new_board_with_goal_7():
    board = Board(goal=7)
    assert board.height == 6
    assert board.goal == 7
    assert board.columns == [[], [], [], [], [], [], []]
    assert board.moves == []
    assert board.winner is None
    assert board.turn() == "X"
    assert board.result() == "playing"


def test_new_board_when_goal_less_than_2_raises_value_error():
    with pytest.raises(ValueError, match="^the goal does not fit on the board$"):
        Board(12, goal=0)


def test_cell_with_column_1_returns_x():
    board = Board()
    board.drop(1)
    board.drop(0)
    board.drop(1)
    assert board.cell(1, 1) == "X"


def test_hint_when_turn_is_x_returns_none():
    board = Board()
    board.drop(0)
    board.drop(1)
    assert board.hint() is None
    assert board.columns == [["X"], ["O"], [], [], [], [], []]


def test_hint_after_drop_2_times_returns_none():
    board = Board()
    board.drop(3)
    board.undo()
    board.drop(4)
    assert board.hint() is None
