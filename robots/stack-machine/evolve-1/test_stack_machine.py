"""Tests of stack_machine.py, generated from what it does now. Check that it should."""

import pytest

# isort: split
from stack_machine import Machine, MachineError


def test_run_when_sign_is_plus_returns_empty_list():
    machine = Machine()
    machine.push(17)
    machine.push(1)
    assert machine.run("+") == []
    assert machine.stack == [18]


def test_run_with_program_of_1_characters_returns_empty_list():
    machine = Machine()
    machine.push(0)
    machine.run("0")
    assert machine.run("<") == []
    assert machine.stack == [0]


def test_run_after_run_2_times_returns_empty_list():
    machine = Machine()
    machine.push(0)
    machine.run("0 swap drop 5")
    machine.run("1")
    assert machine.run("<") == []
    assert machine.stack == [0, 0]


def test_run_with_program_slash_returns_empty_list():
    machine = Machine()
    machine.push(17)
    machine.push(2)
    assert machine.run("/") == []
    assert machine.stack == [8]


def test_run_after_push_2_times_returns_empty_list():
    machine = Machine()
    machine.push(17)
    machine.push(-1)
    assert machine.run("/") == []
    assert machine.stack == [-17]


def test_run_without_stack_raises_machine_error():
    machine = Machine()
    with pytest.raises(MachineError, match="^stack underflow$"):
        machine.run("drop")


def test_run_when_pop_is_zero_raises_machine_error():
    machine = Machine()
    machine.push(0)
    with pytest.raises(MachineError, match="^unknown word a$"):
        machine.run("if then a")


def test_run_when_sign_is_dash_raises_machine_error():
    machine = Machine()
    machine.push(0)
    with pytest.raises(MachineError, match="^unknown word t$"):
        machine.run("1 - t")


def test_run_when_sign_is_not_slash_raises_machine_error():
    machine = Machine()
    machine.push(0)
    machine.push(1)
    with pytest.raises(MachineError, match="^unknown word t$"):
        machine.run("= t")


def test_run_with_program_of_3_characters_raises_machine_error():
    machine = Machine()
    machine.push(2)
    machine.push(1)
    with pytest.raises(MachineError, match="^unknown word t$"):
        machine.run("= t")


def test_run_with_program_of_5_characters_raises_machine_error():
    machine = Machine()
    machine.push(17)
    with pytest.raises(MachineError, match="^unknown word t$"):
        machine.run("2 * t")


def test_run_with_program_of_1_characters_raises_machine_error():
    machine = Machine()
    with pytest.raises(MachineError, match="^unknown word é$"):
        machine.run("é")


def test_run_after_push_2_times_raises_machine_error():
    machine = Machine()
    machine.push(1)
    machine.push(1)
    with pytest.raises(MachineError, match="^unknown word t$"):
        machine.run("- t")


def test_push_when_stack_length_is_max_stack_raises_machine_error():
    machine = Machine()
    machine.push(7)
    machine.push(0)
    machine.push(6)
    machine.push(1)
    machine.push(1)
    machine.push(1)
    machine.push(1)
    machine.push(1)
    machine.push(1)
    machine.push(1)
    machine.push(1)
    machine.push(6)
    machine.push(1)
    machine.push(1)
    machine.push(0)
    machine.push(1)
    with pytest.raises(MachineError, match="^stack overflow$"):
        machine.push(1)
