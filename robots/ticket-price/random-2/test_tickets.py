"""Tests of tickets.py, generated from what it does now. Check that it should."""

from tickets import BoxOffice, price


def test_price_with_student_returns_7():
    assert price(12, student=True) == 7


def test_sell_when_seats_is_positive_updates_seats():
    box_office = BoxOffice(2)
    assert box_office.sell(18) == 1
    assert box_office.seats == 1
    assert box_office.takings == 10
