import pytest
from car_park import CarPark, CarParkFull, fee


@pytest.mark.parametrize(
    ("minutes", "cents"),
    [(0, 0), (15, 0), (16, 200), (60, 200), (61, 400), (420, 1400), (421, 1500), (1440, 1500), (2881, 3200)],
)
def test_the_fee_grows_by_the_hour_and_is_capped_by_the_day(minutes, cents):
    assert fee(minutes) == cents


def test_a_stay_cannot_be_negative():
    with pytest.raises(ValueError):
        fee(-1)


def test_a_car_park_needs_a_space():
    with pytest.raises(ValueError):
        CarPark(0)


def test_a_full_car_park_lets_nobody_in():
    park = CarPark(1)
    assert park.enter("AB1", 0) == 0
    with pytest.raises(CarParkFull):
        park.enter("CD2", 5)


def test_a_car_cannot_enter_twice_or_leave_without_entering():
    park = CarPark(3)
    park.enter("ab1", 0)
    with pytest.raises(ValueError):
        park.enter("AB1", 5)
    with pytest.raises(KeyError):
        park.leave("CD2", 5)


def test_electric_cars_pay_half():
    park = CarPark(5)
    assert [park.enter("AB1", 10), park.enter("EV2", 10)] == [4, 3]
    assert [park.leave("ab1", 100), park.leave("ev2", 100)] == [400, 200]
    assert (park.takings, park.arrivals) == (600, {})


def test_overstaying_begins_after_a_whole_day():
    park = CarPark(5)
    for plate, time in ("Z", 0), ("A", 9), ("M", 10), ("B", 700):
        park.enter(plate, time)
    assert park.overstayers(1450) == ["A", "Z"]
