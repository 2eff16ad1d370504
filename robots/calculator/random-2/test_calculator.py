"""Tests of calculator.py, generated from what it does now. Check that it should."""

import pytest

# isort: split
from calculator import Calculator, CalculatorError, tokenize


def test_tokenize_with_text_of_26_characters_returns_7_items():
    result = tokenize("b   b   a 0123456789 c | b")
    assert result == ["b", "b", "a", "0123456789", "c", "|", "b"]


def test_evaluate_when_token_item_not_in_ascii_letters_raises_calculator_error():
    calculator = Calculator()
    with pytest.raises(CalculatorError, match="^unexpected =$"):
        calculator.evaluate("=")


def test_evaluate_when_exponent_out_of_range_raises_calculator_error():
    calculator = Calculator()
    with pytest.raises(CalculatorError, match="^an exponent goes from 0 to 40$"):
        calculator.evaluate("4^50")


def test_evaluate_when_target_item_not_in_ascii_letters_raises_calculator_error():
    calculator = Calculator()
    with pytest.raises(CalculatorError, match="^cannot assign to 3$"):
        calculator.evaluate("3=")


def test_evaluate_with_text_of_2_characters_raises_calculator_error():
    calculator = Calculator()
    with pytest.raises(CalculatorError, match="^unexpected end$"):
        calculator.evaluate("n=")
