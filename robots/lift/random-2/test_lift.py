"""Tests of lift.py, generated from what it does now. Check that it should."""

import pytest

# isort: split
from lift import DoorsClosed, Lift


def test_call_when_floor_in_requests_returns_false():
    lift = Lift(1)
    lift.call(1)
    assert lift.call(1) is False


def test_call_with_zero_floor_returns_true():
    lift = Lift(2)
    assert lift.call(0) is True
    assert lift.requests == {0}


def test_call_with_floor_2_returns_true():
    lift = Lift(2)
    lift.fire_alarm()
    lift.fire_alarm()
    lift.fire_alarm()
    lift.run()
    lift.fire_alarm()
    lift.run()
    assert lift.call(2) is True
    assert lift.requests == {2}


def test_board_when_not_doors_open_raises_doors_closed():
    lift = Lift(4)
    lift.call(3)
    lift.step()
    with pytest.raises(DoorsClosed, match="^wait for the doors$"):
        lift.board(5)


def test_fire_alarm_with_top_1_updates_alarm():
    lift = Lift(1)
    lift.fire_alarm()
    assert lift.alarm is True
    assert lift.requests == {0}
