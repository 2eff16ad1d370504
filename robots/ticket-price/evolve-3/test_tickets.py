"""Tests of tickets.py, generated from what it does now. Check that it should."""

import pytest

# isort: split
from tickets import BoxOffice, SoldOut, price


def test_price_when_age_is_not_negative_returns_10():
    assert price(12) == 10


def test_price_with_student_returns_7():
    assert price(64, student=True) == 7


def test_price_with_zero_age_returns_4():
    assert price(0) == 4


def test_price_when_age_is_negative_raises_value_error():
    with pytest.raises(ValueError, match="^age cannot be negative$"):
        price(-1)


def test_sell_with_age_3_updates_seats():
    box_office = BoxOffice(10)
    box_office.sell(4)
    box_office.sell(10)
    box_office.sell(1)
    box_office.sell(18)
    box_office.sell(1)
    box_office.sell(3)
    box_office.sell(2)
    box_office.sell(4)
    box_office.sell(1)
    assert box_office.sell(3) == 0
    assert box_office.seats == 0
    assert box_office.takings == 46
    assert box_office.sign() == "sold out"


def test_sell_with_age_65_updates_seats():
    box_office = BoxOffice(65)
    box_office.sell(2)
    box_office.sell(64)
    box_office.sell(129)
    box_office.sell(129)
    assert box_office.sell(65) == 60
    assert box_office.seats == 60
    assert box_office.takings == 32


def test_sell_when_seats_is_not_positive_raises_sold_out():
    box_office = BoxOffice(0)
    with pytest.raises(SoldOut, match="^no seats left$"):
        box_office.sell(8)


def test_sign_when_seats_at_most_5_returns_last_seats():
    box_office = BoxOffice(6)
    box_office.sell(1)
    assert box_office.sign() == "last seats"
    assert box_office.seats == 5
    assert box_office.takings == 4


def test_sign_with_seats_minus_1_returns_sold_out():
    box_office = BoxOffice(-1)
    assert box_office.sign() == "sold out"


def test_sign_with_seats_2_returns_last_seats():
    box_office = BoxOffice(2)
    box_office.sell(1)
    assert box_office.sign() == "last seats"
