"""Tests of tickets.py, generated from what it does now. Check that it should."""

from tickets import BoxOffice, price


def test_price_when_age_at_least_65_returns_6():
    assert price(100) == 6


def test_new_box_office_with_seats_2():
    box_office = BoxOffice(2)
    assert box_office.seats == 2
    assert box_office.takings == 0
    assert box_office.sign() == "last seats"


def test_sign_when_seats_more_than_5_returns_welcome():
    box_office = BoxOffice(10)
    assert box_office.sign() == "welcome"
