"""Tests of metro.py, generated from what it does now. Check that it should."""

import pytest

# isort: split
from metro import Metro, Route


def test_route_fare_when_stops_is_not_positive_returns_zero():
    route = Route((), 2, 17)
    assert route.fare() == 0


def test_route_fare_of_5_items_returns_170():
    route = Route(("c", "e", "e", "d", "c"), 0, 0)
    assert route.fare() == 170


def test_route_fare_of_2_items_returns_100():
    route = Route(("c", "a"), 0, 2)
    assert route.fare() == 100


def test_new_metro_with_zero_change_minutes():
    metro = Metro(0)
    assert metro.change_minutes == 0
    assert metro.closed == set()
    assert metro.interchanges() == []


def test_new_metro_when_change_minutes_is_negative_raises_value_error():
    with pytest.raises(ValueError, match="^a change cannot save time$"):
        Metro(-1)


def test_metro_add_line_when_minutes_is_not_positive_raises_value_error():
    metro = Metro()
    with pytest.raises(
        ValueError, match="^a line needs two stations, and time between them$"
    ):
        metro.add_line("hello world", ["d", "c"], 0)


def test_metro_add_line_when_any_raises_value_error():
    metro = Metro()
    with pytest.raises(ValueError, match="^a station cannot follow itself$"):
        metro.add_line("hello world", ["e", "e"])


def test_metro_toggle_with_station_pear_returns_false():
    metro = Metro(0)
    metro.add_line(
        "To be, or not to be. That is the question!",
        ["level", "kiwi", "stone", "pear", "", "stone", "apple"],
        3,
    )
    assert metro.toggle("pear") is False
    assert metro.closed == {"pear"}
