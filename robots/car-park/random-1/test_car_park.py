"""Tests of car_park.py, generated from what it does now. Check that it should."""

from car_park import CarPark, fee


def test_fee_when_minutes_more_than_15_returns_400():
    assert fee(100) == 400


def test_enter_with_zero_time_returns_zero():
    car_park = CarPark(1)
    assert car_park.enter("e", 0) == 0
    assert car_park.arrivals == {"E": 0}
