"""Tests of stack_machine.py, generated from what it does now. Check that it should."""

import pytest

# isort: split
from stack_machine import Machine, MachineError


def test_run_with__returns_empty_list():
    machine = Machine()
    assert machine.run("0") == []
    assert machine.stack == [0]


def test_run_when_sign_is_plus_returns_empty_list():
    machine = Machine()
    machine.push(2)
    machine.push(1)
    assert machine.run("+") == []
    assert machine.stack == [3]


def test_run_when_sign_is_not_plus_returns_empty_list():
    machine = Machine()
    machine.run("0")
    machine.run("0")
    assert machine.run("=") == []
    assert machine.stack == [1]


def test_run_without_stack_raises_machine_error():
    machine = Machine()
    with pytest.raises(MachineError, match="^stack underflow$"):
        machine.run("dup")


def test_run_when_end_is_words_length_raises_machine_error():
    machine = Machine()
    with pytest.raises(MachineError, match="^if without then$"):
        machine.run("if t")


def test_run_with_program_of_5_characters_raises_machine_error():
    machine = Machine()
    with pytest.raises(MachineError, match="^: without ;$"):
        machine.run(":\n:\n;")


def test_run_with__raises_machine_error():
    machine = Machine()
    with pytest.raises(MachineError, match="^unknown word w$"):
        machine.run("w")


def test_run_raises_machine_error():
    machine = Machine()
    with pytest.raises(MachineError, match="^: without ;$"):
        machine.run(":\nu\n0")


def test_push_when_stack_length_is_max_stack_raises_machine_error():
    machine = Machine()
    machine.push(0)
    machine.push(0)
    machine.push(0)
    machine.push(0)
    machine.push(0)
    machine.push(1)
    machine.push(1)
    machine.push(3)
    machine.push(0)
    machine.push(0)
    machine.push(3)
    machine.push(1)
    machine.push(1)
    machine.push(0)
    machine.push(3)
    machine.push(3)
    with pytest.raises(MachineError, match="^stack overflow$"):
        machine.push(1)


def test_pop_after_run_updates_stack():
    machine = Machine()
    machine.run("110001000001")
    assert machine.pop() == 3649
    assert machine.stack == []
