"""Tests of stack_machine.py, generated from what it does now. Check that it should."""

import pytest

# isort: split
from stack_machine import Machine, MachineError


def test_run_when_sign_is_not_plus_returns_empty_list():
    machine = Machine()
    machine.push(1)
    machine.push(1)
    assert machine.run("=") == []
    assert machine.stack == [1]


def test_run_with_program_of_1_characters_returns_empty_list():
    machine = Machine()
    machine.push(1)
    machine.run("110110")
    assert machine.run("<") == []
    assert machine.stack == [0]


def test_run_when_stack_underflow_raises_machine_error():
    machine = Machine()
    with pytest.raises(MachineError, match="^stack underflow$"):
        machine.run("swap")


def test_run_when_if_without_then_raises_machine_error():
    machine = Machine()
    with pytest.raises(MachineError, match="^if without then$"):
        machine.run("if a")


def test_run_with__raises_machine_error():
    machine = Machine()
    machine.push(2)
    with pytest.raises(MachineError, match="^unknown word a$"):
        machine.run("1 - 7 + a")


def test_run_when_without_raises_machine_error():
    machine = Machine()
    with pytest.raises(MachineError, match="^: without ;$"):
        machine.run(": b")


def test_push_with_negative_number_updates_stack():
    machine = Machine()
    machine.push(-1)
    assert machine.stack == [-1]


def test_push_when_stack_length_is_max_stack_raises_machine_error():
    machine = Machine()
    machine.push(1)
    machine.push(1)
    machine.push(1)
    machine.push(1)
    machine.push(1)
    machine.push(1)
    machine.push(1)
    machine.push(1)
    machine.push(1)
    machine.push(1)
    machine.push(1)
    machine.push(1)
    machine.push(1)
    machine.push(1)
    machine.push(0)
    machine.push(17)
    with pytest.raises(MachineError, match="^stack overflow$"):
        machine.push(1)


def test_pop_after_push_updates_stack():
    machine = Machine()
    machine.push(0)
    assert machine.pop() == 0
    assert machine.stack == []
