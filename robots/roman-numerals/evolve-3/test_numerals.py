"""Tests of numerals.py, generated from what it does now. Check that it should."""

import pytest

# isort: split
from numerals import BadNumeral, Tally, from_roman, to_roman


def test_to_roman_when_number_out_of_range_raises_value_error():
    with pytest.raises(ValueError, match="only 1 to 3999 can be written"):
        to_roman(0)


def test_from_roman_when_value_less_than_previous_returns_4():
    assert from_roman("IV") == 4


def test_from_roman_of_mmix_returns_2009():
    assert from_roman("MMIX") == 2009


def test_from_roman_when_to_roman_total_is_not_text_raises_bad_numeral():
    with pytest.raises(BadNumeral, match="write M instead"):
        from_roman("cMc")


def test_from_roman_when_total_more_than_3999_raises_bad_numeral():
    with pytest.raises(BadNumeral, match="too large"):
        from_roman("MMMM")


def test_from_roman_when_letter_not_in_digits_raises_bad_numeral():
    with pytest.raises(BadNumeral, match="N is not a Roman digit"):
        from_roman("Never odd or even")


def test_add_without_text_raises_bad_numeral():
    tally = Tally()
    with pytest.raises(BadNumeral, match="the Romans had no zero"):
        tally.add("")


def test_add_when_to_roman_total_is_not_text_raises_bad_numeral():
    tally = Tally()
    with pytest.raises(BadNumeral, match="write C instead"):
        tally.add("LL")


def test_add_when_letter_in_vld_raises_bad_numeral():
    tally = Tally()
    with pytest.raises(BadNumeral, match="L cannot be subtracted here"):
        tally.add("LM")


def test_add_when_total_more_than_3999_raises_overflow_error():
    tally = Tally()
    tally.add("D")
    tally.add("MD")
    tally.add("M")
    with pytest.raises(OverflowError, match="the tablet is full"):
        tally.add("M")


def test_share_when_heirs_more_than_total_returns_nulla():
    tally = Tally()
    assert tally.share(1) == "nulla"


def test_share_after_add_returns_iii():
    tally = Tally()
    tally.add("X")
    assert tally.share(3) == "III"
    assert tally.total == 1
    assert tally.read() == "I"


def test_share_after_share_3_times_returns_nulla():
    tally = Tally()
    tally.add("MLI")
    tally.share(3999)
    tally.share(9)
    tally.share(6)
    assert tally.share(18) == "nulla"


def test_share_when_heirs_less_than_1_raises_value_error():
    tally = Tally()
    with pytest.raises(ValueError, match="there must be an heir"):
        tally.share(0)
