"""Tests of numerals.py, generated from what it does now. Check that it should."""

import pytest

# isort: split
from numerals import BadNumeral, Tally, from_roman, to_roman


def test_to_roman_of_26_returns_xxvi():
    assert to_roman(26) == "XXVI"


def test_from_roman_with_text_returns_1():
    assert from_roman("I") == 1


def test_new_tally():
    tally = Tally()
    assert tally.total == 0
    assert tally.read() == "nulla"


def test_add_with_numeral_mmmcmxcix_returns_mmmcmxcix():
    tally = Tally()
    assert tally.add("MMMCMXCIX") == "MMMCMXCIX"
    assert tally.total == 3999
    assert tally.read() == "MMMCMXCIX"


def test_add_when_previous_more_than_value_times_10_raises_bad_numeral():
    tally = Tally()
    with pytest.raises(BadNumeral, match="^I cannot be subtracted here$"):
        tally.add("Ic")


def test_add_when_total_more_than_3999_raises_overflow_error():
    tally = Tally()
    tally.add("MMMCM")
    with pytest.raises(OverflowError, match="^the tablet is full$"):
        tally.add("D")
