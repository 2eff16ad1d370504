"""Tests of stack_machine.py, generated from what it does now. Check that it should."""

import pytest

# isort: split
from stack_machine import Machine, MachineError


def test_run_with_program_star_returns_empty_list():
    machine = Machine()
    machine.run("0")
    machine.run("3")
    assert machine.run("*") == []
    assert machine.stack == [0]


def test_run_when_end_is_words_length_raises_machine_error():
    machine = Machine()
    with pytest.raises(MachineError, match="^if without then$"):
        machine.run("if")


def test_run_when_word_is_times_raises_machine_error():
    machine = Machine()
    with pytest.raises(MachineError, match="^times without loop$"):
        machine.run("times")


def test_run_when_word_is_not_wanted_raises_machine_error():
    machine = Machine()
    with pytest.raises(MachineError, match="^: without ;$"):
        machine.run(": 5")


def test_run_with__raises_machine_error():
    machine = Machine()
    machine.push(2)
    with pytest.raises(MachineError, match="^unknown word i$"):
        machine.run("7 / i")


def test_run_when_right_is_zero_raises_machine_error():
    machine = Machine()
    machine.run("0")
    machine.run("0")
    with pytest.raises(MachineError, match="^division by zero$"):
        machine.run("/")


def test_push_when_stack_length_is_max_stack_raises_machine_error():
    machine = Machine()
    machine.push(2)
    machine.push(1)
    machine.push(1)
    machine.push(1)
    machine.push(3)
    machine.push(1)
    machine.push(1)
    machine.push(4)
    machine.push(1)
    machine.push(1)
    machine.push(0)
    machine.push(0)
    machine.push(1)
    machine.push(0)
    machine.push(7)
    machine.push(1)
    with pytest.raises(MachineError, match="^stack overflow$"):
        machine.push(1)


def test_pop_without_stack_raises_machine_error():
    machine = Machine()
    with pytest.raises(MachineError, match="^stack underflow$"):
        machine.pop()
