"""Tests of car_park.py, generated from what it does now. Check that it should."""

import pytest

# isort: split
from car_park import CarPark, fee


def test_fee_with_electric_returns_200():
    assert fee(100, electric=True) == 200


def test_fee_when_minutes_is_negative_raises_value_error():
    with pytest.raises(ValueError, match="^a stay cannot be negative$"):
        fee(-1)


def test_new_car_park_when_spaces_at_least_1():
    car_park = CarPark(1)
    assert car_park.spaces == 1
    assert car_park.arrivals == {}
    assert car_park.takings == 0
    assert car_park.overstayers(1) == []


def test_leave_when_plate_not_in_arrivals_raises_key_error():
    car_park = CarPark(19)
    with pytest.raises(KeyError, match="^'APPLE'$"):
        car_park.leave("apple", 7)
