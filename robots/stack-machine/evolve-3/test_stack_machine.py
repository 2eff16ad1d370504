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


def test_run_with_program_empty_returns_empty_list():
    machine = Machine()
    machine.push(1)
    machine.push(2)
    machine.run("*")
    assert machine.run("") == []
    assert machine.stack == [2]


def test_run_after_push_4_times_returns_empty_list():
    machine = Machine()
    machine.push(32768)
    machine.push(32769)
    machine.pop()
    machine.push(32768)
    machine.push(0)
    assert machine.run("drop") == []
    assert machine.stack == [-32768, -32768]


def test_run_with_stack_raises_machine_error():
    machine = Machine()
    with pytest.raises(MachineError, match="^stack underflow$"):
        machine.run("0 if then -")


def test_run_with__raises_machine_error():
    machine = Machine()
    machine.push(1)
    with pytest.raises(MachineError, match="^unknown word a$"):
        machine.run("9 = a")


def test_run_when_unknown_word_a_raises_machine_error():
    machine = Machine()
    machine.push(1)
    with pytest.raises(MachineError, match="^unknown word a$"):
        machine.run("3 / a")


def test_run_when_unknown_word_i_raises_machine_error():
    machine = Machine()
    machine.push(0)
    with pytest.raises(MachineError, match="^unknown word i$"):
        machine.run("5 swap i")


def test_run_with_program_of_15_characters_raises_machine_error():
    machine = Machine()
    machine.push(1)
    with pytest.raises(MachineError, match="^unknown word a$"):
        machine.run("3 if then 4 - a")


def test_run_without_body_raises_machine_error():
    machine = Machine()
    with pytest.raises(MachineError, match="^a definition needs a name$"):
        machine.run(": ;")


def test_run_when_depth_at_most_max_nesting_raises_machine_error():
    machine = Machine()
    with pytest.raises(MachineError, match="^nested too deeply$"):
        machine.run(": loop loop ; loop")


def test_run_when_stack_length_is_not_max_stack_raises_machine_error():
    machine = Machine()
    machine.push(1)
    machine.push(100)
    with pytest.raises(MachineError, match="^stack overflow$"):
        machine.run("times dup loop")


def test_run_with_program_times_loop_a_raises_machine_error():
    machine = Machine()
    machine.push(1)
    with pytest.raises(MachineError, match="^unknown word a$"):
        machine.run("times loop a")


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


def test_run_with_program_of_19_characters_raises_machine_error():
    machine = Machine()
    machine.push(-1)
    with pytest.raises(MachineError, match="^unknown word a$"):
        machine.run("if 3 if then then a")


def test_run_with_program_of_5_characters_raises_machine_error():
    machine = Machine()
    machine.push(1)
    machine.push(1)
    machine.push(0)
    with pytest.raises(MachineError, match="^unknown word a$"):
        machine.run("+ < a")


def test_run_after_push_raises_machine_error():
    machine = Machine()
    machine.push(10)
    with pytest.raises(MachineError, match="^unknown word a$"):
        machine.run("9 = a")


def test_run_when_end_is_words_length_raises_machine_error():
    machine = Machine()
    with pytest.raises(MachineError, match="^if without then$"):
        machine.run("if if if then")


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


def test_pop_with_stack_updates_stack():
    machine = Machine()
    machine.push(1)
    assert machine.pop() == 1
    assert machine.stack == []
