"""Tests of lift.py, generated from what it does now. Check that it should."""

import pytest

# isort: split
from lift import Direction, DoorsClosed, Lift


def test_new_lift_when_top_less_than_1_raises_value_error():
    with pytest.raises(ValueError, match="^a lift needs two floors$"):
        Lift(0)


def test_call_with_floor_1_returns_true():
    lift = Lift(4)
    lift.fire_alarm()
    lift.run()
    assert lift.call(1) is True
    assert lift.requests == {1}
    assert lift.direction is Direction.IDLE
    assert lift.doors_open is True
    assert lift.alarm is False


def test_call_when_floor_more_than_top_raises_value_error():
    lift = Lift(1)
    with pytest.raises(ValueError, match="^there is no floor 2$"):
        lift.call(2)


def test_board_when_load_plus_kilos_is_negative_raises_value_error():
    lift = Lift(1)
    with pytest.raises(ValueError, match="^more got out than was in$"):
        lift.board(-1)


def test_board_without_doors_open_raises_doors_closed():
    lift = Lift(1)
    lift.call(1)
    lift.step()
    with pytest.raises(DoorsClosed, match="^wait for the doors$"):
        lift.board(2)


def test_run_when_load_more_than_max_load_returns_empty_list():
    lift = Lift(1)
    lift.board(401)
    assert lift.run() == []
    assert lift.load == 401


def test_run_after_call_3_times_returns_2_items():
    lift = Lift(2)
    lift.call(1)
    lift.run()
    lift.call(2)
    lift.call(0)
    assert lift.run() == [0, 2]
    assert lift.floor == 2
    assert lift.requests == set()
