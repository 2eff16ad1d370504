"""Tests of car_park.py, generated from what it does now. Check that it should."""

import pytest

# isort: split
from car_park import CarPark, CarParkFull, fee


def test_fee_of_1440_returns_1500():
    assert fee(1440) == 1500


def test_fee_of_15_returns_zero():
    assert fee(15) == 0


def test_new_car_park_when_spaces_less_than_1_raises_value_error():
    with pytest.raises(ValueError, match="^a car park needs a space$"):
        CarPark(0)


def test_enter_with_plate_b_updates_arrivals():
    car_park = CarPark(24)
    car_park.enter("c . c E c E b E b", 23)
    car_park.leave("c . c E c E b E b", 23)
    car_park.enter("c . c E c E b E b", 25)
    assert car_park.enter(" b ", 25) == 22
    assert car_park.arrivals == {"C . C E C E B E B": 25, " B ": 25}
    assert car_park.takings == 0


def test_enter_when_plate_in_arrivals_raises_value_error():
    car_park = CarPark(14)
    car_park.enter("apple", 14)
    with pytest.raises(ValueError, match="^APPLE is already inside$"):
        car_park.enter("apple", 1)


def test_enter_when_arrivals_length_is_spaces_raises_car_park_full():
    car_park = CarPark(1)
    car_park.enter("E", 1)
    with pytest.raises(CarParkFull, match="^come back later$"):
        car_park.enter("apple", 1)


def test_leave_with_plate_2becebeee_updates_arrivals():
    car_park = CarPark(3)
    car_park.enter("2bEcEbEEE", 82)
    assert car_park.leave("2bEcEbEEE", 1440) == 1500
    assert car_park.arrivals == {}
    assert car_park.takings == 1500


def test_leave_when_plate_not_in_arrivals_raises_key_error():
    car_park = CarPark(19)
    with pytest.raises(KeyError, match="^'APPLE'$"):
        car_park.leave("apple", 7)


def test_leave_when_minutes_is_negative_raises_value_error():
    car_park = CarPark(1)
    car_park.enter("apple", 0)
    with pytest.raises(ValueError, match="^a stay cannot be negative$"):
        car_park.leave("apple", -1)


def test_overstayers_when_time_minus_arrival_at_most_1440_returns_empty_list():
    car_park = CarPark(3)
    car_park.enter("apple", 1)
    assert car_park.overstayers(1) == []
    assert car_park.arrivals == {"APPLE": 1}


def test_overstayers_when_time_minus_arrival_more_than_1440_returns_1_item():
    car_park = CarPark(3)
    car_park.enter("apple", 1)
    assert car_park.overstayers(1442) == ["APPLE"]


def test_overstayers_with_time_1472_returns_empty_list():
    car_park = CarPark(3)
    car_park.enter("apple", 32)
    assert car_park.overstayers(1472) == []
