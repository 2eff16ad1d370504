"""Tests of numerals.py, generated from what it does now. Check that it should."""

import pytest

# isort: split
from numerals import BadNumeral, Tally, to_roman


def test_to_roman_when_digit_is_9_returns_ccxlix():
    assert to_roman(249) == "CCXLIX"


def test_to_roman_of_1946_returns_mcmxlvi():
    assert to_roman(1946) == "MCMXLVI"


def test_new_tally():
    result = Tally()
    assert isinstance(result, Tally)
    assert result.total == 0
    assert result.read() == "nulla"


def test_add_without_text_raises_bad_numeral():
    tally = Tally()
    with pytest.raises(BadNumeral, match="the Romans had no zero"):
        tally.add("")


def test_share_when_heirs_more_than_total_returns_nulla():
    tally = Tally()
    assert tally.share(1) == "nulla"


def test_share_when_heirs_less_than_1_raises_value_error():
    tally = Tally()
    with pytest.raises(ValueError, match="there must be an heir"):
        tally.share(0)
