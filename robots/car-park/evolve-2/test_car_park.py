"""Tests of car_park.py, generated from what it does now. Check that it should."""

from car_park import CarPark, fee


def test_fee_with_electric_returns_100():
    assert fee(16, electric=True) == 100


def test_enter_with_time_1_updates_arrivals():
    car_park = CarPark(2)
    assert car_park.enter("apple", 1) == 1
    assert car_park.arrivals == {"APPLE": 1}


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


def test_leave_with_time_249_updates_arrivals():
    car_park = CarPark(1)
    car_park.enter("Rome", 234)
    assert car_park.leave("Rome", 249) == 0
    assert car_park.arrivals == {}


def test_overstayers_when_time_minus_arrival_more_than_1440_returns_1_item():
    car_park = CarPark(1)
    car_park.enter("apple", 0)
    assert car_park.overstayers(1441) == ["APPLE"]
