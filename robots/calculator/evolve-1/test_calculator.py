"""Tests of calculator.py, generated from what it does now. Check that it should."""

import pytest

# isort: split
from calculator import Calculator, CalculatorError, tokenize


def test_tokenize_with_text_of_16_characters_returns_5_items():
    assert tokenize("Aa AA 1bB A11B1A") == ["Aa", "AA", "1", "bB", "A11B1A"]


def test_evaluate_when_sign_is_not_star_returns_zero():
    calculator = Calculator()
    assert calculator.evaluate("7%1") == 0


def test_evaluate_when_tokens_length_at_least_2_updates_variables():
    calculator = Calculator()
    assert calculator.evaluate("z=0") == 0
    assert calculator.variables == {"ans": 0, "z": 0}


def test_evaluate_with_text_of_4_characters_updates_variables():
    calculator = Calculator()
    assert calculator.evaluate("2^12") == 4096
    assert calculator.variables == {"ans": 4096}


def test_evaluate_when_sign_is_star_raises_calculator_error():
    calculator = Calculator()
    with pytest.raises(CalculatorError, match="^unexpected a$"):
        calculator.evaluate("5*6a")


def test_evaluate_when_right_is_zero_raises_calculator_error():
    calculator = Calculator()
    with pytest.raises(CalculatorError, match="^division by zero$"):
        calculator.evaluate("0^0/0")


def test_evaluate_with_text_of_5_characters_raises_calculator_error():
    calculator = Calculator()
    with pytest.raises(CalculatorError, match="^unexpected a$"):
        calculator.evaluate("0^40a")
