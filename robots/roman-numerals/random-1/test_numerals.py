"""Tests of numerals.py, generated from what it does now. Check that it should."""

import pytest

# isort: split
from numerals import BadNumeral, Tally, to_roman


def test_to_roman_of_45_returns_xlv():
    assert to_roman(45) == "XLV"


def test_to_roman_of_3999_returns_mmmcmxcix():
    assert to_roman(3999) == "MMMCMXCIX"


def test_to_roman_when_number_out_of_range_raises_value_error():
    with pytest.raises(ValueError, match="^only 1 to 3999 can be written$"):
        to_roman(0)


def test_new_tally():
    tally = Tally()
    assert tally.total == 0
    assert tally.read() == "nulla"


def test_add_without_text_raises_bad_numeral():
    tally = Tally()
    with pytest.raises(BadNumeral, match="^the Romans had no zero$"):
        tally.add("")


def test_share_when_heirs_more_than_total_returns_nulla():
    tally = Tally()
    assert tally.share(19) == "nulla"
