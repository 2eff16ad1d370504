"""Tests of four_in_a_row.py, generated from what it does now. Check that it should."""

from four_in_a_row import Board


def test_new_board_with_height_12():
    board = Board(height=12)
    assert board.height == 12
    assert board.goal == 4
    assert board.columns == [[], [], [], [], [], [], []]
    assert board.moves == []
    assert board.winner is None
    assert board.turn() == "X"
    assert board.result() == "playing"


def test_undo_with_moves_updates_columns():
    board = Board()
    board.drop(0)
    assert board.undo() == 0
    assert board.columns == [[], [], [], [], [], [], []]
    assert board.moves == []
    assert board.turn() == "X"
    assert board.winner is None


def test_result_when_open_columns_returns_playing():
    board = Board()
    assert board.result() == "playing"
    assert board.goal == 4
    assert board.moves == []


def test_hint_after_drop_6_times_returns_none():
    board = Board()
    board.drop(4)
    board.drop(4)
    board.drop(4)
    board.drop(4)
    board.drop(4)
    board.drop(4)
    assert board.hint() is None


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


def test_hint_after_drop_6_times_returns_2():
    board = Board()
    board.drop(2)
    board.drop(0)
    board.drop(2)
    board.drop(4)
    board.drop(2)
    board.drop(0)
    assert board.hint() == 2
