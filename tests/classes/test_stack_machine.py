import pytest
from stack_machine import Machine, MachineError


@pytest.mark.parametrize(
    ("program", "output"),
    [
        ("", []),
        ("7 3 + . 7 3 - . 7 -3 * . 7 3 / .", [10, 4, -21, 2]),
        ("7 -2 / . 7 1 / .", [-4, 7]),
        ("1 2 < . 2 2 < . 3 2 < .", [1, 0, 0]),
        ("1 2 = . 2 2 = . 3 2 = .", [0, 1, 0]),
        ("32767 . 32767 1 + .", [32767, -32768]),
        ("1 2 SWAP . .", [1, 2]),
        ("1 2 drop dup . .", [1, 1]),
        ("-1 if 10 . then 0 if 20 . then", [10]),
        ("0 if 10 else 20 then .", [20]),
        ("0 1 if if 1 else 2 then else 3 then .", [2]),
        ("1 1 1 if if if 4 . then then then", [4]),
        ("2 times 2 times 7 . loop loop", [7, 7, 7, 7]),
        ("499 . 0 times 1 . loop", [499]),
        (": fact dup 2 < if drop 1 else dup 1 - fact * then ; 5 fact .", [120]),
    ],
)
def test_programs(program, output):
    assert Machine().run(program) == output


@pytest.mark.parametrize(
    ("program", "reason"),
    [
        ("1 +", "underflow"),
        ("17 times 1 loop", "overflow"),
        ("1 0 /", "division by zero"),
        ("jump", "unknown word"),
        ("1 if 2", "if without then"),
        (": ;", "needs a name"),
        (": 5 6 ;", "needs a name"),
        (": again again ; again", "too deeply"),
        ("497 times loop", "too many steps"),
    ],
)
def test_each_fault_is_explained(program, reason):
    with pytest.raises(MachineError, match=reason):
        Machine().run(program)


def test_the_limits_can_be_reached():
    machine = Machine()
    machine.run("496 times loop")
    machine.run("16 times 1 loop")
    assert machine.stack == [1] * 16


def test_the_stack_and_the_words_outlive_a_program():
    machine = Machine()
    machine.push(6)
    assert machine.run(": square dup * ; 1 .") == [1]
    assert machine.run("square") == []
    assert machine.pop() == 36
