"""Tests of car_park.py, generated from what it does now. Check that it should."""

import pytest

# isort: split
from car_park import CarPark, CarParkFull, fee


def test_fee_with_electric_returns_100():
    assert fee(16, electric=True) == 100


def test_fee_with_zero_minutes_returns_zero():
    assert fee(0) == 0


def test_fee_of_421_returns_1500():
    assert fee(421) == 1500


def test_fee_when_minutes_is_negative_raises_value_error():
    with pytest.raises(ValueError, match="^a stay cannot be negative$"):
        fee(-1)


def test_new_car_park_with_spaces_19():
    car_park = CarPark(19)
    assert car_park.spaces == 19
    assert car_park.arrivals == {}
    assert car_park.takings == 0
    assert car_park.overstayers(19) == []


def test_new_car_park_when_spaces_less_than_1_raises_value_error():
    with pytest.raises(ValueError, match="^a car park needs a space$"):
        CarPark(0)


def test_enter_when_arrivals_length_is_spaces_raises_car_park_full():
    car_park = CarPark(1)
    car_park.enter("tree", 1)
    with pytest.raises(CarParkFull, match="^come back later$"):
        car_park.enter("banana", 15)


def test_overstayers_when_time_minus_arrival_more_than_1440_returns_1_item():
    car_park = CarPark(1)
    car_park.enter("apple", 0)
    assert car_park.overstayers(1441) == ["APPLE"]


def test_overstayers_with_time_1440_returns_empty_list():
    car_park = CarPark(1)
    car_park.enter("apple", 0)
    assert car_park.overstayers(1440) == []
