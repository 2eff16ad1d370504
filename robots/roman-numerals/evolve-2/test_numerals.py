"""Tests of numerals.py, generated from what it does now. Check that it should."""

import pytest

# isort: split
from numerals import BadNumeral, Tally, from_roman


def test_from_roman_when_letter_not_in_digits_raises_bad_numeral():
    with pytest.raises(BadNumeral, match="^B is not a Roman digit$"):
        from_roman("b")


def test_add_with_numeral_mmmcmxcix_returns_mmmcmxcix():
    tally = Tally()
    assert tally.add("MMMCMXCIX") == "MMMCMXCIX"
    assert tally.total == 3999
    assert tally.read() == "MMMCMXCIX"


def test_add_with_numeral_vl_raises_bad_numeral():
    tally = Tally()
    with pytest.raises(BadNumeral, match="^V cannot be subtracted here$"):
        tally.add("VL")


def test_share_with_heirs_2_returns_i():
    tally = Tally()
    tally.add("MM")
    tally.share(3)
    assert tally.share(2) == "I"
    assert tally.total == 0
    assert tally.read() == "nulla"


def test_share_when_heirs_less_than_1_raises_value_error():
    tally = Tally()
    with pytest.raises(ValueError, match="^there must be an heir$"):
        tally.share(0)
