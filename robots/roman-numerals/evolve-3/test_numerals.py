"""Tests of numerals.py, generated from what it does now. Check that it should."""

import pytest

# isort: split
from numerals import BadNumeral, Tally, from_roman, to_roman


def test_to_roman_when_number_out_of_range_raises_value_error():
    with pytest.raises(ValueError, match="^only 1 to 3999 can be written$"):
        to_roman(0)


def test_from_roman_when_letter_not_in_digits_raises_bad_numeral():
    with pytest.raises(BadNumeral, match="^A is not a Roman digit$"):
        from_roman("a")


def test_add_without_text_raises_bad_numeral():
    tally = Tally()
    with pytest.raises(BadNumeral, match="^the Romans had no zero$"):
        tally.add("")


def test_add_when_to_roman_total_is_not_text_raises_bad_numeral():
    tally = Tally()
    with pytest.raises(BadNumeral, match="^write XIV instead$"):
        tally.add("VIX")


def test_add_when_previous_more_than_value_times_10_raises_bad_numeral():
    tally = Tally()
    with pytest.raises(BadNumeral, match="^I cannot be subtracted here$"):
        tally.add("Ic")


def test_add_when_total_more_than_3999_raises_overflow_error():
    tally = Tally()
    tally.add("MMMCM")
    with pytest.raises(OverflowError, match="^the tablet is full$"):
        tally.add("D")


def test_add_when_total_more_than_3999_raises_bad_numeral():
    tally = Tally()
    with pytest.raises(BadNumeral, match="^too large$"):
        tally.add("MMMM")


def test_add_with_numeral_dcd_raises_bad_numeral():
    tally = Tally()
    with pytest.raises(BadNumeral, match="^write CM instead$"):
        tally.add("DCD")


def test_share_with_heirs_1_returns_i():
    tally = Tally()
    tally.add("L")
    tally.add("L")
    tally.share(3)
    assert tally.share(1) == "I"
    assert tally.total == 0
    assert tally.read() == "nulla"


def test_share_when_heirs_less_than_1_raises_value_error():
    tally = Tally()
    with pytest.raises(ValueError, match="^there must be an heir$"):
        tally.share(0)
