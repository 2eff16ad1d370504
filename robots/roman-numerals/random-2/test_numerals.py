"""Tests of numerals.py, generated from what it does now. Check that it should."""

from numerals import Tally, from_roman, to_roman


def test_to_roman_of_69_returns_lxix():
    assert to_roman(69) == "LXIX"


def test_from_roman_when_previous_at_most_value_times_10_returns_40():
    assert from_roman("XL") == 40


def test_new_tally():
    tally = Tally()
    assert tally.total == 0
    assert tally.read() == "nulla"
