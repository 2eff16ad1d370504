"""Tests of car_park.py, generated from what it does now. Check that it should."""

import pytest

# isort: split
from car_park import CarPark, CarParkFull, fee


def test_fee_with_electric_returns_100():
    assert fee(16, electric=True) == 100


def test_fee_of_15_returns_zero():
    assert fee(15) == 0


def test_new_car_park_when_spaces_less_than_1_raises_value_error():
    with pytest.raises(ValueError, match="^a car park needs a space$"):
        CarPark(0)


def test_enter_when_plate_not_in_arrivals_updates_arrivals():
    car_park = CarPark(1)
    assert car_park.enter(" ", 15) == 0
    assert car_park.arrivals == {" ": 15}


def test_enter_with_plate_253_updates_arrivals():
    car_park = CarPark(4)
    assert car_park.enter("253", 2) == 3
    assert car_park.arrivals == {"253": 2}


def test_enter_when_arrivals_length_is_spaces_raises_car_park_full():
    car_park = CarPark(1)
    car_park.enter("kiwi", 1)
    with pytest.raises(CarParkFull, match="^come back later$"):
        car_park.enter("tree", 2)


def test_enter_when_plate_in_arrivals_raises_value_error():
    car_park = CarPark(1)
    car_park.enter("apple", 1)
    with pytest.raises(ValueError, match="^APPLE is already inside$"):
        car_park.enter("apple", 1)


def test_leave_when_plate_in_arrivals_updates_arrivals():
    car_park = CarPark(1)
    car_park.enter("E", 1)
    assert car_park.leave("E", 1) == 0
    assert car_park.arrivals == {}


def test_leave_with_plate_e_updates_arrivals():
    car_park = CarPark(1)
    car_park.enter("E", 2)
    assert car_park.leave("E", 100) == 200
    assert car_park.arrivals == {}
    assert car_park.takings == 200


def test_leave_when_plate_not_in_arrivals_raises_key_error():
    car_park = CarPark(1)
    with pytest.raises(KeyError, match="^'APPLE'$"):
        car_park.leave("apple", 8)


def test_leave_when_minutes_is_negative_raises_value_error():
    car_park = CarPark(1)
    car_park.enter("E", 2)
    with pytest.raises(ValueError, match="^a stay cannot be negative$"):
        car_park.leave("E", 1)


def test_overstayers_with_zero_time_returns_empty_list():
    car_park = CarPark(2)
    car_park.enter("apple", 1)
    assert car_park.overstayers(0) == []
    assert car_park.arrivals == {"APPLE": 1}


def test_overstayers_when_time_minus_arrival_more_than_1440_returns_1_item():
    car_park = CarPark(1)
    car_park.enter("apple", 1)
    assert car_park.overstayers(1442) == ["APPLE"]


def test_overstayers_with_time_2880_returns_empty_list():
    car_park = CarPark(2)
    car_park.enter("apple", 1440)
    assert car_park.overstayers(2880) == []
