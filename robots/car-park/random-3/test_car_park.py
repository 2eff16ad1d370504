"""Tests of car_park.py, generated from what it does now. Check that it should."""

import pytest

# isort: split
from car_park import CarPark, CarParkFull, fee


def test_fee_with_electric_returns_200():
    assert fee(100, electric=True) == 200


def test_fee_with_zero_minutes_returns_zero():
    assert fee(0) == 0


def test_new_car_park_when_spaces_less_than_1_raises_value_error():
    with pytest.raises(ValueError, match="a car park needs a space"):
        CarPark(0)


def test_enter_when_plate_in_arrivals_raises_value_error():
    car_park = CarPark(1)
    car_park.enter("", 20)
    with pytest.raises(ValueError, match="is already inside"):
        car_park.enter("", 1)


def test_enter_when_arrivals_length_is_spaces_raises_car_park_full():
    car_park = CarPark(1)
    car_park.enter("0", 0)
    with pytest.raises(CarParkFull, match="come back later"):
        car_park.enter("apple", 1)


def test_leave_when_plate_in_arrivals_returns_zero():
    car_park = CarPark(1)
    car_park.enter("e", 0)
    assert car_park.leave("e", 1) == 0
    assert car_park.arrivals == {}


def test_leave_when_plate_not_in_arrivals_raises_key_error():
    car_park = CarPark(1)
    with pytest.raises(KeyError, match="'APPLE'"):
        car_park.leave("apple", 2)


def test_leave_when_minutes_is_negative_raises_value_error():
    car_park = CarPark(10)
    car_park.enter("kiwi", 2)
    with pytest.raises(ValueError, match="a stay cannot be negative"):
        car_park.leave("kiwi", 1)


def test_overstayers_when_time_minus_arrival_more_than_1440_returns_1_item():
    car_park = CarPark(7)
    car_park.enter("apple", 1)
    assert car_park.overstayers(1442) == ["APPLE"]
