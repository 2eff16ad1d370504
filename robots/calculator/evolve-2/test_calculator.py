"""Tests of calculator.py, generated from what it does now. Check that it should."""

import pytest

# isort: split
from calculator import Calculator, CalculatorError, tokenize


def test_tokenize_with_text_of_47_characters_returns_14_items():
    result = tokenize("-treekiwitreekiwibanana)/Rome)%Ada^7(river=Rome")
    assert result == [
        "-",
        "treekiwitreekiwibanana",
        ")",
        "/",
        "Rome",
        ")",
        "%",
        "Ada",
        "^",
        "7",
        "(",
        "river",
        "=",
        "Rome",
    ]


def test_evaluate_when_tokens_length_at_least_2_updates_variables():
    calculator = Calculator()
    assert calculator.evaluate("-1") == -1
    assert calculator.variables == {"ans": -1}


def test_evaluate_when_sign_is_not_plus_returns_zero():
    calculator = Calculator()
    assert calculator.evaluate("0-0") == 0


def test_evaluate_when_token_is_open_paren_returns_zero():
    calculator = Calculator()
    assert calculator.evaluate("(4%1)") == 0


def test_evaluate_with_text_of_7_characters_returns_zero():
    calculator = Calculator()
    assert calculator.evaluate("(1)/(2)") == 0


def test_evaluate_with_text_of_9_characters_returns_8():
    calculator = Calculator()
    calculator.evaluate("8/8/5/12*1")
    calculator.evaluate("(8*874^0)")
    assert calculator.evaluate("(8*874^0)") == 8


def test_evaluate_with_text_of_19_characters_returns_86():
    calculator = Calculator()
    calculator.evaluate("0 + 8 * 12 - 1 * 10")
    calculator.evaluate("0 + 8 * 12 - 1 * 10")
    assert calculator.evaluate("0 + 8 * 12 - 1 * 10") == 86


def test_evaluate_when_target_item_not_in_ascii_letters_raises_calculator_error():
    calculator = Calculator()
    with pytest.raises(CalculatorError, match="^cannot assign to 3$"):
        calculator.evaluate("3=")


def test_evaluate_when_right_is_zero_raises_calculator_error():
    calculator = Calculator()
    with pytest.raises(CalculatorError, match="^division by zero$"):
        calculator.evaluate("4%0")


def test_evaluate_when_abs_value_at_least_limit_raises_calculator_error():
    calculator = Calculator()
    with pytest.raises(CalculatorError, match="^the display has only 12 digits$"):
        calculator.evaluate("B=1042301234567")


def test_evaluate_without_tokens_raises_calculator_error():
    calculator = Calculator()
    with pytest.raises(CalculatorError, match="^unexpected end$"):
        calculator.evaluate("s=")
