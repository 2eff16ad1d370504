"""Tests of calculator.py, generated from what it does now. Check that it should."""

import pytest

# isort: split
from calculator import Calculator, CalculatorError


def test_evaluate_when_exponent_out_of_range_raises_calculator_error():
    calculator = Calculator()
    with pytest.raises(CalculatorError, match="^an exponent goes from 0 to 40$"):
        calculator.evaluate("4^50")
