"""Tests of numerals.py, generated from what it does now. Check that it should."""

import pytest

# isort: split
from numerals import BadNumeral, Tally, from_roman, to_roman


def test_to_roman_of_249_returns_ccxlix():
    assert to_roman(249) == "CCXLIX"


def test_from_roman_of_mmmcmxcix_returns_3999():
    assert from_roman("MMMCMXCIX") == 3999


def test_from_roman_without_text_raises_bad_numeral():
    with pytest.raises(BadNumeral, match="^the Romans had no zero$"):
        from_roman("")


def test_share_when_heirs_more_than_total_returns_nulla():
    tally = Tally()
    assert tally.share(1) == "nulla"


def test_share_when_heirs_less_than_1_raises_value_error():
    tally = Tally()
    with pytest.raises(ValueError, match="^there must be an heir$"):
        tally.share(0)
