"""Tests of lift.py, generated from what it does now. Check that it should."""

import pytest

# isort: split
from lift import Lift


def test_call_when_floor_more_than_top_raises_value_error():
    lift = Lift(1)
    with pytest.raises(ValueError, match="^there is no floor 14$"):
        lift.call(14)


def test_board_with_zero_kilos_returns_zero():
    lift = Lift(1)
    assert lift.board(0) == 0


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
