"""Tests of calculator.py, generated from what it does now. Check that it should."""

import pytest

# isort: split
from calculator import Calculator, CalculatorError, tokenize


def test_tokenize_with_text_of_13_characters_returns_6_items():
    assert tokenize("11 2 0=4ans12") == ["11", "2", "0", "=", "4", "ans12"]


def test_evaluate_with_text_of_3_characters_updates_variables():
    calculator = Calculator()
    assert calculator.evaluate("8^0") == 1
    assert calculator.variables == {"ans": 1}


def test_evaluate_with_text_of_6_characters_updates_variables():
    calculator = Calculator()
    calculator.evaluate("1")
    assert calculator.evaluate("ans%-2") == -1
    assert calculator.variables == {"ans": -1}


def test_evaluate_when_tokens_length_at_least_2_updates_variables():
    calculator = Calculator()
    assert calculator.evaluate("8+4") == 12
    assert calculator.variables == {"ans": 12}


def test_evaluate_with_text_of_5_characters_updates_variables():
    calculator = Calculator()
    calculator.evaluate("1")
    assert calculator.evaluate("ans%1") == 0
    assert calculator.variables == {"ans": 0}


def test_evaluate_with_text_of_5_characters_returns_zero():
    calculator = Calculator()
    assert calculator.evaluate("1/(4)") == 0


def test_evaluate_without_tokens_raises_calculator_error():
    calculator = Calculator()
    with pytest.raises(CalculatorError, match="^unexpected end$"):
        calculator.evaluate("")


def test_evaluate_with_text_of_4_characters_raises_calculator_error():
    calculator = Calculator()
    with pytest.raises(CalculatorError, match="^unexpected a$"):
        calculator.evaluate("1-4a")


def test_evaluate_with_text_of_2_characters_raises_calculator_error():
    calculator = Calculator()
    with pytest.raises(CalculatorError, match="^unexpected end$"):
        calculator.evaluate("c=")
