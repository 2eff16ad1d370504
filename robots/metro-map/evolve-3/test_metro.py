"""Tests of metro.py, generated from what it does now. Check that it should."""

import pytest

# isort: split
from metro import Metro, NoRoute, Route


def test_route_fare_when_changes_less_than_2_returns_150():
    route = Route(("apple", "apple"), 1, 0)
    assert route.fare() == 150


def test_route_fare_when_stops_is_not_positive_returns_zero():
    route = Route((), 0, 2)
    assert route.fare() == 0


def test_route_fare_returns_120():
    route = Route(("f", "h", "k", "d", "d"), 2, 11)
    assert route.fare() == 120


def test_route_fare_returns_zero():
    route = Route(("a",), 0, 1)
    assert route.fare() == 0


def test_new_metro_when_change_minutes_is_negative_raises_value_error():
    with pytest.raises(ValueError, match="a change cannot save time"):
        Metro(-1)


def test_metro_add_line_without_line_raises_value_error():
    metro = Metro()
    with pytest.raises(ValueError, match="a line needs a name"):
        metro.add_line("", [])


def test_metro_add_line_when_stations_length_less_than_2_raises_value_error():
    metro = Metro()
    with pytest.raises(
        ValueError, match="a line needs two stations, and time between them"
    ):
        metro.add_line("A", [])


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


def test_metro_toggle_with_empty_station_returns_true():
    metro = Metro()
    metro.add_line("hello world", ["apple", ""])
    metro.toggle("")
    assert metro.toggle("") is True
    assert metro.closed == set()


def test_metro_interchanges_after_toggle_returns_empty_list():
    metro = Metro()
    metro.add_line(
        "Never odd or even",
        ["stone", "tree", "level", "baaba", "banana", "Rome", "ccbcb", "11100"],
    )
    metro.add_line(
        "Never odd or even", ["pear", "11100", "Rome", "apple", "n", "tree", "pear"], 5
    )
    metro.toggle("stone")
    assert metro.interchanges() == []


def test_metro_route_after_add_line_2_times_returns_route():
    metro = Metro()
    metro.add_line("a", [" a ", "apple", ""])
    metro.add_line("hello world", ["", "A"])
    assert metro.route("A", " a ") == Route(("A", "", "apple", " a "), 9, 1)


def test_metro_route_when_station_not_in_tracks_raises_key_error():
    metro = Metro()
    with pytest.raises(KeyError, match="'apple'"):
        metro.route("apple", "apple")


def test_metro_route_with_empty_end_raises_no_route():
    metro = Metro()
    metro.add_line("hello world", ["3", ""])
    metro.add_line("hello world", ["apple", "a"])
    with pytest.raises(NoRoute, match="cannot be reached from apple"):
        metro.route("apple", "")


def test_metro_route_when_station_not_in_closed_raises_no_route():
    metro = Metro()
    metro.add_line("hello world", ["apple", ""])
    metro.toggle("apple")
    with pytest.raises(NoRoute, match="apple is closed"):
        metro.route("", "apple")
