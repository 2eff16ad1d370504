"""Tests of lift.py, generated from what it does now. Check that it should."""

import pytest

# isort: split
from lift import DoorsClosed, Lift


def test_new_lift_when_top_less_than_1_raises_value_error():
    with pytest.raises(ValueError, match="^a lift needs two floors$"):
        Lift(0)


def test_call_with_alarm_returns_false():
    lift = Lift(6)
    lift.fire_alarm()
    assert lift.call(1) is False


def test_call_when_floor_is_negative_raises_value_error():
    lift = Lift(1)
    with pytest.raises(ValueError, match="^there is no floor -1$"):
        lift.call(-1)


def test_board_when_load_plus_kilos_is_negative_raises_value_error():
    lift = Lift(1)
    with pytest.raises(ValueError, match="^more got out than was in$"):
        lift.board(-1)


def test_board_when_not_doors_open_raises_doors_closed():
    lift = Lift(1)
    lift.call(1)
    lift.step()
    with pytest.raises(DoorsClosed, match="^wait for the doors$"):
        lift.board(1)


def test_run_when_direction_is_not_up_returns_1_item():
    lift = Lift(2)
    lift.call(2)
    lift.run()
    lift.call(0)
    assert lift.run() == [0]
    assert lift.floor == 0
    assert lift.requests == set()
    assert lift.doors_open is True
    assert lift.alarm is False


def test_run_after_board_returns_empty_list():
    lift = Lift(2)
    lift.board(400)
    assert lift.run() == []
