"""Tests of lift.py, generated from what it does now. Check that it should."""

import pytest

# isort: split
from lift import Direction, DoorsClosed, Lift


def test_new_lift_when_top_less_than_1_raises_value_error():
    with pytest.raises(ValueError, match="^a lift needs two floors$"):
        Lift(0)


def test_call_when_floor_is_negative_raises_value_error():
    lift = Lift(1)
    with pytest.raises(ValueError, match="^there is no floor -1$"):
        lift.call(-1)


def test_board_with_kilos_15_updates_load():
    lift = Lift(8)
    lift.run()
    lift.run()
    lift.fire_alarm()
    lift.run()
    lift.run()
    assert lift.board(15) == 15
    assert lift.load == 15


def test_board_when_load_plus_kilos_is_negative_raises_value_error():
    lift = Lift(1)
    with pytest.raises(ValueError, match="^more got out than was in$"):
        lift.board(-1)


def test_board_without_doors_open_raises_doors_closed():
    lift = Lift(4)
    lift.call(4)
    lift.step()
    with pytest.raises(DoorsClosed, match="^wait for the doors$"):
        lift.board(1)


def test_step_after_call_2_times_returns_closing():
    lift = Lift(32)
    lift.call(31)
    lift.run()
    lift.run()
    lift.call(0)
    assert lift.step() == "closing"
    assert lift.doors_open is False


def test_run_when_load_more_than_max_load_returns_empty_list():
    lift = Lift(8)
    lift.board(401)
    assert lift.run() == []
    assert lift.load == 401


def test_run_after_fire_alarm_returns_1_item():
    lift = Lift(5)
    lift.call(1)
    lift.step()
    lift.step()
    lift.fire_alarm()
    assert lift.run() == [0]
    assert lift.floor == 0
    assert lift.direction is Direction.IDLE
    assert lift.doors_open is True
    assert lift.alarm is False
    assert lift.requests == set()
