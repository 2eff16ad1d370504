"""Tests of car_park.py, generated from what it does now. Check that it should."""

import pytest

# isort: split
from car_park import CarPark, fee


def test_fee_with_electric_returns_200():
    assert fee(100, electric=True) == 200


def test_fee_when_minutes_is_negative_raises_value_error():
    with pytest.raises(ValueError, match="a stay cannot be negative"):
        fee(-1)


def test_new_car_park_of_4():
    result = CarPark(4)
    assert isinstance(result, CarPark)
    assert result.spaces == 4
    assert result.arrivals == {}
    assert result.takings == 0
    assert result.overstayers(4) == []


def test_enter_after_enter_2_times_returns_19():
    car_park = CarPark(22)
    car_park.enter("river", 13)
    car_park.enter("001", 3)
    assert car_park.enter("rcver", 3) == 19
    assert car_park.arrivals == {"RIVER": 13, "001": 3, "RCVER": 3}
