"""Tests of stack_machine.py, generated from what it does now. Check that it should."""

import pytest

# isort: split
from stack_machine import Machine, MachineError


def test_run_when_sign_is_slash_returns_empty_list():
    machine = Machine()
    machine.push(8)
    machine.push(7)
    assert machine.run("/") == []
    assert machine.stack == [1]


def test_run_when_sign_is_dash_returns_empty_list():
    machine = Machine()
    machine.push(2)
    machine.push(1)
    assert machine.run("-") == []
    assert machine.stack == [1]


def test_run_after_run_returns_empty_list():
    machine = Machine()
    machine.push(1)
    machine.run("11")
    assert machine.run("+") == []
    assert machine.stack == [12]


def test_run_after_push_returns_empty_list():
    machine = Machine()
    machine.push(1)
    assert machine.run("0 =") == []
    assert machine.stack == [0]


def test_run_after_push_2_times_returns_empty_list():
    machine = Machine()
    machine.push(1)
    machine.push(2)
    assert machine.run("*") == []
    assert machine.stack == [2]


def test_run_without_stack_raises_machine_error():
    machine = Machine()
    with pytest.raises(MachineError, match="stack underflow"):
        machine.run("drop")


def test_run_when_dot_raises_machine_error():
    machine = Machine()
    with pytest.raises(MachineError, match="stack underflow"):
        machine.run(".")


def test_run_when_stack_length_is_max_stack_raises_machine_error():
    machine = Machine()
    machine.push(1)
    machine.push(1)
    machine.push(2)
    machine.push(1)
    machine.push(1)
    machine.push(1)
    machine.push(1)
    machine.push(1)
    machine.push(1)
    machine.push(0)
    machine.push(1)
    machine.push(7)
    machine.push(1)
    machine.push(12)
    machine.run("1")
    machine.push(1)
    with pytest.raises(MachineError, match="stack overflow"):
        machine.run("1")
