"""Tests of calculator.py, generated from what it does now. Check that it should."""

import pytest

# isort: split
from calculator import Calculator, CalculatorError, tokenize


def test_tokenize_when_unexpected_raises_calculator_error():
    with pytest.raises(CalculatorError, match="^unexpected ':' in column 1$"):
        tokenize(":")


def test_evaluate_when_tokens_length_at_least_2_updates_variables():
    calculator = Calculator()
    assert calculator.evaluate("-1") == -1
    assert calculator.variables == {"ans": -1}


def test_evaluate_with_text_of_9_characters_returns_8():
    calculator = Calculator()
    calculator.evaluate("8/8/5/12*1")
    calculator.evaluate("(8*874^0)")
    assert calculator.evaluate("(8*874^0)") == 8


def test_evaluate_with_text_of_19_characters_returns_86():
    calculator = Calculator()
    calculator.evaluate("0 + 8 * 12 - 1 * 10")
    calculator.evaluate("0 + 8 * 12 - 1 * 10")
    assert calculator.evaluate("0 + 8 * 12 - 1 * 10") == 86


def test_evaluate_when_token_item_in_ascii_letters_raises_calculator_error():
    calculator = Calculator()
    with pytest.raises(CalculatorError, match="^hello has no value$"):
        calculator.evaluate("hello world")


def test_evaluate_when_token_item_not_in_ascii_letters_raises_calculator_error():
    calculator = Calculator()
    with pytest.raises(CalculatorError, match=r"^unexpected \+$"):
        calculator.evaluate("+")


def test_evaluate_when_not_take_raises_calculator_error():
    calculator = Calculator()
    with pytest.raises(CalculatorError, match=r"^missing \|$"):
        calculator.evaluate("|ans")


def test_evaluate_with_tokens_raises_calculator_error():
    calculator = Calculator()
    with pytest.raises(CalculatorError, match="^unexpected a$"):
        calculator.evaluate("|ans|a")


def test_evaluate_when_right_is_zero_raises_calculator_error():
    calculator = Calculator()
    with pytest.raises(CalculatorError, match="^division by zero$"):
        calculator.evaluate("4%0")


def test_evaluate_when_exponent_out_of_range_raises_calculator_error():
    calculator = Calculator()
    with pytest.raises(CalculatorError, match="^an exponent goes from 0 to 40$"):
        calculator.evaluate("2^74")


def test_evaluate_when_target_is_ans_raises_calculator_error():
    calculator = Calculator()
    with pytest.raises(CalculatorError, match="^cannot assign to ans$"):
        calculator.evaluate("ans=")


def test_evaluate_when_abs_value_at_least_limit_raises_calculator_error():
    calculator = Calculator()
    with pytest.raises(CalculatorError, match="^the display has only 12 digits$"):
        calculator.evaluate("B=1042301234567")


def test_evaluate_without_tokens_raises_calculator_error():
    calculator = Calculator()
    with pytest.raises(CalculatorError, match="^unexpected end$"):
        calculator.evaluate("s=")
