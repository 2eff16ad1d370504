"""Tests of car_park.py, generated from what it does now. Check that it should."""

import pytest

# isort: split
from car_park import CarPark, CarParkFull, fee


def test_fee_with_electric_returns_200():
    assert fee(100, electric=True) == 200


def test_fee_of_1441_returns_1700():
    assert fee(1441) == 1700


def test_fee_when_minutes_is_negative_raises_value_error():
    with pytest.raises(ValueError, match="^a stay cannot be negative$"):
        fee(-1)


def test_enter_when_plate_in_arrivals_raises_value_error():
    car_park = CarPark(14)
    car_park.enter("apple", 14)
    with pytest.raises(ValueError, match="^APPLE is already inside$"):
        car_park.enter("apple", 1)


def test_enter_when_arrivals_length_is_spaces_raises_car_park_full():
    car_park = CarPark(1)
    car_park.enter("E", 1)
    with pytest.raises(CarParkFull, match="^come back later$"):
        car_park.enter("apple", 1)


def test_overstayers_when_time_minus_arrival_at_most_1440_returns_empty_list():
    car_park = CarPark(3)
    car_park.enter("apple", 1)
    assert car_park.overstayers(1) == []
    assert car_park.arrivals == {"APPLE": 1}


def test_overstayers_when_time_minus_arrival_more_than_1440_returns_1_item():
    car_park = CarPark(3)
    car_park.enter("apple", 1)
    assert car_park.overstayers(1442) == ["APPLE"]
