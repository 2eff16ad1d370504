"""Tests of calculator.py, generated from what it does now. Check that it should."""

import pytest

# isort: split
from calculator import Calculator, CalculatorError, tokenize


def test_tokenize_with_text_of_69_characters_returns_9_items():
    text = "2 + 2 ^ 12 | 1 abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ 3"
    result = tokenize(text)
    assert result == [
        "2",
        "+",
        "2",
        "^",
        "12",
        "|",
        "1",
        "abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ",
        "3",
    ]


def test_tokenize_of_newline_raises_calculator_error():
    with pytest.raises(CalculatorError, match="^unexpected '\\\\n' in column 1$"):
        tokenize("\n")


def test_evaluate_when_target_item_not_in_ascii_letters_raises_calculator_error():
    calculator = Calculator()
    with pytest.raises(CalculatorError, match="^cannot assign to -$"):
        calculator.evaluate("-=")


def test_evaluate_when_target_is_ans_raises_calculator_error():
    calculator = Calculator()
    with pytest.raises(CalculatorError, match="^cannot assign to ans$"):
        calculator.evaluate("ans=")


def test_evaluate_with_tokens_raises_calculator_error():
    calculator = Calculator()
    with pytest.raises(CalculatorError, match="^unexpected a$"):
        calculator.evaluate("1/2a")


def test_evaluate_when_abs_value_less_than_limit_raises_calculator_error():
    calculator = Calculator()
    with pytest.raises(CalculatorError, match="^the display has only 12 digits$"):
        calculator.evaluate("111^6")


def test_evaluate_when_exponent_out_of_range_raises_calculator_error():
    calculator = Calculator()
    with pytest.raises(CalculatorError, match="^an exponent goes from 0 to 40$"):
        calculator.evaluate("3^110")


def test_evaluate_with_text_of_6_characters_raises_calculator_error():
    calculator = Calculator()
    with pytest.raises(CalculatorError, match="^unexpected a$"):
        calculator.evaluate("1%4*0a")
