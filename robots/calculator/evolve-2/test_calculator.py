"""Tests of calculator.py, generated from what it does now. Check that it should."""

import pytest

# isort: split
from calculator import Calculator, CalculatorError, tokenize


def test_tokenize_with_text_of_77_characters_returns_15_items():
    text = (
        " abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ)|%+-*/%^()|= 0123456789"
    )
    result = tokenize(text)
    assert result == [
        "abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ",
        ")",
        "|",
        "%",
        "+",
        "-",
        "*",
        "/",
        "%",
        "^",
        "(",
        ")",
        "|",
        "=",
        "0123456789",
    ]


def test_tokenize_of_dot_raises_calculator_error():
    with pytest.raises(CalculatorError, match="^unexpected '\\.' in column 1$"):
        tokenize(".")


def test_evaluate_when_sign_is_not_star_returns_zero():
    calculator = Calculator()
    assert calculator.evaluate("7%1") == 0


def test_evaluate_when_sign_is_not_plus_returns_zero():
    calculator = Calculator()
    assert calculator.evaluate("0%(8-9)") == 0


def test_evaluate_with_text_of_3_characters_updates_variables():
    calculator = Calculator()
    assert calculator.evaluate("7/2") == 3
    assert calculator.variables == {"ans": 3}


def test_evaluate_with_text_of_2_characters_updates_variables():
    calculator = Calculator()
    assert calculator.evaluate("-1") == -1
    assert calculator.variables == {"ans": -1}


def test_evaluate_with_text_of_4_characters_updates_variables():
    calculator = Calculator()
    assert calculator.evaluate("2^12") == 4096
    assert calculator.variables == {"ans": 4096}


def test_evaluate_with_tokens_raises_calculator_error():
    calculator = Calculator()
    with pytest.raises(CalculatorError, match="^unexpected end$"):
        calculator.evaluate("z=0-")


def test_evaluate_when_abs_value_at_least_limit_raises_calculator_error():
    calculator = Calculator()
    with pytest.raises(CalculatorError, match="^the display has only 12 digits$"):
        calculator.evaluate("1001010001111")


def test_evaluate_when_sign_is_plus_raises_calculator_error():
    calculator = Calculator()
    with pytest.raises(CalculatorError, match="^unexpected a$"):
        calculator.evaluate("6+7a")


def test_evaluate_with_text_of_5_characters_raises_calculator_error():
    calculator = Calculator()
    with pytest.raises(CalculatorError, match="^unexpected a$"):
        calculator.evaluate("0^40a")
