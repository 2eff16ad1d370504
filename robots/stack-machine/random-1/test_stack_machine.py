"""Tests of stack_machine.py, generated from what it does now. Check that it should."""

import pytest

# isort: split
from stack_machine import Machine, MachineError


def test_run_when_stack_underflow_raises_machine_error():
    machine = Machine()
    with pytest.raises(MachineError, match="^stack underflow$"):
        machine.run("swap")


def test_run_with_program_dot_raises_machine_error():
    machine = Machine()
    with pytest.raises(MachineError, match="^stack underflow$"):
        machine.run(".")


def test_run_with__raises_machine_error():
    machine = Machine()
    machine.push(2)
    with pytest.raises(MachineError, match="^unknown word a$"):
        machine.run("1 - 7 + a")


def test_run_when_unknown_word_a_raises_machine_error():
    machine = Machine()
    machine.push(1)
    machine.push(1)
    with pytest.raises(MachineError, match="^unknown word a$"):
        machine.run("< a")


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
