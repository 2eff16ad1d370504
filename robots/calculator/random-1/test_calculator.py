"""Tests of calculator.py, generated from what it does now. Check that it should."""

import pytest

# isort: split
from calculator import Calculator, CalculatorError, tokenize


def test_tokenize_with_text_of_20_characters_returns_6_items():
    result = tokenize("a(level-a 0123456789")
    assert result == ["a", "(", "level", "-", "a", "0123456789"]


def test_tokenize_of_comma_raises_calculator_error():
    with pytest.raises(CalculatorError, match="unexpected ',' in column 1"):
        tokenize(",")


def test_evaluate_when_target_is_ans_raises_calculator_error():
    calculator = Calculator()
    with pytest.raises(CalculatorError, match="cannot assign to ans"):
        calculator.evaluate("ans=")


def test_evaluate_when_abs_value_at_least_limit_raises_calculator_error():
    calculator = Calculator()
    with pytest.raises(CalculatorError, match="the display has only 12 digits"):
        calculator.evaluate("4298271209802")
