"""Tests of stack_machine.py, generated from what it does now. Check that it should."""

import pytest

# isort: split
from stack_machine import Machine, MachineError


def test_run_when_sign_is_not_slash_returns_empty_list():
    machine = Machine()
    machine.push(1)
    machine.push(1)
    assert machine.run("=") == []
    assert machine.stack == [1]


def test_run_when_sign_is_plus_returns_empty_list():
    machine = Machine()
    machine.push(8)
    machine.push(9)
    assert machine.run("+") == []
    assert machine.stack == [17]


def test_run_with_program_slash_returns_empty_list():
    machine = Machine()
    machine.push(1)
    machine.push(-1)
    assert machine.run("/") == []
    assert machine.stack == [-1]


def test_run_when_end_is_words_length_raises_machine_error():
    machine = Machine()
    with pytest.raises(MachineError, match="^if without then$"):
        machine.run("if")


def test_run_without_stack_raises_machine_error():
    machine = Machine()
    with pytest.raises(MachineError, match="^stack underflow$"):
        machine.run("drop")


def test_run_with_program_times_raises_machine_error():
    machine = Machine()
    with pytest.raises(MachineError, match="^times without loop$"):
        machine.run("times")


def test_run_with__raises_machine_error():
    machine = Machine()
    machine.push(1)
    machine.run("dup")
    with pytest.raises(MachineError, match="^unknown word a$"):
        machine.run("* a")


def test_run_after_push_2_times_raises_machine_error():
    machine = Machine()
    machine.push(2)
    machine.push(1)
    with pytest.raises(MachineError, match="^unknown word a$"):
        machine.run("< a")


def test_push_when_stack_length_is_max_stack_raises_machine_error():
    machine = Machine()
    machine.push(0)
    machine.push(0)
    machine.push(1)
    machine.push(0)
    machine.push(1)
    machine.push(2)
    machine.push(1)
    machine.push(1)
    machine.push(1)
    machine.push(1)
    machine.push(1)
    machine.push(0)
    machine.push(11)
    machine.push(1)
    machine.push(2)
    machine.push(1)
    with pytest.raises(MachineError, match="^stack overflow$"):
        machine.push(0)
