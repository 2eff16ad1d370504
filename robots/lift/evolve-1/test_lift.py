"""Tests of lift.py, generated from what it does now. Check that it should."""

from lift import Direction, Lift


def test_new_lift_when_top_at_least_1():
    result = Lift(1)
    assert isinstance(result, Lift)
    assert result.top == 1
    assert result.floor == 0
    assert result.direction is Direction.IDLE
    assert result.doors_open is True
    assert result.load == 0
    assert result.alarm is False
    assert result.requests == set()


def test_call_with_zero_floor_returns_true():
    lift = Lift(15)
    assert lift.call(0) is True
    assert lift.requests == {0}


def test_call_after_run_3_times_returns_true():
    lift = Lift(144)
    lift.run()
    lift.run()
    lift.call(4)
    lift.run()
    assert lift.call(5) is True
    assert lift.requests == {5}
