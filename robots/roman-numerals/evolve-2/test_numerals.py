"""Tests of numerals.py, generated from what it does now. Check that it should."""

import pytest

# isort: split
from numerals import BadNumeral, Tally


def test_add_without_text_raises_bad_numeral():
    tally = Tally()
    with pytest.raises(BadNumeral, match="^the Romans had no zero$"):
        tally.add("")


def test_add_when_total_more_than_3999_raises_overflow_error():
    tally = Tally()
    tally.add("MMMCM")
    with pytest.raises(OverflowError, match="^the tablet is full$"):
        tally.add("D")


def test_add_when_total_more_than_3999_raises_bad_numeral():
    tally = Tally()
    with pytest.raises(BadNumeral, match="^too large$"):
        tally.add("MMMM")


def test_share_with_heirs_2_returns_nulla():
    tally = Tally()
    assert tally.share(2) == "nulla"


def test_share_with_heirs_1_returns_i():
    tally = Tally()
    tally.add("L")
    tally.add("L")
    tally.share(3)
    assert tally.share(1) == "I"
    assert tally.total == 0
    assert tally.read() == "nulla"
