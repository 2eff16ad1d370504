"""Tests of tickets.py, generated from what it does now. Check that it should."""

from tickets import BoxOffice, price


def test_price_with_zero_age_returns_4():
    assert price(0) == 4


def test_price_with_student_returns_7():
    assert price(38, student=True) == 7


def test_price_of_65_returns_6():
    assert price(65) == 6


def test_price_of_12_and_false_returns_10():
    assert price(12, student=False) == 10


def test_sign_when_seats_more_than_5_returns_welcome():
    box_office = BoxOffice(10)
    assert box_office.sign() == "welcome"


def test_sign_returns_last_seats():
    box_office = BoxOffice(5)
    assert box_office.sign() == "last seats"
