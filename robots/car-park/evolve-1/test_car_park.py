"""Tests of car_park.py, generated from what it does now. Check that it should."""

import pytest

# isort: split
from car_park import CarPark, fee


def test_fee_with_electric_returns_100():
    assert fee(16, electric=True) == 100


def test_fee_of_1501_returns_1900():
    assert fee(1501) == 1900


def test_new_car_park_when_spaces_less_than_1_raises_value_error():
    with pytest.raises(ValueError, match="^a car park needs a space$"):
        CarPark(0)


def test_leave_when_plate_not_in_arrivals_raises_key_error():
    car_park = CarPark(1)
    with pytest.raises(KeyError, match="^'APPLE'$"):
        car_park.leave("apple", 8)


def test_overstayers_with_zero_time_returns_empty_list():
    car_park = CarPark(2)
    car_park.enter("apple", 1)
    assert car_park.overstayers(0) == []
    assert car_park.arrivals == {"APPLE": 1}


def test_overstayers_with_time_2880_returns_empty_list():
    car_park = CarPark(2)
    car_park.enter("apple", 1440)
    assert car_park.overstayers(2880) == []
