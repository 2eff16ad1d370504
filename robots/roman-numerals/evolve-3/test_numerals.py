"""Tests of numerals.py, generated from what it does now. Check that it should."""

import pytest

# isort: split
from numerals import BadNumeral, Tally, from_roman, to_roman


def test_to_roman_of_45_returns_xlv():
    assert to_roman(45) == "XLV"


def test_to_roman_when_number_out_of_range_raises_value_error():
    with pytest.raises(ValueError, match="^only 1 to 3999 can be written$"):
        to_roman(0)


def test_from_roman_of_vi_returns_6():
    assert from_roman("VI") == 6


def test_from_roman_without_text_raises_bad_numeral():
    with pytest.raises(BadNumeral, match="^the Romans had no zero$"):
        from_roman("")


def test_from_roman_when_previous_at_most_value_times_10_raises_bad_numeral():
    with pytest.raises(BadNumeral, match="^L cannot be subtracted here$"):
        from_roman("LcD")


def test_from_roman_when_letter_not_in_digits_raises_bad_numeral():
    with pytest.raises(BadNumeral, match="^A is not a Roman digit$"):
        from_roman("a")


def test_add_with_numeral_mmmcmxcix_returns_mmmcmxcix():
    tally = Tally()
    assert tally.add("MMMCMXCIX") == "MMMCMXCIX"
    assert tally.total == 3999
    assert tally.read() == "MMMCMXCIX"


def test_add_when_to_roman_total_is_not_text_raises_bad_numeral():
    tally = Tally()
    with pytest.raises(BadNumeral, match="^write M instead$"):
        tally.add("DD")


def test_add_when_total_more_than_3999_raises_bad_numeral():
    tally = Tally()
    with pytest.raises(BadNumeral, match="^too large$"):
        tally.add("MMMCCM")


def test_add_when_total_more_than_3999_raises_overflow_error():
    tally = Tally()
    tally.add("MMM")
    with pytest.raises(OverflowError, match="^the tablet is full$"):
        tally.add("M")


def test_share_with_heirs_2_returns_v():
    tally = Tally()
    tally.add("X")
    assert tally.share(2) == "V"
    assert tally.total == 0
    assert tally.read() == "nulla"


def test_share_when_heirs_less_than_1_raises_value_error():
    tally = Tally()
    with pytest.raises(ValueError, match="^there must be an heir$"):
        tally.share(0)
