"""Tests of stack_machine.py, generated from what it does now. Check that it should."""

import pytest

# isort: split
from stack_machine import Machine, MachineError


def test_run_with_program_dot_returns_1_item():
    machine = Machine()
    machine.push(17)
    assert machine.run(".") == [17]
    assert machine.stack == []


def test_run_with_program_dup_returns_empty_list():
    machine = Machine()
    machine.run("4")
    assert machine.run("dup") == []
    assert machine.stack == [4, 4]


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


def test_run_with_program_dash_returns_empty_list():
    machine = Machine()
    machine.push(1)
    machine.push(20)
    assert machine.run("-") == []
    assert machine.stack == [-19]


def test_run_without_stack_raises_machine_error():
    machine = Machine()
    with pytest.raises(MachineError, match="^stack underflow$"):
        machine.run("drop")


def test_run_when_end_is_words_length_raises_machine_error():
    machine = Machine()
    with pytest.raises(MachineError, match="^times without loop$"):
        machine.run("times")


def test_run_when_is_number_body_item_raises_machine_error():
    machine = Machine()
    with pytest.raises(MachineError, match="^a definition needs a name$"):
        machine.run(": 1 ;")


def test_run_with__raises_machine_error():
    machine = Machine()
    with pytest.raises(MachineError, match="^unknown word a$"):
        machine.run(": t ; a")


def test_run_when_pop_is_zero_raises_machine_error():
    machine = Machine()
    machine.push(0)
    with pytest.raises(MachineError, match="^unknown word a$"):
        machine.run("if then a")


def test_run_when_right_is_zero_raises_machine_error():
    machine = Machine()
    machine.push(1)
    machine.push(0)
    with pytest.raises(MachineError, match="^division by zero$"):
        machine.run("/")


def test_run_when_sign_is_not_slash_raises_machine_error():
    machine = Machine()
    machine.push(0)
    machine.push(1)
    with pytest.raises(MachineError, match="^unknown word t$"):
        machine.run("= t")


def test_run_with_program_of_19_characters_raises_machine_error():
    machine = Machine()
    with pytest.raises(MachineError, match="^unknown word a$"):
        machine.run(": 1then1 ; 1then1 a")


def test_run_when_stack_length_is_not_max_stack_raises_machine_error():
    machine = Machine()
    machine.push(4)
    machine.push(7)
    machine.push(1)
    machine.push(1)
    machine.push(7)
    machine.push(5)
    machine.push(4)
    with pytest.raises(MachineError, match="^stack overflow$"):
        machine.run("1 9 1 1 1 9 1 1 1 2")


def test_run_when_steps_at_most_max_steps_raises_machine_error():
    machine = Machine()
    program = (
        "31 if 9 -1 1 if 91 if 9 -1 1 if 9 -1 if 9 - 12 then 7 ; 3 12 then 7 ; 3if 9 - "
        "12 then 7 ; 3 12 9 -1 1 if 91 if 9 -1 1 if 9 -1 if 9 - 12 the9 -1 1 if 91 if 9"
        " -1 1 if 9 -1 if 9 - 12 then 7 ; 3 12 then 7 ; 3if 9 - 12 then 7 ; 3 12 then 7"
        " ; 3 -1 if 9 - 12 then 7 ; 3 12 then ; 3 12 then 7 ; 3aa1 if 9 -1 1 if 91 if 9"
        "n 7 ; 3 12 then 7 ; 3if 9 - 12 then 7 ; 3 hen 7 ; 3 12 then 7 ; 3if 9 - 12 the"
        "n 7 ; 3 - 12 then 7 ; 3 12 then 7 ; 3if 9 then "
    )
    with pytest.raises(MachineError, match="^too many steps$"):
        machine.run(program)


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
