"""Tests of car_park.py, generated from what it does now. Check that it should."""

import pytest

# isort: split
from car_park import CarPark, fee


def test_fee_with_electric_returns_100():
    assert fee(16, electric=True) == 100


def test_enter_when_plate_in_arrivals_raises_value_error():
    car_park = CarPark(1)
    car_park.enter("apple", 1)
    with pytest.raises(ValueError, match="^APPLE is already inside$"):
        car_park.enter("apple", 1)


def test_leave_with_plate_tree_updates_arrivals():
    car_park = CarPark(1)
    car_park.enter("tree", 1)
    assert car_park.leave("tree", 1441) == 1500
    assert car_park.arrivals == {}
    assert car_park.takings == 1500


def test_overstayers_with_zero_time_returns_empty_list():
    car_park = CarPark(2)
    car_park.enter("apple", 1)
    assert car_park.overstayers(0) == []
    assert car_park.arrivals == {"APPLE": 1}
