"""Tests of calculator.py, generated from what it does now. Check that it should."""

import pytest

# isort: split
from calculator import Calculator, CalculatorError, tokenize


def test_tokenize_of_newline_raises_calculator_error():
    with pytest.raises(CalculatorError, match="^unexpected '\\\\n' in column 1$"):
        tokenize("\n")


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


def test_evaluate_without_tokens_raises_calculator_error():
    calculator = Calculator()
    with pytest.raises(CalculatorError, match="^unexpected end$"):
        calculator.evaluate("")


def test_evaluate_when_token_item_not_in_ascii_letters_raises_calculator_error():
    calculator = Calculator()
    with pytest.raises(CalculatorError, match=r"^unexpected \^$"):
        calculator.evaluate("^")


def test_evaluate_when_target_is_ans_raises_calculator_error():
    calculator = Calculator()
    with pytest.raises(CalculatorError, match="^cannot assign to ans$"):
        calculator.evaluate("ans=")


def test_evaluate_with_tokens_raises_calculator_error():
    calculator = Calculator()
    with pytest.raises(CalculatorError, match="^unexpected a$"):
        calculator.evaluate("1/2a")


def test_evaluate_when_abs_value_less_than_limit_raises_calculator_error():
    calculator = Calculator()
    with pytest.raises(CalculatorError, match="^the display has only 12 digits$"):
        calculator.evaluate("111^6")


def test_evaluate_with_text_of_4_characters_raises_calculator_error():
    calculator = Calculator()
    with pytest.raises(CalculatorError, match="^unexpected a$"):
        calculator.evaluate("1-4a")


def test_evaluate_raises_calculator_error():
    calculator = Calculator()
    with pytest.raises(CalculatorError, match="^unexpected 0$"):
        calculator.evaluate("|1|0")


def test_evaluate_when_not_take_raises_calculator_error():
    calculator = Calculator()
    with pytest.raises(CalculatorError, match=r"^missing \)$"):
        calculator.evaluate("(8")


def test_evaluate_when_right_is_zero_raises_calculator_error():
    calculator = Calculator()
    with pytest.raises(CalculatorError, match="^division by zero$"):
        calculator.evaluate("2%0")


def test_evaluate_when_exponent_out_of_range_raises_calculator_error():
    calculator = Calculator()
    with pytest.raises(CalculatorError, match="^an exponent goes from 0 to 40$"):
        calculator.evaluate("3^110")


def test_evaluate_with_text_of_6_characters_raises_calculator_error():
    calculator = Calculator()
    with pytest.raises(CalculatorError, match="^unexpected a$"):
        calculator.evaluate("1%4*0a")


def test_evaluate_with_text_of_2_characters_raises_calculator_error():
    calculator = Calculator()
    with pytest.raises(CalculatorError, match="^unexpected end$"):
        calculator.evaluate("c=")


def test_evaluate_with_text_of_3_characters_raises_calculator_error():
    calculator = Calculator()
    with pytest.raises(CalculatorError, match="^b has no value$"):
        calculator.evaluate("c=b")
