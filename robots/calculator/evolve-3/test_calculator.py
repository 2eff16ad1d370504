"""Tests of calculator.py, generated from what it does now. Check that it should."""

import pytest

# isort: split
from calculator import Calculator, CalculatorError, tokenize


def test_tokenize_of_dot_raises_calculator_error():
    with pytest.raises(CalculatorError, match="^unexpected '\\.' in column 1$"):
        tokenize(".")


def test_evaluate_when_not_take_returns_zero():
    calculator = Calculator()
    assert calculator.evaluate("ans") == 0
    assert calculator.variables == {"ans": 0}


def test_evaluate_when_sign_is_not_star_returns_zero():
    calculator = Calculator()
    assert calculator.evaluate("7%1") == 0


def test_evaluate_with_text_of_3_characters_updates_variables():
    calculator = Calculator()
    assert calculator.evaluate("7/2") == 3
    assert calculator.variables == {"ans": 3}


def test_evaluate_with_text_of_2_characters_updates_variables():
    calculator = Calculator()
    assert calculator.evaluate("-1") == -1
    assert calculator.variables == {"ans": -1}


def test_evaluate_when_tokens_length_at_least_2_updates_variables():
    calculator = Calculator()
    assert calculator.evaluate("z=0") == 0
    assert calculator.variables == {"ans": 0, "z": 0}


def test_evaluate_when_not_take_updates_variables():
    calculator = Calculator()
    assert calculator.evaluate("6+8") == 14
    assert calculator.variables == {"ans": 14}


def test_evaluate_with_text_of_9_characters_updates_variables():
    calculator = Calculator()
    assert calculator.evaluate("3425-12+0") == 3413
    assert calculator.variables == {"ans": 3413}


def test_evaluate_when_token_item_in_ascii_letters_raises_calculator_error():
    calculator = Calculator()
    with pytest.raises(CalculatorError, match="^a has no value$"):
        calculator.evaluate("a")


def test_evaluate_without_tokens_raises_calculator_error():
    calculator = Calculator()
    with pytest.raises(CalculatorError, match="^unexpected end$"):
        calculator.evaluate(" ")


def test_evaluate_when_token_item_not_in_ascii_letters_raises_calculator_error():
    calculator = Calculator()
    with pytest.raises(CalculatorError, match="^unexpected /$"):
        calculator.evaluate("|/")


def test_evaluate_when_sign_is_star_raises_calculator_error():
    calculator = Calculator()
    with pytest.raises(CalculatorError, match="^unexpected a$"):
        calculator.evaluate("5*6a")


def test_evaluate_when_target_item_not_in_ascii_letters_raises_calculator_error():
    calculator = Calculator()
    with pytest.raises(CalculatorError, match=r"^cannot assign to \+$"):
        calculator.evaluate("+=")


def test_evaluate_when_right_is_zero_raises_calculator_error():
    calculator = Calculator()
    with pytest.raises(CalculatorError, match="^division by zero$"):
        calculator.evaluate("0^0/0")


def test_evaluate_when_take_raises_calculator_error():
    calculator = Calculator()
    with pytest.raises(CalculatorError, match=r"^missing \|$"):
        calculator.evaluate("||1|")


def test_evaluate_when_exponent_out_of_range_raises_calculator_error():
    calculator = Calculator()
    with pytest.raises(CalculatorError, match="^an exponent goes from 0 to 40$"):
        calculator.evaluate("0^101")


def test_evaluate_when_abs_value_at_least_limit_raises_calculator_error():
    calculator = Calculator()
    with pytest.raises(CalculatorError, match="^the display has only 12 digits$"):
        calculator.evaluate("1001010001111")


def test_evaluate_with_text_of_5_characters_raises_calculator_error():
    calculator = Calculator()
    with pytest.raises(CalculatorError, match="^unexpected a$"):
        calculator.evaluate("0^40a")
