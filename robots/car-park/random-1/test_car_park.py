"""Tests of car_park.py, generated from what it does now. Check that it should."""

import pytest

# isort: split
from car_park import CarPark, CarParkFull, fee


def test_fee_when_minutes_at_most_15_returns_zero():
    assert fee(15) == 0


def test_fee_when_minutes_is_negative_raises_value_error():
    with pytest.raises(ValueError, match="^a stay cannot be negative$"):
        fee(-1)


def test_enter_with_plate_ce_updates_arrivals():
    car_park = CarPark(31)
    car_park.enter("E", 31)
    assert car_park.enter("cE", 2) == 29
    assert car_park.arrivals == {"E": 31, "CE": 2}


def test_enter_when_arrivals_length_is_spaces_raises_car_park_full():
    car_park = CarPark(1)
    car_park.enter("0", 0)
    with pytest.raises(CarParkFull, match="^come back later$"):
        car_park.enter("apple", 1)


def test_overstayers_when_time_minus_arrival_at_most_1440_returns_empty_list():
    car_park = CarPark(1)
    car_park.enter("apple", 0)
    assert car_park.overstayers(5) == []
