"""Tests of car_park.py, generated from what it does now. Check that it should."""

import pytest

# isort: split
from car_park import CarPark, CarParkFull, fee


def test_fee_with_electric_returns_100():
    assert fee(16, electric=True) == 100


def test_fee_of_1441_returns_1700():
    assert fee(1441) == 1700


def test_new_car_park_with_spaces_19():
    car_park = CarPark(19)
    assert car_park.spaces == 19
    assert car_park.arrivals == {}
    assert car_park.takings == 0
    assert car_park.overstayers(19) == []


def test_new_car_park_when_spaces_less_than_1_raises_value_error():
    with pytest.raises(ValueError, match="^a car park needs a space$"):
        CarPark(0)


def test_enter_when_plate_not_in_arrivals_updates_arrivals():
    car_park = CarPark(1)
    assert car_park.enter("apple", 2) == 0
    assert car_park.arrivals == {"APPLE": 2}


def test_enter_with_time_56_updates_arrivals():
    car_park = CarPark(6)
    car_park.enter("Ec1b2", 1)
    car_park.enter("cEcEbEcEc", 2)
    car_park.leave("Ec1b2", 56)
    car_park.enter("Ec1b2", 7)
    car_park.enter("2EE2EEEEEE", 1)
    assert car_park.enter("c", 56) == 2
    assert car_park.arrivals == {"CECEBECEC": 2, "EC1B2": 7, "2EE2EEEEEE": 1, "C": 56}
    assert car_park.takings == 100


def test_enter_when_plate_in_arrivals_raises_value_error():
    car_park = CarPark(14)
    car_park.enter("apple", 14)
    with pytest.raises(ValueError, match="^APPLE is already inside$"):
        car_park.enter("apple", 1)


def test_enter_when_arrivals_length_is_spaces_raises_car_park_full():
    car_park = CarPark(1)
    car_park.enter("tree", 1)
    with pytest.raises(CarParkFull, match="^come back later$"):
        car_park.enter("banana", 15)


def test_leave_when_plate_not_in_arrivals_raises_key_error():
    car_park = CarPark(19)
    with pytest.raises(KeyError, match="^'APPLE'$"):
        car_park.leave("apple", 7)


def test_leave_when_minutes_is_negative_raises_value_error():
    car_park = CarPark(1)
    car_park.enter("5", 2)
    with pytest.raises(ValueError, match="^a stay cannot be negative$"):
        car_park.leave("5", 1)


def test_overstayers_with_zero_time_returns_empty_list():
    car_park = CarPark(1)
    car_park.enter("Rome", 1)
    assert car_park.overstayers(0) == []


def test_overstayers_when_time_minus_arrival_more_than_1440_returns_1_item():
    car_park = CarPark(1)
    car_park.enter("apple", 0)
    assert car_park.overstayers(1441) == ["APPLE"]


def test_overstayers_with_time_1440_returns_empty_list():
    car_park = CarPark(1)
    car_park.enter("apple", 0)
    assert car_park.overstayers(1440) == []
