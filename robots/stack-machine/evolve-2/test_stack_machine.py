"""Tests of stack_machine.py, generated from what it does now. Check that it should."""

import pytest

# isort: split
from stack_machine import Machine, MachineError


def test_run_with_program_of_3_characters_returns_empty_list():
    machine = Machine()
    machine.push(1)
    machine.push(1)
    machine.push(1)
    assert machine.run("< <") == []
    assert machine.stack == [0]


def test_run_after_push_3_times_returns_empty_list():
    machine = Machine()
    machine.push(1)
    machine.push(1)
    machine.push(1)
    assert machine.run("- -") == []
    assert machine.stack == [1]


def test_run_with_program_if_then_returns_empty_list():
    machine = Machine()
    machine.push(-1)
    assert machine.run("if then") == []
    assert machine.stack == []


def test_run_after_push_2_times_returns_empty_list():
    machine = Machine()
    machine.push(2)
    machine.push(1)
    assert machine.run("=") == []
    assert machine.stack == [0]


def test_run_with_program_of_5_characters_returns_empty_list():
    machine = Machine()
    assert machine.run("1 7 *") == []
    assert machine.stack == [7]


def test_run_with_program_times_loop_a_raises_machine_error():
    machine = Machine()
    machine.push(1)
    with pytest.raises(MachineError, match="^unknown word a$"):
        machine.run("times loop a")


def test_run_when_right_is_not_zero_raises_machine_error():
    machine = Machine()
    machine.push(1)
    machine.push(7)
    machine.run("4 / 4")
    with pytest.raises(MachineError, match="^division by zero$"):
        machine.run("/\n/")


def test_run_when_steps_at_most_max_steps_raises_machine_error():
    machine = Machine()
    program = ": w : : w : w b c p a ; w t ; w t a p a ; w t a B ; w"
    with pytest.raises(MachineError, match="^too many steps$"):
        machine.run(program)


def test_run_when_depth_at_most_max_nesting_raises_machine_error():
    machine = Machine()
    program = (
        ": w w b c: w w b c l - * ;a w: t + B ifb c l - o ; w t + B if9 B B + t w ; o -"
        " p c bfi B + t w a; * - pool c b w w : loop - * ; w t + s B i c l - o ; w t + "
        "B i B + t w t o -"
    )
    with pytest.raises(MachineError, match="^nested too deeply$"):
        machine.run(program)


def test_run_with_program_if_raises_machine_error():
    machine = Machine()
    with pytest.raises(MachineError, match="^if without then$"):
        machine.run("if")


def test_push_with_number_8_updates_stack():
    machine = Machine()
    machine.run("1110111")
    machine.run("111")
    machine.pop()
    machine.run("111")
    machine.push(8)
    assert machine.stack == [-4001, 111, 8]


def test_push_when_stack_length_is_max_stack_raises_machine_error():
    machine = Machine()
    machine.push(17)
    machine.push(1)
    machine.push(17)
    machine.push(1)
    machine.push(1)
    machine.push(18)
    machine.push(12)
    machine.push(18)
    machine.push(1)
    machine.push(1)
    machine.push(1)
    machine.push(17)
    machine.push(1)
    machine.push(1)
    machine.push(1)
    machine.push(1)
    with pytest.raises(MachineError, match="^stack overflow$"):
        machine.push(19)


def test_pop_without_stack_raises_machine_error():
    machine = Machine()
    with pytest.raises(MachineError, match="^stack underflow$"):
        machine.pop()
