"""Tests of calculator.py, generated from what it does now. Check that it should."""

import pytest

# isort: split
from calculator import Calculator, CalculatorError


def test_evaluate_when_token_item_in_ascii_letters_raises_calculator_error():
    calculator = Calculator()
    with pytest.raises(CalculatorError, match="^c has no value$"):
        calculator.evaluate("c")


def test_evaluate_when_unexpected_raises_calculator_error():
    calculator = Calculator()
    with pytest.raises(CalculatorError, match="^unexpected ',' in column 1$"):
        calculator.evaluate(",")


def test_evaluate_when_target_item_not_in_ascii_letters_raises_calculator_error():
    calculator = Calculator()
    with pytest.raises(CalculatorError, match="^cannot assign to 3$"):
        calculator.evaluate("3=")
