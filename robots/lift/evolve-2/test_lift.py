"""Tests of lift.py, generated from what it does now. Check that it should."""

import pytest

# isort: split
from lift import DoorsClosed, Lift


def test_call_when_floor_in_requests_returns_false():
    lift = Lift(1)
    lift.call(1)
    assert lift.call(1) is False


def test_board_with_zero_kilos_returns_zero():
    lift = Lift(1)
    assert lift.board(0) == 0


def test_board_without_doors_open_raises_doors_closed():
    lift = Lift(15)
    lift.call(1)
    lift.run()
    lift.call(0)
    lift.step()
    with pytest.raises(DoorsClosed, match="wait for the doors"):
        lift.board(6)


def test_step_after_board_returns_idle():
    lift = Lift(1)
    lift.board(400)
    assert lift.step() == "idle"


def test_step_after_run_returns_idle():
    lift = Lift(400)
    lift.call(6)
    lift.call(1)
    lift.call(1)
    lift.run()
    assert lift.step() == "idle"
