"""Tests of calculator.py, generated from what it does now. Check that it should."""

import pytest

# isort: split
from calculator import Calculator, CalculatorError, tokenize


def test_tokenize_with_text_of_10_characters_returns_5_items():
    assert tokenize("0 N 11 - 8") == ["0", "N", "11", "-", "8"]


def test_tokenize_of_comma_raises_calculator_error():
    with pytest.raises(CalculatorError, match="unexpected ',' in column 1"):
        tokenize(",")


def test_evaluate_when_right_is_zero_raises_calculator_error():
    calculator = Calculator()
    with pytest.raises(CalculatorError, match="division by zero"):
        calculator.evaluate("6/0")


def test_evaluate_when_tokens_item_is_equals_raises_calculator_error():
    calculator = Calculator()
    with pytest.raises(CalculatorError, match="unexpected end"):
        calculator.evaluate("b=")


def test_evaluate_when_abs_value_at_least_limit_raises_calculator_error():
    calculator = Calculator()
    with pytest.raises(CalculatorError, match="the display has only 12 digits"):
        calculator.evaluate("4298271209802")
