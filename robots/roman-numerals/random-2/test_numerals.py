"""Tests of numerals.py, generated from what it does now. Check that it should."""

import pytest

# isort: split
from numerals import BadNumeral, Tally, from_roman, to_roman


def test_to_roman_when_digit_is_9_returns_ccxlix():
    assert to_roman(249) == "CCXLIX"


def test_to_roman_when_number_out_of_range_raises_value_error():
    with pytest.raises(ValueError, match="only 1 to 3999 can be written"):
        to_roman(0)


def test_from_roman_of_v_returns_5():
    assert from_roman("V") == 5


def test_from_roman_of_cxx_returns_120():
    assert from_roman("CXX ") == 120


def test_from_roman_without_text_raises_bad_numeral():
    with pytest.raises(BadNumeral, match="the Romans had no zero"):
        from_roman("\n")


def test_from_roman_when_letter_not_in_digits_raises_bad_numeral():
    with pytest.raises(BadNumeral, match="N is not a Roman digit"):
        from_roman("Never odd or even")


def test_new_tally():
    result = Tally()
    assert isinstance(result, Tally)
    assert result.total == 0
    assert result.read() == "nulla"
