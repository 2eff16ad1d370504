"""Tests of lift.py, generated from what it does now. Check that it should."""

import pytest

# isort: split
from lift import DoorsClosed, Lift


def test_new_lift_when_top_less_than_1_raises_value_error():
    with pytest.raises(ValueError, match="a lift needs two floors"):
        Lift(0)


def test_call_when_floor_in_requests_returns_false():
    lift = Lift(1)
    lift.call(1)
    assert lift.call(1) is False


def test_call_when_floor_is_negative_raises_value_error():
    lift = Lift(15)
    with pytest.raises(ValueError, match="there is no floor -1"):
        lift.call(-1)


def test_board_with_zero_kilos_returns_zero():
    lift = Lift(1)
    assert lift.board(0) == 0


def test_board_after_fire_alarm_2_times_returns_13():
    lift = Lift(22)
    lift.call(10)
    lift.call(2)
    lift.run()
    lift.fire_alarm()
    lift.fire_alarm()
    assert lift.board(13) == 13
    assert lift.load == 13


def test_board_when_load_plus_kilos_is_negative_raises_value_error():
    lift = Lift(1)
    with pytest.raises(ValueError, match="more got out than was in"):
        lift.board(-1)


def test_board_without_doors_open_raises_doors_closed():
    lift = Lift(15)
    lift.call(1)
    lift.run()
    lift.call(0)
    lift.step()
    with pytest.raises(DoorsClosed, match="wait for the doors"):
        lift.board(6)


def test_run_when_direction_is_not_up_returns_2_items():
    lift = Lift(15)
    lift.call(1)
    lift.run()
    lift.call(0)
    lift.call(10)
    assert lift.run() == [0, 10]
    assert lift.floor == 10
    assert lift.requests == set()
