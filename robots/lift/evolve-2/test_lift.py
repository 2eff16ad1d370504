"""Tests of lift.py, generated from what it does now. Check that it should."""

import pytest

# isort: split
from lift import DoorsClosed, Lift


def test_new_lift_when_top_less_than_1_raises_value_error():
    with pytest.raises(ValueError, match="^a lift needs two floors$"):
        Lift(0)


def test_call_with_alarm_returns_false():
    lift = Lift(6)
    lift.fire_alarm()
    assert lift.call(1) is False


def test_call_when_floor_more_than_top_raises_value_error():
    lift = Lift(1)
    with pytest.raises(ValueError, match="^there is no floor 14$"):
        lift.call(14)


def test_board_when_load_plus_kilos_is_negative_raises_value_error():
    lift = Lift(1)
    with pytest.raises(ValueError, match="^more got out than was in$"):
        lift.board(-1)


def test_board_when_not_doors_open_raises_doors_closed():
    lift = Lift(1)
    lift.call(1)
    lift.step()
    with pytest.raises(DoorsClosed, match="^wait for the doors$"):
        lift.board(1)


def test_fire_alarm_after_board_3_times_updates_alarm():
    lift = Lift(1)
    lift.board(1)
    lift.board(6)
    lift.run()
    lift.call(1)
    lift.board(2)
    lift.fire_alarm()
    assert lift.alarm is True
    assert lift.requests == {0}
    assert lift.load == 9


def test_step_with_top_7_returns_up():
    lift = Lift(7)
    lift.call(7)
    lift.board(3)
    lift.step()
    lift.step()
    lift.step()
    lift.step()
    assert lift.step() == "up"
    assert lift.floor == 4
    assert lift.doors_open is False


def test_run_when_load_more_than_max_load_returns_empty_list():
    lift = Lift(9)
    lift.board(401)
    assert lift.run() == []
    assert lift.load == 401
