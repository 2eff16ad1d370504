import pytest
from four_in_a_row import Board, IllegalMove


def played(moves, *size):
    board = Board(*size)
    for column in moves:
        board.drop(int(column))
    return board


@pytest.mark.parametrize("size", [(1, 6), (13, 6), (7, 1), (7, 13), (7, 6, 1), (7, 6, 8)])
def test_impossible_boards_are_refused(size):
    with pytest.raises(ValueError):
        Board(*size)


@pytest.mark.parametrize("side", [2, 12])
def test_the_smallest_and_the_largest_board(side):
    assert Board(side, side, side).result() == "playing"


def test_discs_stack_and_turns_alternate():
    board = Board()
    assert [board.drop(3), board.drop(3)] == [0, 1]
    assert [board.cell(3, row) for row in (-1, 0, 1, 2)] == [".", "X", "O", "."]
    assert board.cell(9, 0) == "."


@pytest.mark.parametrize("column", [-1, 7, 8])
def test_a_column_must_exist(column):
    with pytest.raises(IndexError):
        Board().drop(column)


def test_a_full_column_takes_no_more():
    with pytest.raises(IllegalMove, match="full"):
        played("0000000")


@pytest.mark.parametrize("moves", ["0011223", "0101010", "01122323353", "65544343313", "001133442"])
def test_a_line_in_any_direction_wins(moves):
    assert played(moves[:-1]).result() == "playing"
    board = played(moves)
    assert (board.result(), board.hint()) == ("X wins", None)
    with pytest.raises(IllegalMove, match="won"):
        board.drop(6)


def test_a_full_board_without_a_line_is_a_draw():
    assert played("012012", 3, 2, 3).result() == "draw"


def test_undo_takes_back_even_a_win():
    board = played("0101010")
    assert board.undo() == 0
    assert (board.result(), board.turn()) == ("playing", "X")
    with pytest.raises(IllegalMove):
        Board().undo()


@pytest.mark.parametrize(("moves", "column"), [("", None), ("01010", 0), ("101010", 1), ("0101016", 1)])
def test_a_hint_prefers_winning_to_blocking(moves, column):
    assert played(moves).hint() == column
