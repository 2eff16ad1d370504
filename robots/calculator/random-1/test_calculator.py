"""Tests of calculator.py, generated from what it does now. Check that it should."""

import pytest

# isort: split
from calculator import Calculator, CalculatorError, tokenize


def test_tokenize_with_text_of_20_characters_returns_6_items():
    result = tokenize("*0123456789stone+B (")
    assert result == ["*", "0123456789", "stone", "+", "B", "("]


def test_tokenize_of_newline_raises_calculator_error():
    with pytest.raises(CalculatorError, match="^unexpected '\\\\n' in column 1$"):
        tokenize("\n")


def test_evaluate_when_token_item_in_ascii_letters_raises_calculator_error():
    calculator = Calculator()
    with pytest.raises(CalculatorError, match="^hello has no value$"):
        calculator.evaluate("hello world")


def test_evaluate_when_target_is_ans_raises_calculator_error():
    calculator = Calculator()
    with pytest.raises(CalculatorError, match="^cannot assign to ans$"):
        calculator.evaluate("ans=")
