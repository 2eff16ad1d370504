"""Tests of lift.py, generated from what it does now. Check that it should."""

import pytest

# isort: split
from lift import Lift


def test_new_lift_when_top_less_than_1_raises_value_error():
    with pytest.raises(ValueError, match="a lift needs two floors"):
        Lift(0)


def test_call_when_floor_in_requests_returns_false():
    lift = Lift(1)
    lift.call(1)
    assert lift.call(1) is False


def test_call_after_step_4_times_returns_true():
    lift = Lift(7)
    lift.fire_alarm()
    lift.step()
    lift.step()
    lift.step()
    lift.run()
    lift.step()
    assert lift.call(1) is True
    assert lift.requests == {1}


def test_board_with_zero_kilos_returns_zero():
    lift = Lift(1)
    assert lift.board(0) == 0


def test_board_when_load_plus_kilos_is_negative_raises_value_error():
    lift = Lift(11)
    with pytest.raises(ValueError, match="more got out than was in"):
        lift.board(-1)


def test_fire_alarm_updates_alarm():
    lift = Lift(1)
    lift.fire_alarm()
    assert lift.alarm is True
    assert lift.requests == {0}


def test_step_when_load_more_than_max_load_returns_overloaded():
    lift = Lift(2)
    lift.board(2)
    lift.board(399)
    assert lift.step() == "overloaded"
