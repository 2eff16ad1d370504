"""Tests of stack_machine.py, generated from what it does now. Check that it should."""

import pytest

# isort: split
from stack_machine import Machine, MachineError


def test_run_when_drop_returns_empty_list():
    machine = Machine()
    machine.push(1)
    assert machine.run("drop") == []
    assert machine.stack == []


def test_run_when_sign_is_not_dash_returns_empty_list():
    machine = Machine()
    machine.run("3")
    machine.run("2")
    assert machine.run("=") == []
    assert machine.stack == [0]


def test_run_after_run_2_times_returns_empty_list():
    machine = Machine()
    machine.run("3")
    machine.run("2")
    assert machine.run("<") == []
    assert machine.stack == [0]


def test_run_when_right_is_not_zero_returns_empty_list():
    machine = Machine()
    machine.run("3")
    machine.run("2")
    assert machine.run("/") == []
    assert machine.stack == [1]


def test_run_when_sign_is_plus_returns_empty_list():
    machine = Machine()
    machine.run("3")
    machine.run("3")
    assert machine.run("+") == []
    assert machine.stack == [6]


def test_run_of_slash_returns_empty_list():
    machine = Machine()
    machine.run("3")
    machine.push(-1)
    assert machine.run("/") == []
    assert machine.stack == [-3]


def test_run_of_equals_returns_empty_list():
    machine = Machine()
    machine.run("0")
    machine.run("2")
    assert machine.run("=") == []
    assert machine.stack == [0]


def test_run_of_plus_returns_empty_list():
    machine = Machine()
    machine.run("0")
    machine.run("2")
    assert machine.run("+") == []
    assert machine.stack == [2]


def test_run_after_push_returns_1_item():
    machine = Machine()
    machine.push(3)
    assert machine.run(".") == [3]
    assert machine.stack == []


def test_run_after_push_2_times_returns_empty_list():
    machine = Machine()
    machine.push(2)
    machine.push(2)
    assert machine.run("<") == []
    assert machine.stack == [0]


def test_run_of_dash_returns_empty_list():
    machine = Machine()
    machine.run("3")
    machine.push(15)
    assert machine.run("-") == []
    assert machine.stack == [-12]


def test_run_of_star_returns_empty_list():
    machine = Machine()
    machine.run("3")
    machine.run("2")
    assert machine.run("*") == []
    assert machine.stack == [6]


def test_run_without_stack_raises_machine_error():
    machine = Machine()
    with pytest.raises(MachineError, match="stack underflow"):
        machine.run("/")


def test_run_when_right_is_zero_raises_machine_error():
    machine = Machine()
    machine.run("3")
    machine.run("0")
    with pytest.raises(MachineError, match="division by zero"):
        machine.run("/")


def test_run_when_word_is_times_raises_machine_error():
    machine = Machine()
    with pytest.raises(MachineError, match="times without loop"):
        machine.run("times")


def test_run_when_steps_more_than_max_steps_raises_machine_error():
    machine = Machine()
    program = (
        "wap410 if 0 10 if 0 ifZ 4 t10 if 0 10 if 0if 0 ifZ 4 times 8 then 2ifZ 4 times"
        " 8  a then 210 if 0 10 if 0 ibZ 4 t 4 timees 8 then 2ifZfZ 4 times 8 then 2ime"
        "s 8 then 2ifZ 4 times 8 then 210 if 0 10 if 0 i410 if 0 10 if 0 ifZ 4 t10 if 0"
        " 10 if 0if 0 ifZ 4 times 8 ahen 2ifZ 4 times 8  a then 210 if 0 10 if 0 ifZ 4 "
        "t 4 timees 8 then 2ifZfZ 4 times 8 then 2imes 8 then 2ifZ 4 times 8 then 210 i"
        "f 0 10 if 0 i410 if 0 10 if 0 ifZ 4 t10 if 0 10 if 0if 0 ifZ 4 times 8 then 2i"
        "fZ 4 times 8  a then 210 if 0 10 if 0 ibZ 4 t 4 timees 8 then 2ifZfZ 4 times 8"
        " then 2imes 8 then 2ifZ 4 times 8 then 210 if 0 10 if 0 i410 if 0 10 if 0 ifZ "
        "4 t10 if 0 10 if 0if 0 ifZ 4 times 8 ahen 2ifZ 4 times 8  a then 210 if 0 10 i"
        "f 0 ifZ 4 t 4 timees 8 then 2ifZfZ 4 times 8 then 2imes 8 then 2ifZ 4 times 8 "
        "then 210 if 0 10 i if 0 10 if 0 ifZ 4 t10 if 0 10 if 0if 0 ifZ 4 times 8 then "
        "2ifZ 4 times 8  a then 210 if 0 10 if 0 ibZ 4 t 4 timees 8 then 2ifZfZ 4 times"
        " 8 then 2imes 8 then 2ifZ 4 times 8 then 210 if 0 10 if 0 i410 if 0 10 if 0 if"
        "Z 4 t10 if 0 10 if 0if 0 ifZ 4 times 8 ahen 2ifZ 4 times 8  a then 210 if 0 10"
        " if 0 ifZ 4 t 4 timees 8 then 2ifZfZ 4 times 8 then 2imes 8 then 2ifZ 4 times "
        "8 then 210 if 0 10 if 0 i;el if 0 10 if 0 ifZ 4 t10 if 0 10 if 0if 0 ifZ 4 tim"
        "es 8 then 2ifZ 4 times 8  a then 210 if 0 10 if 0 ibZ 4 t 4 timees 8 then 2ifZ"
        "fZ 4 times 8 then 2imes 8 then 2ifZ 4 times 8 then 210 if 0 10 if 0 i410 if 0 "
        "10 if 0 ifZ 4 t10 if 0 10 if 0if 0 ifZ 4 times 8 ahen 2ifZ 4 times 8  a then 2"
        "10 if 0 10 if 0 ifZ 4 t 4 timees 8 then 2ifZfZ 4 times 8 t 8 then 2ifZ 4 times"
        " 8 then 210 if 0 10 if 0 i410 if 0 10 if 0 ifZ 4 t10 if 0 10 if 0if 0 ifZ 4 ti"
        "mes 8 then 2ifZ 4 times 8  a then 210 if 0 10 if 0 ibZ 4 t 4 timees 8 the"
    )
    with pytest.raises(MachineError, match="too many steps"):
        machine.run(program)


def test_run_with_program_of_16_characters_raises_machine_error():
    machine = Machine()
    with pytest.raises(MachineError, match="if without then"):
        machine.run("if if ti if then")


def test_run_with__raises_machine_error():
    machine = Machine()
    with pytest.raises(MachineError, match="unknown word to"):
        machine.run("To")


def test_run_with_program_of_21_characters_raises_machine_error():
    machine = Machine()
    with pytest.raises(MachineError, match="unknown word i"):
        machine.run("1 if 0 if then i then")


def test_run_with_program_of_15_characters_raises_machine_error():
    machine = Machine()
    with pytest.raises(MachineError, match="unknown word i"):
        machine.run("41410 if then i")


def test_push_when_stack_length_is_max_stack_raises_machine_error():
    machine = Machine()
    machine.push(5)
    machine.push(4)
    machine.push(1)
    machine.push(9)
    machine.push(8)
    machine.push(8)
    machine.push(1)
    machine.push(1)
    machine.push(1)
    machine.push(1)
    machine.push(1)
    machine.run("9")
    machine.push(5)
    machine.push(1)
    machine.push(1)
    machine.push(1)
    with pytest.raises(MachineError, match="stack overflow"):
        machine.push(0)
