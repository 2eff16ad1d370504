"""Tests of car_park.py, generated from what it does now. Check that it should."""

from car_park import CarPark


def test_leave_with_plate_e_updates_arrivals():
    car_park = CarPark(1)
    car_park.enter("E", 3)
    assert car_park.leave("E", 100) == 200
    assert car_park.arrivals == {}
    assert car_park.takings == 200


def test_overstayers_when_time_minus_arrival_more_than_1440_returns_1_item():
    car_park = CarPark(2)
    car_park.enter("apple", 0)
    assert car_park.overstayers(1441) == ["APPLE"]


def test_overstayers_with_time_1440_returns_empty_list():
    car_park = CarPark(2)
    car_park.enter("1", 1)
    car_park.enter("apple", 0)
    assert car_park.overstayers(1440) == []
