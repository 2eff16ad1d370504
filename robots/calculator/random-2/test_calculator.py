"""Tests of calculator.py, generated from what it does now. Check that it should."""

import pytest

# isort: split
from calculator import Calculator, CalculatorError, tokenize


def test_tokenize_with_text_of_11_characters_returns_5_items():
    assert tokenize("6P3^5425 10") == ["6", "P3", "^", "5425", "10"]


def test_tokenize_of_dot_raises_calculator_error():
    with pytest.raises(CalculatorError, match="^unexpected '\\.' in column 1$"):
        tokenize(".")


def test_evaluate_without_tokens_raises_calculator_error():
    calculator = Calculator()
    with pytest.raises(CalculatorError, match="^unexpected end$"):
        calculator.evaluate(" ")


def test_evaluate_when_abs_value_at_least_limit_raises_calculator_error():
    calculator = Calculator()
    with pytest.raises(CalculatorError, match="^the display has only 12 digits$"):
        calculator.evaluate("2577426071110")


def test_evaluate_with_text_of_4_characters_raises_calculator_error():
    calculator = Calculator()
    with pytest.raises(CalculatorError, match="^unexpected a$"):
        calculator.evaluate("2^0a")
