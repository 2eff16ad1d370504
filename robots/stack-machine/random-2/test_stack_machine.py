"""Tests of stack_machine.py, generated from what it does now. Check that it should."""

import pytest

# isort: split
from stack_machine import Machine, MachineError


def test_new_machine():
    result = Machine()
    assert isinstance(result, Machine)
    assert result.stack == []
    assert result.words == {}


def test_run_when_sign_is_not_slash_returns_empty_list():
    machine = Machine()
    machine.push(0)
    assert machine.run("0 =") == []
    assert machine.stack == [1]


def test_run_after_run_returns_empty_list():
    machine = Machine()
    machine.push(1)
    machine.run("11")
    assert machine.run("+") == []
    assert machine.stack == [12]


def test_run_after_push_2_times_returns_empty_list():
    machine = Machine()
    machine.push(1)
    machine.push(2)
    assert machine.run("*") == []
    assert machine.stack == [2]


def test_run_when_swap_raises_machine_error():
    machine = Machine()
    machine.push(1)
    with pytest.raises(MachineError, match="times without loop"):
        machine.run("0 swap times 1")
