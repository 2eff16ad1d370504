"""Tests of lift.py, generated from what it does now. Check that it should."""

import pytest

# isort: split
from lift import Direction, DoorsClosed, Lift


def test_new_lift_with_top_4():
    lift = Lift(4)
    assert lift.top == 4
    assert lift.floor == 0
    assert lift.direction is Direction.IDLE
    assert lift.doors_open is True
    assert lift.load == 0
    assert lift.alarm is False
    assert lift.requests == set()


def test_call_when_floor_in_requests_returns_false():
    lift = Lift(12)
    lift.call(4)
    assert lift.call(4) is False


def test_board_with_zero_kilos_returns_zero():
    lift = Lift(15)
    assert lift.board(0) == 0


def test_board_without_doors_open_raises_doors_closed():
    lift = Lift(12)
    lift.call(3)
    lift.step()
    with pytest.raises(DoorsClosed, match="^wait for the doors$"):
        lift.board(1)


def test_run_when_load_more_than_max_load_returns_empty_list():
    lift = Lift(8)
    lift.board(401)
    assert lift.run() == []
