"""Tests of lift.py, generated from what it does now. Check that it should."""

import pytest

# isort: split
from lift import Direction, Lift


def test_call_when_floor_in_requests_returns_false():
    lift = Lift(12)
    lift.call(4)
    assert lift.call(4) is False


def test_call_with_zero_floor_returns_true():
    lift = Lift(1)
    assert lift.call(0) is True
    assert lift.requests == {0}


def test_call_when_floor_is_negative_raises_value_error():
    lift = Lift(1)
    with pytest.raises(ValueError, match="^there is no floor -1$"):
        lift.call(-1)


def test_call_when_floor_more_than_top_raises_value_error():
    lift = Lift(1)
    with pytest.raises(ValueError, match="^there is no floor 2$"):
        lift.call(2)


def test_step_after_step_returns_up():
    lift = Lift(8)
    lift.call(1)
    lift.step()
    assert lift.step() == "up"
    assert lift.floor == 1
    assert lift.direction is Direction.UP


def test_run_when_load_more_than_max_load_returns_empty_list():
    lift = Lift(8)
    lift.board(401)
    assert lift.run() == []
    assert lift.load == 401
