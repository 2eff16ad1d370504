"""Tests of lift.py, generated from what it does now. Check that it should."""

import pytest

# isort: split
from lift import DoorsClosed, Lift


def test_new_lift_when_top_less_than_1_raises_value_error():
    with pytest.raises(ValueError, match="^a lift needs two floors$"):
        Lift(0)


def test_call_when_floor_in_requests_returns_false():
    lift = Lift(1)
    lift.call(1)
    assert lift.call(1) is False


def test_board_when_load_plus_kilos_is_negative_raises_value_error():
    lift = Lift(1)
    with pytest.raises(ValueError, match="^more got out than was in$"):
        lift.board(-1)


def test_board_when_not_doors_open_raises_doors_closed():
    lift = Lift(4)
    lift.call(3)
    lift.step()
    with pytest.raises(DoorsClosed, match="^wait for the doors$"):
        lift.board(5)


def test_step_after_board_returns_idle():
    lift = Lift(8)
    lift.board(400)
    assert lift.step() == "idle"
