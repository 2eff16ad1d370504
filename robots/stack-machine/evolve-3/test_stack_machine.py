"""Tests of stack_machine.py, generated from what it does now. Check that it should."""

import pytest

# isort: split
from stack_machine import Machine, MachineError


def test_run_with_program_dup_returns_empty_list():
    machine = Machine()
    machine.push(1)
    assert machine.run("dup") == []
    assert machine.stack == [1, 1]


def test_run_with_program_times_loop_returns_empty_list():
    machine = Machine()
    machine.push(2)
    assert machine.run("times loop") == []
    assert machine.stack == []


def test_run_with_program_of_5_characters_returns_1_item():
    machine = Machine()
    machine.push(2)
    machine.push(1)
    assert machine.run(". 1 <") == [1]
    assert machine.stack == [0]


def test_run_with_program_of_1_characters_returns_empty_list():
    machine = Machine()
    machine.push(3)
    machine.push(3)
    assert machine.run("<") == []
    assert machine.stack == [0]


def test_run_with_program_plus_returns_empty_list():
    machine = Machine()
    machine.push(65535)
    machine.push(0)
    machine.push(-6)
    machine.push(-7)
    assert machine.run("+") == []
    assert machine.stack == [-1, 0, -13]


def test_run_without_stack_raises_machine_error():
    machine = Machine()
    with pytest.raises(MachineError, match="^stack underflow$"):
        machine.run("drop")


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


def test_run_with_program_of_7_characters_raises_machine_error():
    machine = Machine()
    with pytest.raises(MachineError, match="^unknown word l$"):
        machine.run(": a ; l")


def test_run_with_program_of_15_characters_raises_machine_error():
    machine = Machine()
    machine.push(1)
    with pytest.raises(MachineError, match="^unknown word a$"):
        machine.run("3 if then 4 - a")


def test_run_when_is_number_body_item_raises_machine_error():
    machine = Machine()
    with pytest.raises(MachineError, match="^a definition needs a name$"):
        machine.run(": 0 ;")


def test_run_without_body_raises_machine_error():
    machine = Machine()
    with pytest.raises(MachineError, match="^a definition needs a name$"):
        machine.run(": ;")


def test_run_with_program_swap_a_raises_machine_error():
    machine = Machine()
    machine.push(1)
    machine.push(16)
    with pytest.raises(MachineError, match="^unknown word a$"):
        machine.run("swap a")


def test_run_with_program_of_19_characters_raises_machine_error():
    machine = Machine()
    machine.push(1)
    with pytest.raises(MachineError, match="^unknown word t$"):
        machine.run("if then 0 if then t")


def test_run_when_stack_length_is_not_max_stack_raises_machine_error():
    machine = Machine()
    machine.push(19)
    machine.push(1)
    machine.run("1")
    machine.push(1)
    machine.push(1)
    machine.push(1)
    machine.push(1)
    machine.push(1)
    machine.push(1)
    machine.push(1)
    machine.push(1)
    machine.push(1)
    machine.push(1)
    machine.push(1)
    machine.push(1)
    with pytest.raises(MachineError, match="^stack overflow$"):
        machine.run("1 1")


def test_run_when_steps_more_than_max_steps_raises_machine_error():
    machine = Machine()
    program = (
        "1 if 11 < 4 - 7 >A.*riverZ<+03 . 11 if < 4 - 7 >drop\tBif93 . 4 11 if < 4 - 7 "
        ">Rome7ifaaA* b stone-aBcoAc73 . 11 if 11 < 4 - 7 >A.*riverZ<+03 . 11 if < 4 - "
        "7 >drop\tBif93 . 4 11 if < 4 - 7 >Rome7ifaaA* : : stone-aBcoAc73 . 11 if 11 < "
        "4 - 7 >A.*riverZ<+03 . 11 if < 4 - 7 >drop\tBif93 . 4 11 if < 4 - 7 >Rome7ifaa"
        "A* b stone-aBcoAc73 . 11 if 11 < 4 - 7 >A.*riverZ<+03 . 11 if < 4 - 7 >drop\tB"
        "if93 . 4 11 if < 4 - 7 >Rome7ifaaA* u : . - ; + - then ;swap/ else : stone-aBc"
        "oAc73 . 11 if 11 < 4 - 7 >A.*riverZ<+03 . 11 if < 4 - 7 >drop\tBif93 . 4 11 if"
        " < 4 - 7 >Rome7ifaaA* b stone-aBcoAc73 . 11 if 11 < 4 - 7 >A.*riverZ<+03 . 11 "
        "if < 4 - 7 >drop\tBif93 . 4 11 if < 4 - 7 >Rome7ifaaA* : : stone-aBcoAc73 . 11"
        " if 11 < 4 - 7 >A.*riverZ<+03 . 11 if < 4 - 7 >drop\tBif93 . 4 11 if < 4 - 7 >"
        "Rome7ifaaA* b stone-aBcoAc73 . 11 if 11 < 4 - 7 >A.*riverZ<+03 . 11 if < 4 - 7"
        " >drop\tBif93 . 4 11 if < 4 - 7 >Rome7ifaaA* u : . - ; + - then ;b/ else : sto"
        "ne-aBcoAc73 . 11 if 11 < 4 - 7 >A.*riverZ<+03 . 11 if < 4 - 7 >drop\tBif93 . 4"
        " 11 if < 4 - 7 >Rome7ifaaA* b stone-aBcoAc73 . 11 if 11 < 4 - 7 >A.*riverZ<+03"
        " . 11 if < 4 - 7 >drop\tBif93 . 4 11 if < 4 - 7 >Rome7ifaaA* : : stone-aBcoAc7"
        "3 . 11 if 11 < 4 - 7 >A.*riverZ<+03 . 11 if < 4 - 7 >drop\tBif93 . 4 11 if < 4"
        " - 7 >Rome7ifaaA* b stone-aBcoAc73 . 11 if 11 < 4 - 7 >A.*riverZ<+03 . 11 if <"
        " 4 - 7 >drop\tBif93 . 4 11 if < 4 - 7 >Rome7ifaaA* u : . - ; + - then ;times /"
        " else : stone-aBcoAc73 . 11 if 11 < 4 - 7 >A.*riverZ<+03 . 11 if < 4 - 7 >drop"
        "\tBif93 . 4 11 if < 4 - 7 >Rome7ifaaA* b stone-aBcoAc73 . 11 if 11 < 4 - 7 >A."
        "*riverZ<+03 . 11 if < 4 - 7 >drop\tBif93 . 4 11 if < 4 - 7 >Rome7ifaaA* : : st"
        "one-aBcoAc73 . 11 if 11 < 4 - 7 >A.*riverZ<+03 . 11 if < 4 - 7 >drop\tBif93 . "
        "4 11 if < 4 - 7 >Rome7ifaaA* b stone-aBcoAc73 . 11 if 11 < 4 - 7 >A.*riverZ<+0"
        "3 . 11 if < 4 - 7 >drop\tBif93 . 4 11 if < 4 - 7 >Rome7ifaaA* u : . - "
    )
    with pytest.raises(MachineError, match="^too many steps$"):
        machine.run(program)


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


def test_run_when_end_is_words_length_raises_machine_error():
    machine = Machine()
    with pytest.raises(MachineError, match="^if without then$"):
        machine.run("if if if then")
