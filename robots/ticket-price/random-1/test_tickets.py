"""Tests of tickets.py, generated from what it does now. Check that it should."""

from tickets import BoxOffice, price


def test_price_of_65_returns_6():
    assert price(65) == 6


def test_sign_when_seats_is_not_positive_returns_sold_out():
    box_office = BoxOffice(0)
    assert box_office.sign() == "sold out"


def test_sign_when_seats_more_than_5_returns_welcome():
    box_office = BoxOffice(16)
    assert box_office.sign() == "welcome"
