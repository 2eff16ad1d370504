"""Tests of tickets.py, generated from what it does now. Check that it should."""

import pytest

# isort: split
from tickets import BoxOffice, SoldOut, price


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


def test_sell_when_age_is_negative_raises_value_error():
    box_office = BoxOffice(13)
    with pytest.raises(ValueError, match="^age cannot be negative$"):
        box_office.sell(-1)


def test_sell_when_no_seats_left_raises_sold_out():
    box_office = BoxOffice(-1)
    with pytest.raises(SoldOut, match="^no seats left$"):
        box_office.sell(1)


def test_sign_when_seats_is_not_positive_returns_sold_out():
    box_office = BoxOffice(0)
    assert box_office.sign() == "sold out"


def test_sign_with_seats_minus_1_returns_sold_out():
    box_office = BoxOffice(-1)
    assert box_office.sign() == "sold out"
