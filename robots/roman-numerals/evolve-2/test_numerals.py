"""Tests of numerals.py, generated from what it does now. Check that it should."""

import pytest

# isort: split
from numerals import BadNumeral, Tally, from_roman, to_roman


def test_to_roman_when_digit_at_least_5_returns_v():
    assert to_roman(5) == "V"


def test_to_roman_of_47_returns_xlvii():
    assert to_roman(47) == "XLVII"


def test_from_roman_of_mmix_returns_2009():
    assert from_roman("MMIX") == 2009


def test_from_roman_of_cdii_returns_402():
    assert from_roman("CDII") == 402


def test_from_roman_when_previous_more_than_value_times_10_raises_bad_numeral():
    with pytest.raises(BadNumeral, match="I cannot be subtracted here"):
        from_roman("IM")


def test_from_roman_when_total_more_than_3999_raises_bad_numeral():
    with pytest.raises(BadNumeral, match="too large"):
        from_roman("MMMM")


def test_add_of_mmmcmxcix_returns_mmmcmxcix():
    tally = Tally()
    assert tally.add("MMMCMXCIX") == "MMMCMXCIX"
    assert tally.total == 3999
    assert tally.read() == "MMMCMXCIX"


def test_share_when_heirs_at_most_total_returns_i():
    tally = Tally()
    tally.add("I")
    assert tally.share(1) == "I"
    assert tally.total == 0
    assert tally.read() == "nulla"


def test_share_after_add_returns_iii():
    tally = Tally()
    tally.add("X")
    assert tally.share(3) == "III"
    assert tally.total == 1
    assert tally.read() == "I"
