"""Tests of tickets.py, generated from what it does now. Check that it should."""

import pytest

# isort: split
from tickets import BoxOffice, SoldOut, price


def test_price_with_student_returns_7():
    assert price(12, student=True) == 7


def test_price_with_zero_age_returns_4():
    assert price(0) == 4


def test_sell_with_age_79_updates_seats():
    box_office = BoxOffice(8)
    box_office.sell(44)
    box_office.sell(31)
    box_office.sell(7)
    box_office.sell(65)
    assert box_office.sell(79) == 3
    assert box_office.seats == 3
    assert box_office.takings == 36


def test_sell_when_seats_is_not_positive_raises_sold_out():
    box_office = BoxOffice(0)
    with pytest.raises(SoldOut, match="^no seats left$"):
        box_office.sell(0)


def test_sell_when_no_seats_left_raises_sold_out():
    box_office = BoxOffice(-1)
    with pytest.raises(SoldOut, match="^no seats left$"):
        box_office.sell(1)
