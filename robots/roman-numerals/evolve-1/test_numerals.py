"""Tests of numerals.py, generated from what it does now. Check that it should."""

import pytest

# isort: split
from numerals import BadNumeral, Tally, from_roman


def test_from_roman_when_letter_not_in_vld_returns_900():
    assert from_roman("CM") == 900


def test_from_roman_when_to_roman_total_is_not_text_raises_bad_numeral():
    with pytest.raises(BadNumeral, match="^write M instead$"):
        from_roman("LLLLLLLLLLLLLLLLLLLL")


def test_add_when_total_is_positive_returns_l():
    tally = Tally()
    assert tally.add("L") == "L"
    assert tally.total == 50
    assert tally.read() == "L"


def test_add_with_numeral_mmmcmxcix_returns_mmmcmxcix():
    tally = Tally()
    assert tally.add("MMMCMXCIX") == "MMMCMXCIX"
    assert tally.total == 3999
    assert tally.read() == "MMMCMXCIX"


def test_add_when_to_roman_total_is_not_text_raises_bad_numeral():
    tally = Tally()
    with pytest.raises(BadNumeral, match="^write C instead$"):
        tally.add("LL")


def test_add_when_total_more_than_3999_raises_overflow_error():
    tally = Tally()
    tally.add("M")
    tally.add("M")
    tally.add("M")
    with pytest.raises(OverflowError, match="^the tablet is full$"):
        tally.add("M")
