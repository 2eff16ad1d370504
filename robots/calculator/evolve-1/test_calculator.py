"""Tests of calculator.py, generated from what it does now. Check that it should."""

import pytest

# isort: split
from calculator import Calculator, CalculatorError


def test_evaluate_with_text_of_15_characters_returns_14():
    calculator = Calculator()
    calculator.evaluate("11 + 3 % 11 ^ 9")
    assert calculator.evaluate("11 + 3 % 11 ^ 9") == 14


def test_evaluate_with_text_of_4_characters_raises_calculator_error():
    calculator = Calculator()
    with pytest.raises(CalculatorError, match="^unexpected a$"):
        calculator.evaluate("5/7a")


def test_evaluate_with_tokens_with_text_of_4_characters_raises_calculator_error():
    calculator = Calculator()
    with pytest.raises(CalculatorError, match="^unexpected r$"):
        calculator.evaluate("3+4r")


def test_evaluate_when_target_is_ans_raises_calculator_error():
    calculator = Calculator()
    with pytest.raises(CalculatorError, match="^cannot assign to ans$"):
        calculator.evaluate("ans=")
