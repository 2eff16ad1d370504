"""Tests of stack_machine.py, generated from what it does now. Check that it should."""

import pytest

# isort: split
from stack_machine import Machine, MachineError


def test_run_with_program_1_if_else_then_returns_empty_list():
    machine = Machine()
    assert machine.run("1 if else then") == []


def test_run_with_program_star_returns_empty_list():
    machine = Machine()
    machine.push(2)
    machine.push(2)
    assert machine.run("*") == []
    assert machine.stack == [4]


def test_run_with_program_plus_returns_empty_list():
    machine = Machine()
    machine.push(65535)
    machine.push(0)
    machine.push(-6)
    machine.push(-7)
    assert machine.run("+") == []
    assert machine.stack == [-1, 0, -13]


def test_run_with__raises_machine_error():
    machine = Machine()
    machine.push(1)
    with pytest.raises(MachineError, match="^unknown word a$"):
        machine.run("9 = a")


def test_run_with_program_of_5_characters_raises_machine_error():
    machine = Machine()
    machine.push(1)
    with pytest.raises(MachineError, match="^unknown word a$"):
        machine.run("3 / a")


def test_run_when_right_is_zero_raises_machine_error():
    machine = Machine()
    machine.push(1)
    machine.push(0)
    with pytest.raises(MachineError, match="^division by zero$"):
        machine.run("/")


def test_run_with_program_of_19_characters_raises_machine_error():
    machine = Machine()
    machine.push(1)
    with pytest.raises(MachineError, match="^unknown word t$"):
        machine.run("if then 0 if then t")


def test_run_with_program_of_3_characters_raises_machine_error():
    machine = Machine()
    machine.push(1)
    machine.push(2)
    with pytest.raises(MachineError, match="^unknown word a$"):
        machine.run("* a")


def test_run_after_push_raises_machine_error():
    machine = Machine()
    machine.push(10)
    with pytest.raises(MachineError, match="^unknown word a$"):
        machine.run("9 = a")


def test_run_raises_machine_error():
    machine = Machine()
    machine.push(1)
    with pytest.raises(MachineError, match="^unknown word a$"):
        machine.run("if 3 if then then a")


def test_run_with_program_tree_raises_machine_error():
    machine = Machine()
    with pytest.raises(MachineError, match="^unknown word tree$"):
        machine.run("tree")


def test_run_after_push_2_times_raises_machine_error():
    machine = Machine()
    machine.push(1)
    machine.push(-1)
    with pytest.raises(MachineError, match="^unknown word a$"):
        machine.run("/ a")


def test_run_after_push_3_times_raises_machine_error():
    machine = Machine()
    machine.push(1)
    machine.push(1)
    machine.push(0)
    with pytest.raises(MachineError, match="^unknown word a$"):
        machine.run("+ < a")


def test_run_with_program_of_20_characters_raises_machine_error():
    machine = Machine()
    with pytest.raises(MachineError, match="^if without then$"):
        machine.run("if t if if then then")


def test_push_when_stack_length_is_max_stack_raises_machine_error():
    machine = Machine()
    machine.push(0)
    machine.push(16)
    machine.push(16)
    machine.push(16)
    machine.push(1)
    machine.push(1)
    machine.push(16)
    machine.push(1)
    machine.push(1)
    machine.push(16)
    machine.push(0)
    machine.push(16)
    machine.push(0)
    machine.push(16)
    machine.push(0)
    machine.push(16)
    with pytest.raises(MachineError, match="^stack overflow$"):
        machine.push(1)


def test_pop_without_stack_raises_machine_error():
    machine = Machine()
    with pytest.raises(MachineError, match="^stack underflow$"):
        machine.pop()
