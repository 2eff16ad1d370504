"""Tests of numerals.py, generated from what it does now. Check that it should."""

import pytest

# isort: split
from numerals import BadNumeral, Tally, from_roman, to_roman


def test_to_roman_when_number_out_of_range_raises_value_error():
    with pytest.raises(ValueError, match="^only 1 to 3999 can be written$"):
        to_roman(0)


def test_from_roman_of_vi_returns_6():
    assert from_roman("VI") == 6


def test_from_roman_when_previous_at_most_value_times_10_raises_bad_numeral():
    with pytest.raises(BadNumeral, match="^L cannot be subtracted here$"):
        from_roman("LcD")


def test_new_tally():
    tally = Tally()
    assert tally.total == 0
    assert tally.read() == "nulla"


def test_add_with_numeral_mmmcmxcix_returns_mmmcmxcix():
    tally = Tally()
    assert tally.add("MMMCMXCIX") == "MMMCMXCIX"
    assert tally.total == 3999
    assert tally.read() == "MMMCMXCIX"


def test_add_with_numeral_i_returns_i():
    tally = Tally()
    assert tally.add("I") == "I"
    assert tally.total == 1
    assert tally.read() == "I"


def test_add_when_letter_in_vld_raises_bad_numeral():
    tally = Tally()
    with pytest.raises(BadNumeral, match="^V cannot be subtracted here$"):
        tally.add("VL")


def test_read_after_add_2_times_returns_lv():
    tally = Tally()
    tally.add("V")
    tally.add("L")
    assert tally.read() == "LV"
