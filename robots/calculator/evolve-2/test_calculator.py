"""Tests of calculator.py, generated from what it does now. Check that it should."""

import pytest

# isort: split
from calculator import Calculator, CalculatorError, tokenize


def test_tokenize_of_ab_1b_b11a11_returns_4_items():
    assert tokenize("AB 1B b11A11") == ["AB", "1", "B", "b11A11"]


def test_evaluate_when_tokens_length_at_least_2_updates_variables():
    calculator = Calculator()
    assert calculator.evaluate("-1") == -1
    assert calculator.variables == {"ans": -1}


def test_evaluate_when_tokens_item_is_equals_updates_variables():
    calculator = Calculator()
    assert calculator.evaluate("u=1%4^2") == 1
    assert calculator.variables == {"ans": 1, "u": 1}


def test_evaluate_with_text_of_5_characters_updates_variables():
    calculator = Calculator()
    assert calculator.evaluate("u=1^0") == 1
    assert calculator.variables == {"ans": 1, "u": 1}


def test_evaluate_without_tokens_raises_calculator_error():
    calculator = Calculator()
    with pytest.raises(CalculatorError, match="^unexpected end$"):
        calculator.evaluate("")


def test_evaluate_with_text_of_4_characters_raises_calculator_error():
    calculator = Calculator()
    with pytest.raises(CalculatorError, match="^unexpected a$"):
        calculator.evaluate("5/7a")


def test_evaluate_raises_calculator_error():
    calculator = Calculator()
    with pytest.raises(CalculatorError, match="^unexpected a$"):
        calculator.evaluate("(1)a")


def test_evaluate_with_tokens_with_text_of_4_characters_raises_calculator_error():
    calculator = Calculator()
    with pytest.raises(CalculatorError, match="^unexpected r$"):
        calculator.evaluate("3+4r")


def test_evaluate_with_text_of_6_characters_raises_calculator_error():
    calculator = Calculator()
    with pytest.raises(CalculatorError, match="^unexpected b$"):
        calculator.evaluate("u=1*0b")


def test_evaluate_with_tokens_raises_calculator_error_case_2():
    calculator = Calculator()
    with pytest.raises(CalculatorError, match="^unexpected 0$"):
        calculator.evaluate("|0|0")


def test_evaluate_when_abs_value_less_than_limit_raises_calculator_error():
    calculator = Calculator()
    with pytest.raises(CalculatorError, match="^the display has only 12 digits$"):
        calculator.evaluate("2^40")
