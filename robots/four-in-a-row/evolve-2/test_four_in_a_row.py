"""Tests of four_in_a_row.py, generated from what it does now. Check that it should."""

from four_in_a_row import Board


def test_new_board_with_width_2():
    board = Board(2, 4)
    assert board.height == 4
    assert board.goal == 4
    assert board.columns == [[], []]
    assert board.moves == []
    assert board.winner is None
    assert board.turn() == "X"
    assert board.result() == "playing"


def test_drop_with_column_2_updates_columns():
    board = Board()
    board.drop(1)
    board.drop(0)
    board.drop(0)
    board.drop(2)
    board.undo()
    assert board.drop(2) == 0
    assert board.columns == [["O", "X"], ["X"], ["O"], [], [], [], []]
    assert board.moves == [1, 0, 0, 2]
    assert board.turn() == "X"


def test_hint_when_moves_length_mod_2_is_zero_returns_none():
    board = Board()
    assert board.hint() is None
    assert board.winner is None


def test_hint_after_drop_5_times_returns_3():
    board = Board()
    board.drop(1)
    board.drop(1)
    board.drop(0)
    board.drop(0)
    board.drop(2)
    assert board.hint() == 3
