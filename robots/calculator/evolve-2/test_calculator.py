"""Tests of calculator.py, generated from what it does now. Check that it should."""

import pytest

# isort: split
from calculator import Calculator, CalculatorError, tokenize


def test_tokenize_of_a_8z6_returns_3_items():
    assert tokenize(" A 8Z6") == ["A", "8", "Z6"]


def test_evaluate_when_sign_is_slash_returns_1():
    calculator = Calculator()
    assert calculator.evaluate("5/3") == 1
    assert calculator.variables == {"ans": 1}


def test_evaluate_when_token_is_open_paren_returns_7():
    calculator = Calculator()
    assert calculator.evaluate("(8)-(1^3)") == 7
    assert calculator.variables == {"ans": 7}


def test_evaluate_when_sign_is_star_returns_3():
    calculator = Calculator()
    assert calculator.evaluate("(1)*(3)") == 3
    assert calculator.variables == {"ans": 3}


def test_evaluate_with_text_of_3_characters_returns_1():
    calculator = Calculator()
    assert calculator.evaluate("2^0") == 1
    assert calculator.variables == {"ans": 1}


def test_evaluate_with_text_of_2_characters_returns_minus_1():
    calculator = Calculator()
    assert calculator.evaluate("-1") == -1
    assert calculator.variables == {"ans": -1}


def test_evaluate_when_target_is_ans_raises_calculator_error():
    calculator = Calculator()
    with pytest.raises(CalculatorError, match="cannot assign to ans"):
        calculator.evaluate("ans=")


def test_evaluate_when_abs_value_at_least_limit_raises_calculator_error():
    calculator = Calculator()
    with pytest.raises(CalculatorError, match="the display has only 12 digits"):
        calculator.evaluate("5360536029905")


def test_evaluate_with_tokens_raises_calculator_error():
    calculator = Calculator()
    with pytest.raises(CalculatorError, match="unexpected a"):
        calculator.evaluate("6+1a")


def test_evaluate_when_target_item_not_in_ascii_letters_raises_calculator_error():
    calculator = Calculator()
    with pytest.raises(CalculatorError, match="cannot assign to -"):
        calculator.evaluate("-=")


def test_evaluate_when_not_take_raises_calculator_error():
    calculator = Calculator()
    with pytest.raises(CalculatorError, match="missing \\|"):
        calculator.evaluate("|5")
