"""Tests of lift.py, generated from what it does now. Check that it should."""

from lift import Direction, Lift


def test_call_with_floor_zero_returns_true():
    lift = Lift(346)
    lift.call(1)
    lift.board(7)
    lift.board(1)
    lift.run()
    assert lift.call(0) is True
    assert lift.requests == {0}
    assert lift.load == 8


def test_board_with_zero_kilos_returns_zero():
    lift = Lift(7)
    assert lift.board(0) == 0


def test_step_after_run_returns_idle():
    lift = Lift(15)
    lift.call(6)
    lift.call(1)
    lift.run()
    assert lift.step() == "idle"


def test_run_when_direction_is_up_returns_1_item():
    lift = Lift(9)
    lift.call(9)
    assert lift.run() == [9]
    assert lift.floor == 9
    assert lift.requests == set()
    assert lift.direction is Direction.IDLE
    assert lift.doors_open is True
    assert lift.alarm is False


def test_run_after_board_4_times_returns_empty_list():
    lift = Lift(1)
    lift.board(100)
    lift.board(100)
    lift.board(100)
    lift.board(100)
    assert lift.run() == []
