"""Tests of numerals.py, generated from what it does now. Check that it should."""

import pytest

# isort: split
from numerals import BadNumeral, Tally, from_roman, to_roman


def test_to_roman_of_69_returns_lxix():
    assert to_roman(69) == "LXIX"


def test_to_roman_when_number_out_of_range_raises_value_error():
    with pytest.raises(ValueError, match="^only 1 to 3999 can be written$"):
        to_roman(0)


def test_from_roman_when_letter_not_in_digits_raises_bad_numeral():
    with pytest.raises(BadNumeral, match="^O is not a Roman digit$"):
        from_roman("o")


def test_share_when_heirs_more_than_total_returns_nulla():
    tally = Tally()
    assert tally.share(1) == "nulla"


def test_share_when_heirs_less_than_1_raises_value_error():
    tally = Tally()
    with pytest.raises(ValueError, match="^there must be an heir$"):
        tally.share(0)
