"""Tests of tickets.py, generated from what it does now. Check that it should."""

from tickets import BoxOffice, price


def test_price_when_age_at_least_65_returns_6():
    assert price(100) == 6


def test_price_with_zero_age_returns_4():
    assert price(0) == 4


def test_sign_when_seats_at_most_5_returns_last_seats():
    box_office = BoxOffice(5)
    assert box_office.sign() == "last seats"
