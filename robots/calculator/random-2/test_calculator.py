"""Tests of calculator.py, generated from what it does now. Check that it should."""

import pytest

# isort: split
from calculator import Calculator, CalculatorError, tokenize


def test_tokenize_with_text_of_6_characters_returns_3_items():
    assert tokenize(" ac%42") == ["ac", "%", "42"]


def test_evaluate_with_tokens_raises_calculator_error():
    calculator = Calculator()
    with pytest.raises(CalculatorError, match="^unexpected a$"):
        calculator.evaluate("1*7a")


def test_evaluate_when_abs_value_at_least_limit_raises_calculator_error():
    calculator = Calculator()
    with pytest.raises(CalculatorError, match="^the display has only 12 digits$"):
        calculator.evaluate("8012345678910")


def test_evaluate_raises_calculator_error():
    calculator = Calculator()
    with pytest.raises(CalculatorError, match="^unexpected a$"):
        calculator.evaluate("1%2a")
