"""Tests of lift.py, generated from what it does now. Check that it should."""

import pytest

# isort: split
from lift import DoorsClosed, Lift


def test_call_with_zero_floor_returns_true():
    lift = Lift(1)
    assert lift.call(0) is True
    assert lift.requests == {0}


def test_board_without_doors_open_raises_doors_closed():
    lift = Lift(1)
    lift.call(1)
    lift.step()
    with pytest.raises(DoorsClosed, match="^wait for the doors$"):
        lift.board(2)


def test_step_after_call_2_times_returns_up():
    lift = Lift(7)
    lift.call(7)
    lift.step()
    lift.step()
    lift.step()
    lift.call(3)
    assert lift.step() == "up"
    assert lift.floor == 3
    assert lift.doors_open is False


def test_run_when_load_more_than_max_load_returns_empty_list():
    lift = Lift(1)
    lift.board(401)
    assert lift.run() == []
    assert lift.load == 401
