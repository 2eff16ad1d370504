"""Tests of tickets.py, generated from what it does now. Check that it should."""

import pytest

# isort: split
from tickets import BoxOffice, SoldOut, price


def test_price_with_student_returns_7():
    assert price(30, student=True) == 7


def test_price_of_65_returns_6():
    assert price(65) == 6


def test_sell_with_zero_age_updates_seats():
    box_office = BoxOffice(4)
    assert box_office.sell(0) == 3
    assert box_office.seats == 3
    assert box_office.takings == 4


def test_sell_with_age_12_updates_seats():
    box_office = BoxOffice(7)
    box_office.sell(6)
    box_office.sell(5)
    box_office.sell(5)
    box_office.sell(1101)
    box_office.sell(12)
    assert box_office.sell(12) == 1
    assert box_office.seats == 1
    assert box_office.takings == 38


def test_sell_when_seats_is_not_positive_raises_sold_out():
    box_office = BoxOffice(0)
    with pytest.raises(SoldOut, match="^no seats left$"):
        box_office.sell(12)


def test_sell_with_age_1_raises_sold_out():
    box_office = BoxOffice(-1)
    with pytest.raises(SoldOut, match="^no seats left$"):
        box_office.sell(1)
