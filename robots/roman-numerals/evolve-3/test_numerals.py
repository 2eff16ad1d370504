"""Tests of numerals.py, generated from what it does now. Check that it should."""

import pytest

# isort: split
from numerals import BadNumeral, Tally, from_roman, to_roman


def test_to_roman_of_249_returns_ccxlix():
    assert to_roman(249) == "CCXLIX"


def test_to_roman_when_number_out_of_range_raises_value_error():
    with pytest.raises(ValueError, match="^only 1 to 3999 can be written$"):
        to_roman(0)


def test_from_roman_when_letter_in_digits_raises_bad_numeral():
    with pytest.raises(BadNumeral, match="^A is not a Roman digit$"):
        from_roman("acd")


def test_from_roman_when_to_roman_total_is_not_text_raises_bad_numeral():
    with pytest.raises(BadNumeral, match="^write MDCCC instead$"):
        from_roman("cddcdd")


def test_add_with_numeral_l_returns_l():
    tally = Tally()
    tally.share(1)
    tally.share(1)
    tally.share(2)
    tally.share(1)
    tally.share(1)
    assert tally.add("L") == "L"
    assert tally.total == 50
    assert tally.read() == "L"


def test_add_without_text_raises_bad_numeral():
    tally = Tally()
    with pytest.raises(BadNumeral, match="^the Romans had no zero$"):
        tally.add("")


def test_add_when_previous_more_than_value_times_10_raises_bad_numeral():
    tally = Tally()
    with pytest.raises(BadNumeral, match="^I cannot be subtracted here$"):
        tally.add("IM")


def test_add_when_total_more_than_3999_raises_bad_numeral():
    tally = Tally()
    with pytest.raises(BadNumeral, match="^too large$"):
        tally.add("Mmmm")


def test_add_when_total_more_than_3999_raises_overflow_error():
    tally = Tally()
    tally.add("MMM")
    with pytest.raises(OverflowError, match="^the tablet is full$"):
        tally.add("M")


def test_add_when_to_roman_total_is_not_text_raises_bad_numeral():
    tally = Tally()
    with pytest.raises(BadNumeral, match="^write CCCXC instead$"):
        tally.add("XCD")


def test_share_with_heirs_4_returns_ccl():
    tally = Tally()
    tally.add("D")
    tally.add("D")
    tally.add("I")
    assert tally.share(4) == "CCL"
    assert tally.total == 1
    assert tally.read() == "I"


def test_share_when_heirs_less_than_1_raises_value_error():
    tally = Tally()
    with pytest.raises(ValueError, match="^there must be an heir$"):
        tally.share(0)


def test_read_after_share_returns_iii():
    tally = Tally()
    tally.add("D")
    tally.share(7)
    assert tally.read() == "III"
