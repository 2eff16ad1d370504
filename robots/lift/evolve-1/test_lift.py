"""Tests of lift.py, generated from what it does now. Check that it should."""

import pytest

# isort: split
from lift import Direction, Lift


def test_new_lift_when_top_less_than_1_raises_value_error():
    with pytest.raises(ValueError, match="^a lift needs two floors$"):
        Lift(0)


def test_call_when_floor_more_than_top_raises_value_error():
    lift = Lift(1)
    with pytest.raises(ValueError, match="^there is no floor 14$"):
        lift.call(14)


def test_call_when_floor_is_negative_raises_value_error():
    lift = Lift(9)
    with pytest.raises(ValueError, match="^there is no floor -1$"):
        lift.call(-1)


def test_board_with_zero_kilos_returns_zero():
    lift = Lift(7)
    assert lift.board(0) == 0


def test_board_when_load_plus_kilos_is_negative_raises_value_error():
    lift = Lift(7)
    with pytest.raises(ValueError, match="^more got out than was in$"):
        lift.board(-1)


def test_fire_alarm_with_top_2_updates_alarm():
    lift = Lift(2)
    lift.fire_alarm()
    assert lift.alarm is True
    assert lift.requests == {0}


def test_step_with_doors_open_returns_closing():
    lift = Lift(2)
    lift.call(1)
    assert lift.step() == "closing"
    assert lift.doors_open is False


def test_step_after_step_returns_up():
    lift = Lift(1)
    lift.call(1)
    lift.step()
    assert lift.step() == "up"
    assert lift.floor == 1
    assert lift.direction is Direction.UP
