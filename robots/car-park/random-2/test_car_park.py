"""Tests of car_park.py, generated from what it does now. Check that it should."""

import pytest

# isort: split
from car_park import CarPark, CarParkFull, fee


def test_fee_with_electric_returns_200():
    assert fee(100, electric=True) == 200


def test_fee_of_1440_returns_1500():
    assert fee(1440) == 1500


def test_fee_when_minutes_is_negative_raises_value_error():
    with pytest.raises(ValueError, match="^a stay cannot be negative$"):
        fee(-1)


def test_new_car_park_when_spaces_less_than_1_raises_value_error():
    with pytest.raises(ValueError, match="^a car park needs a space$"):
        CarPark(0)


def test_enter_when_plate_not_in_arrivals_updates_arrivals():
    car_park = CarPark(1)
    assert car_park.enter("a", 3) == 0
    assert car_park.arrivals == {"A": 3}


def test_enter_when_plate_in_arrivals_raises_value_error():
    car_park = CarPark(14)
    car_park.enter("apple", 14)
    with pytest.raises(ValueError, match="^APPLE is already inside$"):
        car_park.enter("apple", 1)


def test_enter_when_arrivals_length_is_spaces_raises_car_park_full():
    car_park = CarPark(1)
    car_park.enter("tree", 1)
    with pytest.raises(CarParkFull, match="^come back later$"):
        car_park.enter("banana", 15)
