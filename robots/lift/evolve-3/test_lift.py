"""Tests of lift.py, generated from what it does now. Check that it should."""

import pytest

# isort: split
from lift import Direction, DoorsClosed, Lift


def test_new_lift_when_top_less_than_1_raises_value_error():
    with pytest.raises(ValueError, match="^a lift needs two floors$"):
        Lift(0)


def test_call_with_zero_floor_returns_false():
    lift = Lift(7)
    lift.fire_alarm()
    assert lift.call(0) is False


def test_call_when_floor_more_than_top_raises_value_error():
    lift = Lift(1)
    with pytest.raises(ValueError, match="^there is no floor 14$"):
        lift.call(14)


def test_board_with_zero_kilos_returns_zero():
    lift = Lift(7)
    assert lift.board(0) == 0


def test_board_when_load_plus_kilos_is_negative_raises_value_error():
    lift = Lift(7)
    with pytest.raises(ValueError, match="^more got out than was in$"):
        lift.board(-1)


def test_board_without_doors_open_raises_doors_closed():
    lift = Lift(2)
    lift.call(1)
    lift.step()
    with pytest.raises(DoorsClosed, match="^wait for the doors$"):
        lift.board(3)


def test_run_when_direction_is_up_returns_1_item():
    lift = Lift(9)
    lift.call(9)
    assert lift.run() == [9]
    assert lift.floor == 9
    assert lift.requests == set()
    assert lift.direction is Direction.IDLE
    assert lift.doors_open is True
    assert lift.alarm is False


def test_run_after_call_2_times_returns_2_items():
    lift = Lift(2)
    lift.call(1)
    lift.step()
    lift.step()
    lift.call(0)
    assert lift.run() == [1, 0]
    assert lift.floor == 0
    assert lift.direction is Direction.IDLE
    assert lift.doors_open is True
    assert lift.requests == set()


def test_run_after_step_returns_1_item():
    lift = Lift(1)
    lift.board(1)
    lift.board(1)
    lift.call(1)
    lift.call(1)
    lift.step()
    assert lift.run() == [1]
    assert lift.floor == 1
    assert lift.doors_open is True
    assert lift.requests == set()
