"""Tests of car_park.py, generated from what it does now. Check that it should."""

import pytest

# isort: split
from car_park import CarPark, fee


def test_fee_with_electric_returns_200():
    assert fee(100, electric=True) == 200


def test_fee_of_15_returns_zero():
    assert fee(15) == 0


def test_new_car_park_when_spaces_at_least_1():
    result = CarPark(1)
    assert isinstance(result, CarPark)
    assert result.spaces == 1
    assert result.arrivals == {}
    assert result.takings == 0
    assert result.overstayers(1) == []


def test_leave_after_enter_2_times_returns_zero():
    car_park = CarPark(2)
    car_park.enter("apple", 0)
    car_park.enter("river", 4)
    assert car_park.leave("river", 4) == 0
    assert car_park.arrivals == {"APPLE": 0}


def test_leave_when_minutes_is_negative_raises_value_error():
    car_park = CarPark(5)
    car_park.enter("one two two three", 2)
    with pytest.raises(ValueError, match="a stay cannot be negative"):
        car_park.leave("one two two three", 1)


def test_overstayers_when_time_minus_arrival_at_most_1440_returns_empty_list():
    car_park = CarPark(1)
    car_park.enter("apple", 0)
    assert car_park.overstayers(5) == []


def test_overstayers_after_enter_returns_empty_list():
    car_park = CarPark(7)
    car_park.enter("apple", 1)
    assert car_park.overstayers(1441) == []
