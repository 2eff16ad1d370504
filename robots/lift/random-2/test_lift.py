"""Tests of lift.py, generated from what it does now. Check that it should."""

import pytest

# isort: split
from lift import DoorsClosed, Lift


def test_new_lift_when_top_less_than_1_raises_value_error():
    with pytest.raises(ValueError, match="^a lift needs two floors$"):
        Lift(0)


def test_call_when_floor_is_not_negative_returns_true():
    lift = Lift(2)
    assert lift.call(1) is True
    assert lift.requests == {1}


def test_call_with_alarm_returns_false():
    lift = Lift(1)
    lift.fire_alarm()
    assert lift.call(1) is False


def test_call_when_floor_is_negative_raises_value_error():
    lift = Lift(9)
    with pytest.raises(ValueError, match="^there is no floor -1$"):
        lift.call(-1)


def test_board_with_zero_kilos_returns_zero():
    lift = Lift(1)
    assert lift.board(0) == 0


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


def test_run_when_load_more_than_max_load_returns_empty_list():
    lift = Lift(9)
    lift.board(401)
    assert lift.run() == []
