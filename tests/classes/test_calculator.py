import re

import pytest
from calculator import Calculator, CalculatorError, tokenize


def test_tokens_are_numbers_names_and_signs():
    assert tokenize(" 12ab3+(x) ") == ["12", "ab3", "+", "(", "x", ")"]
    assert tokenize("") == []


@pytest.mark.parametrize(
    ("text", "value"),
    [
        ("7", 7),
        ("2 + 3 * 4", 14),
        ("(2 + 3) * 4", 20),
        ("10 - 3 - 2", 5),
        ("17 / 5", 3),
        ("17 / -5", -4),
        ("17 / 1", 17),
        ("17 % 5", 2),
        ("--4", 4),
        ("-2 ^ 2", -4),
        ("2 ^ 3 ^ 2", 512),
        ("5 ^ 0", 1),
        ("1 ^ 40", 1),
        ("|3 - 10| * 2", 14),
        ("999999999999", 999_999_999_999),
    ],
)
def test_values(text, value):
    assert Calculator().evaluate(text) == value


@pytest.mark.parametrize(
    ("text", "reason"),
    [
        ("1 ? 2", "'?' in column 3"),
        ("", "unexpected end"),
        ("x =", "unexpected end"),
        ("1 2", "unexpected 2"),
        ("1 + *", "unexpected *"),
        ("% 2", "unexpected %"),
        ("(1", "missing )"),
        ("|1", "missing |"),
        ("1 / 0", "division by zero"),
        ("2 ^ -1", "exponent"),
        ("1 ^ 41", "exponent"),
        ("10 ^ 12", "12 digits"),
        ("-999999 * 9999999", "12 digits"),
        ("y", "y has no value"),
        ("ans = 1", "cannot assign"),
        ("3 = 1", "cannot assign"),
    ],
)
def test_each_slip_is_explained(text, reason):
    with pytest.raises(CalculatorError, match=re.escape(reason)):
        Calculator().evaluate(text)


def test_variables_and_the_last_answer_are_remembered():
    calculator = Calculator()
    assert [calculator.evaluate(text) for text in ("ans", "x = 6", "x * 7", "ans - x")] == [0, 6, 42, 36]
