"""Tests of metro.py, generated from what it does now. Check that it should."""

import pytest

# isort: split
from metro import Metro, Route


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


def test_metro_add_line_of_cceadabca_and_4_items_and_24_changes_nothing():
    metro = Metro(3)
    assert metro.add_line("cceadabca", ["bc", "", "caa", "ceaadabca"], 24) is None
    assert metro.change_minutes == 3
    assert metro.closed == set()


def test_metro_add_line_when_stations_length_less_than_2_raises_value_error():
    metro = Metro()
    with pytest.raises(
        ValueError, match="a line needs two stations, and time between them"
    ):
        metro.add_line("A", [])


def test_metro_add_line_when_minutes_is_not_positive_raises_value_error():
    metro = Metro()
    with pytest.raises(
        ValueError, match="a line needs two stations, and time between them"
    ):
        metro.add_line("a", ["b", "a"], 0)


def test_metro_add_line_with_negative_minutes_raises_value_error():
    metro = Metro()
    with pytest.raises(
        ValueError, match="a line needs two stations, and time between them"
    ):
        metro.add_line("hello world", ["apple", "Ada"], -1)


def test_metro_route_with_empty_end_returns_route():
    metro = Metro()
    metro.add_line("a", [" a ", "apple"])
    metro.add_line("hello world", [" a ", "\t"])
    metro.toggle(" a ")
    metro.add_line("hello world", ["", "\t"], 10)
    assert metro.route("\t", "") == Route(("\t", ""), 10, 0)
