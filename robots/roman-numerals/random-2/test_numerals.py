"""Tests of numerals.py, generated from what it does now. Check that it should."""

import pytest

# isort: split
from numerals import BadNumeral, from_roman, to_roman


def test_to_roman_of_249_returns_ccxlix():
    assert to_roman(249) == "CCXLIX"


def test_to_roman_of_66_returns_lxvi():
    assert to_roman(66) == "LXVI"


def test_to_roman_when_number_out_of_range_raises_value_error():
    with pytest.raises(ValueError, match="^only 1 to 3999 can be written$"):
        to_roman(0)


def test_from_roman_without_text_raises_bad_numeral():
    with pytest.raises(BadNumeral, match="^the Romans had no zero$"):
        from_roman("")


def test_from_roman_when_to_roman_total_is_not_text_raises_bad_numeral():
    with pytest.raises(BadNumeral, match="^write IX instead$"):
        from_roman("VIV")
