"""Tests of numerals.py, generated from what it does now. Check that it should."""

import pytest

# isort: split
from numerals import Tally, from_roman, to_roman


def test_to_roman_of_47_returns_xlvii():
    assert to_roman(47) == "XLVII"


def test_from_roman_when_value_less_than_previous_returns_4():
    assert from_roman("IV") == 4


def test_new_tally():
    result = Tally()
    assert isinstance(result, Tally)
    assert result.total == 0
    assert result.read() == "nulla"


def test_add_when_total_is_positive_returns_i():
    tally = Tally()
    assert tally.add("I") == "I"
    assert tally.total == 1
    assert tally.read() == "I"


def test_add_of_mmmcmxcix_returns_mmmcmxcix():
    tally = Tally()
    assert tally.add("MMMCMXCIX") == "MMMCMXCIX"
    assert tally.total == 3999
    assert tally.read() == "MMMCMXCIX"


def test_add_when_total_more_than_3999_raises_overflow_error():
    tally = Tally()
    tally.add("D")
    tally.add("MD")
    tally.add("M")
    with pytest.raises(OverflowError, match="the tablet is full"):
        tally.add("M")
