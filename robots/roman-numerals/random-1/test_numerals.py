"""Tests of numerals.py, generated from what it does now. Check that it should."""

from numerals import Tally, from_roman


def test_from_roman_with_text_returns_50():
    assert from_roman("L") == 50


def test_read_when_total_is_not_positive_returns_nulla():
    tally = Tally()
    assert tally.read() == "nulla"
