"""Tests of numerals.py, generated from what it does now. Check that it should."""

import pytest

# isort: split
from numerals import BadNumeral, from_roman, to_roman


def test_to_roman_of_45_returns_xlv():
    assert to_roman(45) == "XLV"


def test_to_roman_when_number_out_of_range_raises_value_error():
    with pytest.raises(ValueError, match="^only 1 to 3999 can be written$"):
        to_roman(0)


def test_from_roman_when_to_roman_total_is_text_returns_100():
    assert from_roman("C") == 100


def test_from_roman_when_to_roman_total_is_not_text_raises_bad_numeral():
    with pytest.raises(BadNumeral, match="^write XXXIX instead$"):
        from_roman("IXL")
