"""Tests of lift.py, generated from what it does now. Check that it should."""

from lift import Direction, Lift


def test_call_with_zero_floor_returns_true():
    lift = Lift(1)
    assert lift.call(0) is True
    assert lift.requests == {0}


def test_call_with_floor_1_returns_true():
    lift = Lift(2)
    lift.call(2)
    lift.board(9)
    lift.run()
    lift.board(9)
    assert lift.call(1) is True
    assert lift.requests == {1}
    assert lift.direction is Direction.IDLE
    assert lift.load == 18
    assert lift.alarm is False


def test_board_with_zero_kilos_returns_zero():
    lift = Lift(1)
    assert lift.board(0) == 0


def test_run_after_board_returns_empty_list():
    lift = Lift(8)
    lift.board(400)
    assert lift.run() == []
