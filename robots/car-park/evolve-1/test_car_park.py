"""Tests of car_park.py, generated from what it does now. Check that it should."""

import pytest

# isort: split
from car_park import CarPark, CarParkFull, fee


def test_fee_with_electric_returns_200():
    assert fee(100, electric=True) == 200


def test_fee_of_15_returns_zero():
    assert fee(15) == 0


def test_fee_when_minutes_is_negative_raises_value_error():
    with pytest.raises(ValueError, match="a stay cannot be negative"):
        fee(-1)


def test_new_car_park_when_spaces_less_than_1_raises_value_error():
    with pytest.raises(ValueError, match="a car park needs a space"):
        CarPark(0)


def test_enter_of_hello_world_and_1_returns_4():
    car_park = CarPark(5)
    assert car_park.enter("hello world", 1) == 4
    assert car_park.arrivals == {"HELLO WORLD": 1}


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


def test_overstayers_when_time_minus_arrival_at_most_1440_returns_empty_list():
    car_park = CarPark(1)
    car_park.enter("apple", 0)
    assert car_park.overstayers(5) == []


def test_overstayers_after_enter_returns_empty_list():
    car_park = CarPark(7)
    car_park.enter("apple", 1)
    assert car_park.overstayers(1441) == []
