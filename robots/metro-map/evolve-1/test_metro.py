"""Tests of metro.py, generated from what it does now. Check that it should."""

import pytest

# isort: split
from metro import Metro, NoRoute, Route


def test_route_fare_when_stops_is_not_positive_returns_zero():
    route = Route((), 20, 2)
    assert route.fare() == 0


def test_route_fare_when_changes_at_least_2_returns_100():
    route = Route(("apple", "apple"), 1, 2)
    assert route.fare() == 100


def test_route_fare_returns_zero():
    route = Route(("apple",), 20, 1)
    assert route.fare() == 0


def test_route_fare_when_stops_is_positive_returns_100():
    route = Route(("stone", "apple"), 3, 19)
    assert route.fare() == 100


def test_new_metro_with_zero_change_minutes():
    metro = Metro(0)
    assert metro.change_minutes == 0
    assert metro.closed == set()
    assert metro.interchanges() == []


def test_metro_add_line_when_stations_length_less_than_2_raises_value_error():
    metro = Metro()
    with pytest.raises(
        ValueError, match="^a line needs two stations, and time between them$"
    ):
        metro.add_line("hello world", [])


def test_metro_add_line_when_minutes_is_not_positive_raises_value_error():
    metro = Metro()
    with pytest.raises(
        ValueError, match="^a line needs two stations, and time between them$"
    ):
        metro.add_line("hello world", ["river", "kiwi"], 0)


def test_metro_add_line_with_negative_minutes_raises_value_error():
    metro = Metro()
    with pytest.raises(
        ValueError, match="^a line needs two stations, and time between them$"
    ):
        metro.add_line("hello world", ["apple", "apple"], -1)


def test_metro_interchanges_after_add_line_2_times_returns_1_item():
    metro = Metro()
    metro.add_line("hello world", ["kiwi", "banana"])
    metro.add_line("banana", ["kiwi", "Rome"])
    assert metro.interchanges() == ["kiwi"]


def test_metro_route_when_apple_cannot_be_reached_from_r_raises_no_route():
    metro = Metro()
    metro.add_line("apple", ["apple", "A"])
    metro.add_line("apple", ["a", "r"])
    with pytest.raises(NoRoute, match="^apple cannot be reached from r$"):
        metro.route("r", "apple")
