"""Tests of calculator.py, generated from what it does now. Check that it should."""

import pytest

# isort: split
from calculator import Calculator, CalculatorError


def test_evaluate_when_not_take_returns_zero():
    calculator = Calculator()
    assert calculator.evaluate("ans") == 0


def test_evaluate_when_sign_is_slash_returns_1():
    calculator = Calculator()
    assert calculator.evaluate("5/3") == 1
    assert calculator.variables == {"ans": 1}


def test_evaluate_with_text_of_3_characters_returns_1():
    calculator = Calculator()
    assert calculator.evaluate("2^0") == 1
    assert calculator.variables == {"ans": 1}


def test_evaluate_with_text_of_3_characters_returns_5():
    calculator = Calculator()
    assert calculator.evaluate("5%6") == 5
    assert calculator.variables == {"ans": 5}


def test_evaluate_when_token_item_in_ascii_letters_raises_calculator_error():
    calculator = Calculator()
    with pytest.raises(CalculatorError, match="hello has no value"):
        calculator.evaluate("hello world")


def test_evaluate_when_target_is_ans_raises_calculator_error():
    calculator = Calculator()
    with pytest.raises(CalculatorError, match="cannot assign to ans"):
        calculator.evaluate("ans=")
