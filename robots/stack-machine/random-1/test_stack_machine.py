"""Tests of stack_machine.py, generated from what it does now. Check that it should."""

import pytest

# isort: split
from stack_machine import Machine, MachineError


def test_run_with_program_dot_returns_1_item():
    machine = Machine()
    machine.run("111010")
    assert machine.run(".") == [-20062]
    assert machine.stack == []


def test_run_when_end_is_words_length_raises_machine_error():
    machine = Machine()
    with pytest.raises(MachineError, match="^if without then$"):
        machine.run("if")


def test_run_when_word_is_times_raises_machine_error():
    machine = Machine()
    with pytest.raises(MachineError, match="^times without loop$"):
        machine.run("times")


def test_run_with_program_of_3_characters_raises_machine_error():
    machine = Machine()
    with pytest.raises(MachineError, match="^: without ;$"):
        machine.run(": d")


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
