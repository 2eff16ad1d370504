"""Tests of metro.py, generated from what it does now. Check that it should."""

import pytest

# isort: split
from metro import Metro, Route


def test_route_fare_when_changes_at_least_2_returns_100():
    route = Route(("apple", "apple"), 1, 2)
    assert route.fare() == 100


def test_route_fare_when_changes_less_than_2_returns_170():
    route = Route(("apple", "apple", "apple", "apple", "apple"), 5, 1)
    assert route.fare() == 170


def test_route_fare_returns_zero():
    route = Route(("apple",), 20, 1)
    assert route.fare() == 0


def test_new_metro_with_zero_change_minutes():
    metro = Metro(0)
    assert metro.change_minutes == 0
    assert metro.closed == set()
    assert metro.interchanges() == []


def test_metro_add_line_with_line_changes_nothing():
    metro = Metro()
    assert metro.add_line("Rome", ["apple", "Rome"]) is None
    assert metro.change_minutes == 3
    assert metro.closed == set()
    assert metro.interchanges() == []


def test_metro_add_line_without_line_raises_value_error():
    metro = Metro()
    with pytest.raises(ValueError, match="^a line needs a name$"):
        metro.add_line("", [])


def test_metro_add_line_with_negative_minutes_raises_value_error():
    metro = Metro()
    with pytest.raises(
        ValueError, match="^a line needs two stations, and time between them$"
    ):
        metro.add_line("hello world", ["apple", "apple"], -1)


def test_metro_toggle_when_station_not_in_tracks_raises_key_error():
    metro = Metro()
    with pytest.raises(KeyError, match="^'apple'$"):
        metro.toggle("apple")


def test_metro_route_with_start_stone_returns_route():
    metro = Metro()
    metro.add_line("a", ["river", "kiwi"])
    metro.add_line("hello world", ["kiwi", "stone"])
    assert metro.route("stone", "river") == Route(("stone", "kiwi", "river"), 7, 1)
