"""Tests of numerals.py, generated from what it does now. Check that it should."""

import pytest

# isort: split
from numerals import BadNumeral, Tally, from_roman, to_roman


def test_to_roman_of_249_returns_ccxlix():
    assert to_roman(249) == "CCXLIX"


def test_to_roman_when_number_out_of_range_raises_value_error():
    with pytest.raises(ValueError, match="^only 1 to 3999 can be written$"):
        to_roman(0)


def test_from_roman_without_text_raises_bad_numeral():
    with pytest.raises(BadNumeral, match="^the Romans had no zero$"):
        from_roman("")


def test_from_roman_when_letter_not_in_digits_raises_bad_numeral():
    with pytest.raises(BadNumeral, match="^B is not a Roman digit$"):
        from_roman("b")


def test_new_tally():
    tally = Tally()
    assert tally.total == 0
    assert tally.read() == "nulla"


def test_share_when_heirs_more_than_total_returns_nulla():
    tally = Tally()
    assert tally.share(1) == "nulla"
