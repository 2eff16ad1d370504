"""Tests of lift.py, generated from what it does now. Check that it should."""

from lift import Lift


def test_board_with_kilos_18_updates_load():
    lift = Lift(17)
    lift.call(17)
    lift.run()
    lift.run()
    lift.run()
    assert lift.board(18) == 18
    assert lift.load == 18


def test_run_after_board_returns_empty_list():
    lift = Lift(1)
    lift.board(400)
    assert lift.run() == []


def test_run_after_call_2_times_returns_1_item():
    lift = Lift(1)
    lift.call(0)
    lift.board(0)
    lift.run()
    lift.call(1)
    assert lift.run() == [1]
    assert lift.floor == 1
    assert lift.requests == set()
