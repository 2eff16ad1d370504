"""Tests of stack_machine.py, generated from what it does now. Check that it should."""

import pytest

# isort: split
from stack_machine import Machine, MachineError


def test_run_with_program_of_5_characters_returns_1_item():
    machine = Machine()
    machine.push(2)
    machine.push(1)
    assert machine.run(". 1 <") == [1]
    assert machine.stack == [0]


def test_run_with_program_slash_returns_empty_list():
    machine = Machine()
    machine.push(1)
    machine.push(-1)
    assert machine.run("/") == []
    assert machine.stack == [-1]


def test_run_with_program_1_if_else_then_returns_empty_list():
    machine = Machine()
    assert machine.run("1 if else then") == []


def test_run_with_program_dash_returns_empty_list():
    machine = Machine()
    machine.push(1)
    machine.push(1)
    assert machine.run("-") == []
    assert machine.stack == [0]


def test_run_with__returns_empty_list():
    machine = Machine()
    assert machine.run("2 7 /") == []
    assert machine.stack == [0]


def test_run_after_push_2_times_returns_empty_list():
    machine = Machine()
    machine.push(10)
    machine.push(40)
    assert machine.run("4 / <") == []
    assert machine.stack == [0]


def test_run_with_program_plus_returns_empty_list():
    machine = Machine()
    machine.push(1)
    machine.push(1)
    assert machine.run("+") == []
    assert machine.stack == [2]


def test_run_with__raises_machine_error():
    machine = Machine()
    machine.push(1)
    with pytest.raises(MachineError, match="^unknown word a$"):
        machine.run("9 = a")


def test_run_when_right_is_zero_raises_machine_error():
    machine = Machine()
    machine.push(1)
    with pytest.raises(MachineError, match="^division by zero$"):
        machine.run("0 /")


def test_run_with_program_of_15_characters_raises_machine_error():
    machine = Machine()
    machine.push(1)
    with pytest.raises(MachineError, match="^unknown word a$"):
        machine.run("3 if then 4 - a")


def test_run_when_steps_more_than_max_steps_raises_machine_error():
    machine = Machine()
    program = (
        " loop = \t - else : stone-aBcoAc73 . 11 if 11 < 4 - 7 >A.*riverZ<+03 . 11 if <"
        " 4 - 7 >drop\tBif93 . 4 11 if < 4 - 7 >Rome7ifaaA* pear stone-aBcoAc73 . 11 if"
        " 11 < 4 - 7 >A.*riverZ<+03 . 11 if < 4 - 7 >drop\tBif93 . 4 11 if < 4 - 7 >Rom"
        "e7ifaaA* : : stone-aBcoAc73 . 11 if 11 < 4 - 7 >A.*riverZ<+03 . 11 if < 4 - 7 "
        ">drop\tBif93 . 4 11 if < 4 - 7 >Rome7ifaaA* pear stone-aBcoAc73 . 11 if 11 < 4"
        " - 7 >A.*riverZ<+03 . 11 if < 4 - 7 >drop\tBif93 . 4 11 if < 4 - 7 >Rome7ifaaA"
        "* u : . - ; + - then = c Rome b banana \t 2 a ; swap else : stone-aBcoAc73 . 1"
        "1 if 11 < 4 - 7 >A.*riverZ<+03 . 11 if < 4 - 7 >drop\tBif93 . 4 11 if < 4 - 7 "
        ">Rome7ifaaA* pear stone-aBcoAc73 . 11 if 11 < 4 - 7 >A.*riverZ<+03 . 11 if < 4"
        " - 7 >drop\tBif93 . 4 11 if < 4 - 7 >Rome7ifaaA* : : stone-aBcoAc73 . 11 if 11"
        " < 4 - 7 >A.*riverZ<+03 . 11 if < 4 - 7 >drop\tBif93 . 4 11 if < 4 - 7 >Rome7i"
        "faaA* pear stone-aBcoAc73 . 11 if 11 < 4 - 7 >A.*riverZ<+03 . 11 if < 4 - 7 >d"
        "rop\tBif93 . 4 11 if < 4 - 7 >Rome7ifaaA* u : . - ; + - then tree \t - else : "
        "stone-aBcoAc73 . 11 if 11 < 4 9 ; s . 3 - ; < < 3times dup loop = \t - else : "
        "stone-aBcoAc73 . 11 if 11 < 4 - 7 >A.*riverZ<+03 . 11 if < 4 - 7 >drop\tBif93 "
        ". 4 11 if < 4 - 7 >Rome7ifaaA* pear stone-aBcoAc73 . 11 if 11 < 4 - 7 >A.*rive"
        "rZ<+03 . 11 if < 4 - 7 >drop\tBif93 . 4 11 if < 4 - 7 >Rome7ifaaA* : : stone-a"
        "BcoAc73 . 11 if 11 < 4 - 7 >A.*riverZ<+03 . 11 if < 4 - 7 >drop\tBif93 . 4 11 "
        "if < 4 - 7 >Rome7ifaaA* pea . 11 if 11 < 4 - 7 >A.*riverZ<+03 . 11 if < 4 - 7 "
        ">drop\tBif93 . 4 11 if < 4 - 7 >Rome7ifaaA* u : . - ; + - then = c Rome b bana"
        "na \t 2 a ; swap else : verZ<+03 . 11 if < 4 - 7 >drop\tBif93 . 4 11 if < 4 - "
        "7 >Rome7ifaaA* pear stone-aBcoAc73 . 11 if 11 < 4 - 7 >A.*riverZ<+03 . 11 if <"
        " 4 - 7 >drop\tBif93 . 4 11 if < 4 - 7 >Rome7ifaaA* u : . - ; + - then tree \t "
        "- else : s11 if 11 < 4 9 ; s . 3 - ; < < 3"
    )
    with pytest.raises(MachineError, match="^too many steps$"):
        machine.run(program)


def test_run_after_push_2_times_raises_machine_error():
    machine = Machine()
    machine.push(1)
    machine.push(2)
    with pytest.raises(MachineError, match="^unknown word a$"):
        machine.run("* a")


def test_run_with_program_of_19_characters_raises_machine_error():
    machine = Machine()
    machine.push(-1)
    with pytest.raises(MachineError, match="^unknown word a$"):
        machine.run("if 3 if then then a")


def test_run_after_push_raises_machine_error():
    machine = Machine()
    machine.push(10)
    with pytest.raises(MachineError, match="^unknown word a$"):
        machine.run("9 = a")


def test_run_when_unknown_word_tree_raises_machine_error():
    machine = Machine()
    with pytest.raises(MachineError, match="^unknown word tree$"):
        machine.run("tree")


def test_run_when_end_is_words_length_raises_machine_error():
    machine = Machine()
    with pytest.raises(MachineError, match="^if without then$"):
        machine.run("if if if then")


def test_pop_without_stack_raises_machine_error():
    machine = Machine()
    with pytest.raises(MachineError, match="^stack underflow$"):
        machine.pop()
