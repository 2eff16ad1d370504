"""Tests of stack_machine.py, generated from what it does now. Check that it should."""

import pytest

# isort: split
from stack_machine import Machine, MachineError


def test_run_with_program_dot_returns_1_item():
    machine = Machine()
    machine.push(1)
    assert machine.run(".") == [1]
    assert machine.stack == []


def test_run_when_pop_is_zero_returns_empty_list():
    machine = Machine()
    machine.push(0)
    assert machine.run("if then") == []
    assert machine.stack == []


def test_run_when_pop_is_not_zero_returns_empty_list():
    machine = Machine()
    machine.push(1)
    assert machine.run("if then") == []
    assert machine.stack == []


def test_run_when_sign_is_plus_returns_empty_list():
    machine = Machine()
    machine.push(1)
    machine.push(4)
    assert machine.run("+") == []
    assert machine.stack == [5]


def test_run_with_program_swap_returns_empty_list():
    machine = Machine()
    machine.push(1)
    machine.push(1)
    assert machine.run("swap") == []


def test_run_with_program_equals_returns_empty_list():
    machine = Machine()
    machine.push(11)
    machine.push(100)
    assert machine.run("=") == []
    assert machine.stack == [0]


def test_run_with_program_if_then_returns_empty_list():
    machine = Machine()
    machine.push(-1)
    assert machine.run("if then") == []
    assert machine.stack == []


def test_run_after_run_returns_empty_list():
    machine = Machine()
    machine.push(1)
    machine.push(-1)
    machine.run("4 / 4")
    assert machine.run("/\n/") == []
    assert machine.stack == [-1]


def test_run_after_push_2_times_returns_empty_list():
    machine = Machine()
    machine.push(2)
    machine.push(1)
    assert machine.run("=") == []
    assert machine.stack == [0]


def test_run_after_push_returns_empty_list():
    machine = Machine()
    machine.push(1)
    assert machine.run("3 -") == []
    assert machine.stack == [-2]


def test_run_with__raises_machine_error():
    machine = Machine()
    machine.push(1)
    with pytest.raises(MachineError, match="^unknown word b$"):
        machine.run("dup b")


def test_run_with_program_times_loop_a_raises_machine_error():
    machine = Machine()
    machine.push(1)
    with pytest.raises(MachineError, match="^unknown word a$"):
        machine.run("times loop a")


def test_run_when_is_number_body_item_raises_machine_error():
    machine = Machine()
    with pytest.raises(MachineError, match="^a definition needs a name$"):
        machine.run(": 0 ;")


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


def test_run_when_stack_length_is_max_stack_raises_machine_error():
    machine = Machine()
    machine.run("0")
    machine.run("0")
    machine.run("0")
    machine.run("0")
    machine.run("0")
    machine.run("0")
    machine.run("1")
    machine.run("1")
    machine.run("0")
    machine.push(10)
    machine.push(1)
    machine.push(1)
    machine.push(1)
    machine.run("1")
    machine.run("0")
    machine.run("0")
    with pytest.raises(MachineError, match="^stack overflow$"):
        machine.run("0")


def test_run_with_program_of_10_characters_raises_machine_error():
    machine = Machine()
    machine.push(-1)
    machine.push(2)
    with pytest.raises(MachineError, match="^unknown word s$"):
        machine.run("0 drop * s")


def test_run_without_stack_raises_machine_error():
    machine = Machine()
    with pytest.raises(MachineError, match="^stack underflow$"):
        machine.run("if f then")


def test_run_when_depth_at_most_max_nesting_raises_machine_error():
    machine = Machine()
    program = (
        ": w w b c: w w b c l - * ;a w: t + B ifb c l - o ; w t + B if9 B B + t w ; o -"
        " p c bfi B + t w a; * - pool c b w w : loop - * ; w t + s B i c l - o ; w t + "
        "B i B + t w t o -"
    )
    with pytest.raises(MachineError, match="^nested too deeply$"):
        machine.run(program)


def test_run_with_program_times_raises_machine_error():
    machine = Machine()
    with pytest.raises(MachineError, match="^times without loop$"):
        machine.run("times")
