"""Tests of numerals.py, generated from what it does now. Check that it should."""

import pytest

# isort: split
from numerals import BadNumeral, Tally, from_roman


def test_from_roman_of_vi_returns_6():
    assert from_roman("VI") == 6


def test_from_roman_when_previous_at_most_value_times_10_raises_bad_numeral():
    with pytest.raises(BadNumeral, match="^L cannot be subtracted here$"):
        from_roman("LcD")


def test_new_tally():
    tally = Tally()
    assert tally.total == 0
    assert tally.read() == "nulla"


def test_add_with_numeral_mmmcmxcix_returns_mmmcmxcix():
    tally = Tally()
    assert tally.add("MMMCMXCIX") == "MMMCMXCIX"
    assert tally.total == 3999
    assert tally.read() == "MMMCMXCIX"


def test_add_when_to_roman_total_is_not_text_raises_bad_numeral():
    tally = Tally()
    with pytest.raises(BadNumeral, match="^write M instead$"):
        tally.add("DD")


def test_share_when_heirs_more_than_total_returns_nulla():
    tally = Tally()
    assert tally.share(19) == "nulla"


def test_share_with_heirs_2_returns_v():
    tally = Tally()
    tally.add("X")
    assert tally.share(2) == "V"
    assert tally.total == 0
    assert tally.read() == "nulla"


def test_read_after_add_2_times_returns_lv():
    tally = Tally()
    tally.add("V")
    tally.add("L")
    assert tally.read() == "LV"
