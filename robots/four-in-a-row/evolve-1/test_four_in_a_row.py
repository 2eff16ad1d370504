"""Tests of four_in_a_row.py, generated from what it does now. Check that it should."""

from four_in_a_row import Board


def test_new_board_with_height_2():
    board = Board(height=2)
    assert board.height == 2
    assert board.goal == 4
    assert board.columns == [[], [], [], [], [], [], []]
    assert board.moves == []
    assert board.winner is None
    assert board.turn() == "X"
    assert board.result() == "playing"


def test_drop_when_wins_updates_columns():
    board = Board(goal=2)
    board.drop(2)
    board.drop(5)
    assert board.drop(1) == 0
    assert board.columns == [[], ["X"], ["X"], [], [], ["O"], []]
    assert board.moves == [2, 5, 1]
    assert board.winner == "X"
    assert board.turn() == "O"
    assert board.result() == "X wins"


def test_hint_when_winner_is_not_none_returns_none():
    board = Board(goal=2)
    board.drop(2)
    board.drop(5)
    board.drop(1)
    assert board.hint() is None
