"""Tests of lift.py, generated from what it does now. Check that it should."""

import pytest

# isort: split
from lift import DoorsClosed, Lift


def test_new_lift_when_top_less_than_1_raises_value_error():
    with pytest.raises(ValueError, match="^a lift needs two floors$"):
        Lift(0)


def test_call_when_floor_more_than_top_raises_value_error():
    lift = Lift(1)
    with pytest.raises(ValueError, match="^there is no floor 2$"):
        lift.call(2)


def test_board_with_kilos_7_updates_load():
    lift = Lift(6)
    lift.board(7)
    lift.call(0)
    lift.board(7)
    lift.step()
    assert lift.board(7) == 21
    assert lift.load == 21


def test_board_when_load_plus_kilos_is_negative_raises_value_error():
    lift = Lift(4)
    with pytest.raises(ValueError, match="^more got out than was in$"):
        lift.board(-1)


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
