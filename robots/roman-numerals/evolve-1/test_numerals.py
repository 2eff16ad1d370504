"""Tests of numerals.py, generated from what it does now. Check that it should."""

import pytest

# isort: split
from numerals import BadNumeral, Tally, from_roman, to_roman


def test_to_roman_of_249_returns_ccxlix():
    assert to_roman(249) == "CCXLIX"


def test_from_roman_without_text_raises_bad_numeral():
    with pytest.raises(BadNumeral, match="^the Romans had no zero$"):
        from_roman("")


def test_from_roman_when_letter_in_digits_raises_bad_numeral():
    with pytest.raises(BadNumeral, match="^A is not a Roman digit$"):
        from_roman("acd")


def test_from_roman_when_to_roman_total_is_not_text_raises_bad_numeral():
    with pytest.raises(BadNumeral, match="^write MDCCC instead$"):
        from_roman("cddcdd")


def test_add_when_total_more_than_3999_raises_bad_numeral():
    tally = Tally()
    with pytest.raises(BadNumeral, match="^too large$"):
        tally.add("Mmmm")


def test_add_when_to_roman_total_is_not_text_raises_bad_numeral():
    tally = Tally()
    with pytest.raises(BadNumeral, match="^write CCCXC instead$"):
        tally.add("XCD")


def test_share_with_heirs_1_returns_nulla():
    tally = Tally()
    assert tally.share(1) == "nulla"
