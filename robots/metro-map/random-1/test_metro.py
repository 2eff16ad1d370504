"""Tests of metro.py, generated from what it does now. Check that it should."""

import pytest

# isort: split
from metro import Metro, Route


def test_route_fare_when_stops_is_not_positive_returns_zero():
    route = Route((), 0, 0)
    assert route.fare() == 0


def test_route_fare_when_changes_less_than_2_returns_150():
    route = Route(("apple", "apple"), 1, 0)
    assert route.fare() == 150


def test_route_fare_of_5_items_returns_120():
    route = Route(("tree", "level", "apple", "pear", "tree"), 5, 2)
    assert route.fare() == 120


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
        metro.add_line("b", ["c", "b"], 0)


def test_metro_add_line_when_any_raises_value_error():
    metro = Metro()
    with pytest.raises(ValueError, match="^a station cannot follow itself$"):
        metro.add_line("hello world", ["apple", "apple"])


def test_metro_toggle_with_station_g_returns_false():
    metro = Metro()
    metro.add_line("aAlevelB0", ["g", "a", "c", "g", "c", "g", "a"])
    assert metro.toggle("g") is False
    assert metro.closed == {"g"}
