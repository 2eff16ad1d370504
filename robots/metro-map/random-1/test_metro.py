"""Tests of metro.py, generated from what it does now. Check that it should."""

import pytest

# isort: split
from metro import Metro, Route


def test_route_fare_when_stops_is_not_positive_returns_zero():
    route = Route((), 20, 2)
    assert route.fare() == 0


def test_route_fare_when_changes_less_than_2_returns_150():
    route = Route(("apple", "apple"), 20, 0)
    assert route.fare() == 150


def test_route_fare_of_5_items_returns_120():
    route = Route(("apple", "l", "apple", "level", "level"), 7, 6)
    assert route.fare() == 120


def test_new_metro_when_change_minutes_is_not_negative():
    metro = Metro()
    assert metro.change_minutes == 3
    assert metro.closed == set()
    assert metro.interchanges() == []


def test_metro_add_line_with_negative_minutes_raises_value_error():
    metro = Metro()
    with pytest.raises(
        ValueError, match="^a line needs two stations, and time between them$"
    ):
        metro.add_line("tree", ["banana", "river"], -1)


def test_metro_toggle_when_station_not_in_tracks_raises_key_error():
    metro = Metro()
    with pytest.raises(KeyError, match="^'apple'$"):
        metro.toggle("apple")


def test_metro_interchanges_after_add_line_2_times_returns_2_items():
    metro = Metro()
    metro.add_line("A", ["Ada", "apple"])
    metro.add_line("hello world", ["apple", "Ada"])
    assert metro.interchanges() == ["Ada", "apple"]
