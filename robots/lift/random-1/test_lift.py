"""Tests of lift.py, generated from what it does now. Check that it should."""

import pytest

# isort: split
from lift import Direction, DoorsClosed, Lift


def test_new_lift_with_top_1():
    lift = Lift(1)
    assert lift.top == 1
    assert lift.floor == 0
    assert lift.direction is Direction.IDLE
    assert lift.doors_open is True
    assert lift.load == 0
    assert lift.alarm is False
    assert lift.requests == set()


def test_new_lift_when_top_less_than_1_raises_value_error():
    with pytest.raises(ValueError, match="^a lift needs two floors$"):
        Lift(0)


def test_call_when_floor_is_not_negative_returns_true():
    lift = Lift(2)
    assert lift.call(1) is True
    assert lift.requests == {1}


def test_call_when_floor_in_requests_returns_false():
    lift = Lift(1)
    lift.call(1)
    assert lift.call(1) is False


def test_board_when_load_plus_kilos_is_negative_raises_value_error():
    lift = Lift(7)
    with pytest.raises(ValueError, match="^more got out than was in$"):
        lift.board(-1)


def test_board_without_doors_open_raises_doors_closed():
    lift = Lift(9)
    lift.call(9)
    lift.step()
    with pytest.raises(DoorsClosed, match="^wait for the doors$"):
        lift.board(9)


def test_step_after_board_returns_idle():
    lift = Lift(1)
    lift.board(400)
    assert lift.step() == "idle"
