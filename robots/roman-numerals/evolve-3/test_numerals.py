"""Tests of numerals.py, generated from what it does now. Check that it should."""

import pytest

# isort: split
from numerals import BadNumeral, Tally, from_roman, to_roman


def test_to_roman_of_249_returns_ccxlix():
    assert to_roman(249) == "CCXLIX"


def test_from_roman_when_previous_more_than_value_times_10_raises_bad_numeral():
    with pytest.raises(BadNumeral, match="^X cannot be subtracted here$"):
        from_roman("XM")


def test_from_roman_when_total_more_than_3999_raises_bad_numeral():
    text = (
        "LLLLLLLLLLLLLLLLLLLLLLLLLLLLLLLLLLLLLLLLLLLLLLLLLLLLLLLLLLLLLLLLLLLLLLLLLLLLLL"
        "LL"
    )
    with pytest.raises(BadNumeral, match="^too large$"):
        from_roman(text)


def test_from_roman_when_to_roman_total_is_not_text_raises_bad_numeral():
    with pytest.raises(BadNumeral, match="^write M instead$"):
        from_roman("LLLLLLLLLLLLLLLLLLLL")


def test_new_tally():
    tally = Tally()
    assert tally.total == 0
    assert tally.read() == "nulla"


def test_add_with_numeral_mmmcmxcix_returns_mmmcmxcix():
    tally = Tally()
    assert tally.add("MMMCMXCIX") == "MMMCMXCIX"
    assert tally.total == 3999
    assert tally.read() == "MMMCMXCIX"


def test_add_without_text_raises_bad_numeral():
    tally = Tally()
    with pytest.raises(BadNumeral, match="^the Romans had no zero$"):
        tally.add("")


def test_add_when_total_more_than_3999_raises_overflow_error():
    tally = Tally()
    tally.add("M")
    tally.add("M")
    tally.add("M")
    with pytest.raises(OverflowError, match="^the tablet is full$"):
        tally.add("M")


def test_add_when_letter_in_digits_raises_bad_numeral():
    tally = Tally()
    with pytest.raises(BadNumeral, match="^A is not a Roman digit$"):
        tally.add("aIV")


def test_share_with_heirs_1_returns_v():
    tally = Tally()
    tally.add("V")
    tally.share(7)
    tally.share(7)
    tally.share(7)
    assert tally.share(1) == "V"
    assert tally.total == 0
    assert tally.read() == "nulla"


def test_share_when_heirs_less_than_1_raises_value_error():
    tally = Tally()
    with pytest.raises(ValueError, match="^there must be an heir$"):
        tally.share(0)
