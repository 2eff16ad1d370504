"""Tests of calculator.py, generated from what it does now. Check that it should."""

import pytest

# isort: split
from calculator import Calculator, CalculatorError, tokenize


def test_tokenize_with_text_of_19_characters_returns_9_items():
    result = tokenize("1 7 8 | 6 ans 8 7 7")
    assert result == ["1", "7", "8", "|", "6", "ans", "8", "7", "7"]


def test_evaluate_when_tokens_length_at_least_2_updates_variables():
    calculator = Calculator()
    assert calculator.evaluate("-1") == -1
    assert calculator.variables == {"ans": -1}


def test_evaluate_when_token_is_open_paren_returns_zero():
    calculator = Calculator()
    assert calculator.evaluate("(4%1)") == 0


def test_evaluate_with_text_of_7_characters_returns_zero():
    calculator = Calculator()
    assert calculator.evaluate("(1)/(2)") == 0


def test_evaluate_with_text_of_19_characters_returns_86():
    calculator = Calculator()
    calculator.evaluate("0 + 8 * 12 - 1 * 10")
    calculator.evaluate("0 + 8 * 12 - 1 * 10")
    assert calculator.evaluate("0 + 8 * 12 - 1 * 10") == 86


def test_evaluate_when_right_is_zero_raises_calculator_error():
    calculator = Calculator()
    with pytest.raises(CalculatorError, match="^division by zero$"):
        calculator.evaluate("4%0")
