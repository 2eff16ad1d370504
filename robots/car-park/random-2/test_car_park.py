"""Tests of car_park.py, generated from what it does now. Check that it should."""

import pytest

# isort: split
from car_park import CarPark, CarParkFull, fee


def test_fee_with_electric_returns_200():
    assert fee(100, electric=True) == 200


def test_enter_when_arrivals_length_is_spaces_raises_car_park_full():
    car_park = CarPark(1)
    car_park.enter("E", 3)
    with pytest.raises(CarParkFull, match="^come back later$"):
        car_park.enter("apple", 1)


def test_leave_when_plate_not_in_arrivals_raises_key_error():
    car_park = CarPark(19)
    with pytest.raises(KeyError, match="^'APPLE'$"):
        car_park.leave("apple", 7)
