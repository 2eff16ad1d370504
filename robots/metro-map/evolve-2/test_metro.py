"""Tests of metro.py, generated from what it does now. Check that it should."""

import pytest

# isort: split
from metro import Metro, Route


def test_route_fare_when_changes_less_than_2_returns_150():
    route = Route(("apple", "apple"), 1, 0)
    assert route.fare() == 150


def test_route_fare_when_changes_at_least_2_returns_100():
    route = Route(("apple", "apple"), 5, 2)
    assert route.fare() == 100


def test_route_fare_when_stops_is_not_positive_returns_zero():
    route = Route((), 0, 2)
    assert route.fare() == 0


def test_route_fare_returns_120():
    route = Route(("f", "h", "k", "d", "d"), 2, 11)
    assert route.fare() == 120


def test_route_fare_returns_zero():
    route = Route(("a",), 0, 1)
    assert route.fare() == 0


def test_new_metro_with_zero_change_minutes():
    result = Metro(0)
    assert isinstance(result, Metro)
    assert result.change_minutes == 0
    assert result.closed == set()
    assert result.interchanges() == []


def test_metro_add_line_without_line_raises_value_error():
    metro = Metro()
    with pytest.raises(ValueError, match="a line needs a name"):
        metro.add_line("", [])


def test_metro_add_line_when_minutes_is_not_positive_raises_value_error():
    metro = Metro()
    with pytest.raises(
        ValueError, match="a line needs two stations, and time between them"
    ):
        metro.add_line("a", ["b", "a"], 0)


def test_metro_add_line_when_any_raises_value_error():
    metro = Metro()
    with pytest.raises(ValueError, match="a station cannot follow itself"):
        metro.add_line("hello world", ["a", "a"])


def test_metro_add_line_with_negative_minutes_raises_value_error():
    metro = Metro()
    with pytest.raises(
        ValueError, match="a line needs two stations, and time between them"
    ):
        metro.add_line("hello world", ["apple", "Ada"], -1)


def test_metro_toggle_when_station_not_in_closed_returns_false():
    metro = Metro()
    metro.add_line("hello world", ["apple", ""])
    assert metro.toggle("apple") is False
    assert metro.closed == {"apple"}


def test_metro_route_after_add_line_2_times_returns_route():
    metro = Metro()
    metro.add_line("a", [" a ", "apple", ""])
    metro.add_line("hello world", ["", "A"])
    assert metro.route("A", " a ") == Route(("A", "", "apple", " a "), 9, 1)
