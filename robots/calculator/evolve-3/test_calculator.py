"""Tests of calculator.py, generated from what it does now. Check that it should."""

import pytest

# isort: split
from calculator import Calculator, CalculatorError, tokenize


def test_tokenize_with_text_of_2_characters_raises_calculator_error():
    with pytest.raises(CalculatorError, match="^unexpected '\\.' in column 2$"):
        tokenize("3.")


def test_evaluate_with_text_of_4_characters_updates_variables():
    calculator = Calculator()
    assert calculator.evaluate("(-7)") == -7
    assert calculator.variables == {"ans": -7}


def test_evaluate_with_text_of_15_characters_returns_14():
    calculator = Calculator()
    calculator.evaluate("11 + 3 % 11 ^ 9")
    assert calculator.evaluate("11 + 3 % 11 ^ 9") == 14


def test_evaluate_without_tokens_raises_calculator_error():
    calculator = Calculator()
    with pytest.raises(CalculatorError, match="^unexpected end$"):
        calculator.evaluate("")


def test_evaluate_when_token_item_not_in_ascii_letters_raises_calculator_error():
    calculator = Calculator()
    with pytest.raises(CalculatorError, match="^unexpected =$"):
        calculator.evaluate("=")


def test_evaluate_with_tokens_raises_calculator_error():
    calculator = Calculator()
    with pytest.raises(CalculatorError, match="^unexpected a$"):
        calculator.evaluate("9-5a")


def test_evaluate_when_token_item_in_ascii_letters_raises_calculator_error():
    calculator = Calculator()
    with pytest.raises(CalculatorError, match="^hello has no value$"):
        calculator.evaluate("hello world")


def test_evaluate_with_text_of_4_characters_raises_calculator_error():
    calculator = Calculator()
    with pytest.raises(CalculatorError, match="^unexpected a$"):
        calculator.evaluate("5/7a")


def test_evaluate_when_target_item_not_in_ascii_letters_raises_calculator_error():
    calculator = Calculator()
    with pytest.raises(CalculatorError, match="^cannot assign to 3$"):
        calculator.evaluate("3=")


def test_evaluate_when_right_is_zero_raises_calculator_error():
    calculator = Calculator()
    with pytest.raises(CalculatorError, match="^division by zero$"):
        calculator.evaluate("u=1%0")


def test_evaluate_with_text_of_6_characters_raises_calculator_error():
    calculator = Calculator()
    with pytest.raises(CalculatorError, match="^unexpected b$"):
        calculator.evaluate("u=1*0b")


def test_evaluate_when_not_take_raises_calculator_error():
    calculator = Calculator()
    with pytest.raises(CalculatorError, match=r"^missing \|$"):
        calculator.evaluate("u=1%|0")


def test_evaluate_when_exponent_out_of_range_raises_calculator_error():
    calculator = Calculator()
    with pytest.raises(CalculatorError, match="^an exponent goes from 0 to 40$"):
        calculator.evaluate("u=4^224")


def test_evaluate_with_text_of_7_characters_raises_calculator_error():
    calculator = Calculator()
    with pytest.raises(CalculatorError, match="^unexpected 4$"):
        calculator.evaluate("2-ans 4")


def test_evaluate_when_abs_value_less_than_limit_raises_calculator_error():
    calculator = Calculator()
    with pytest.raises(CalculatorError, match="^the display has only 12 digits$"):
        calculator.evaluate("2^40")
