"""Tests of tickets.py, generated from what it does now. Check that it should."""

import pytest

# isort: split
from tickets import BoxOffice, price


def test_price_with_zero_age_returns_4():
    assert price(0) == 4


def test_price_with_student_returns_7():
    assert price(12, student=True) == 7


def test_price_without_student_returns_10():
    assert price(12) == 10


def test_price_of_65_returns_6():
    assert price(65) == 6


def test_sell_when_age_is_negative_raises_value_error():
    box_office = BoxOffice(3)
    with pytest.raises(ValueError, match="age cannot be negative"):
        box_office.sell(-1)


def test_sign_when_seats_is_not_positive_returns_sold_out():
    box_office = BoxOffice(0)
    assert box_office.sign() == "sold out"


def test_sign_when_seats_at_most_5_returns_last_seats():
    box_office = BoxOffice(3)
    assert box_office.sign() == "last seats"


def test_sign_when_seats_more_than_5_returns_welcome():
    box_office = BoxOffice(6)
    assert box_office.sign() == "welcome"


def test_sign_returns_sold_out():
    box_office = BoxOffice(-1)
    assert box_office.sign() == "sold out"


def test_sign_returns_last_seats():
    box_office = BoxOffice(5)
    assert box_office.sign() == "last seats"
