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


def test_route_fare_returns_zero():
    route = Route(("apple",), 0, 1)
    assert route.fare() == 0


def test_metro_add_line_of_cceadabca_and_4_items_and_24_changes_nothing():
    metro = Metro(3)
    assert metro.add_line("cceadabca", ["bc", "", "caa", "ceaadabca"], 24) is None
    assert metro.change_minutes == 3
    assert metro.closed == set()


def test_metro_add_line_when_minutes_is_not_positive_raises_value_error():
    metro = Metro()
    with pytest.raises(
        ValueError, match="a line needs two stations, and time between them"
    ):
        metro.add_line("a", ["b", "a"], 0)


def test_metro_toggle_when_station_not_in_tracks_raises_key_error():
    metro = Metro()
    with pytest.raises(KeyError, match="'one two two three'"):
        metro.toggle("one two two three")


def test_metro_interchanges_after_add_line_2_times_returns_1_item():
    metro = Metro()
    metro.add_line("0", ["level", "stone"])
    metro.add_line("hello world", ["Rome", "level"])
    assert metro.interchanges() == ["level"]
