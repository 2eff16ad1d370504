"""Tests of lift.py, generated from what it does now. Check that it should."""

import pytest

# isort: split
from lift import Lift


def test_new_lift_when_top_less_than_1_raises_value_error():
    with pytest.raises(ValueError, match="a lift needs two floors"):
        Lift(0)


def test_call_with_zero_floor_returns_true():
    lift = Lift(15)
    assert lift.call(0) is True
    assert lift.requests == {0}


def test_call_when_floor_in_requests_returns_false():
    lift = Lift(1)
    lift.call(1)
    assert lift.call(1) is False


def test_board_when_load_plus_kilos_is_negative_raises_value_error():
    lift = Lift(11)
    with pytest.raises(ValueError, match="more got out than was in"):
        lift.board(-1)


def test_run_after_board_returns_empty_list():
    lift = Lift(1)
    lift.board(400)
    assert lift.run() == []
