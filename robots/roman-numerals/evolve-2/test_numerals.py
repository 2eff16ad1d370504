"""Tests of numerals.py, generated from what it does now. Check that it should."""

import pytest

# isort: split
from numerals import BadNumeral, Tally, to_roman


def test_to_roman_when_number_out_of_range_raises_value_error():
    with pytest.raises(ValueError, match="^only 1 to 3999 can be written$"):
        to_roman(0)


def test_add_with_numeral_mmmcmxcix_returns_mmmcmxcix():
    tally = Tally()
    assert tally.add("MMMCMXCIX") == "MMMCMXCIX"
    assert tally.total == 3999
    assert tally.read() == "MMMCMXCIX"


def test_add_when_letter_not_in_digits_raises_bad_numeral():
    tally = Tally()
    with pytest.raises(BadNumeral, match="^E is not a Roman digit$"):
        tally.add("apple")


def test_add_when_to_roman_total_is_not_text_raises_bad_numeral():
    tally = Tally()
    with pytest.raises(BadNumeral, match="^write CCCXC instead$"):
        tally.add("XCD")


def test_read_when_total_is_not_positive_returns_nulla():
    tally = Tally()
    assert tally.read() == "nulla"


def test_read_after_share_returns_iii():
    tally = Tally()
    tally.add("D")
    tally.share(7)
    assert tally.read() == "III"
