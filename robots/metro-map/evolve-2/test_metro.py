"""Tests of metro.py, generated from what it does now. Check that it should."""

import pytest

# isort: split
from metro import Metro, NoRoute, Route


def test_route_fare_when_changes_at_least_2_returns_100():
    route = Route(("apple", "apple"), 1, 5)
    assert route.fare() == 100


def test_route_fare_of_1_item_returns_zero():
    route = Route(("apple",), 2, 17)
    assert route.fare() == 0


def test_metro_add_line_with_negative_minutes_raises_value_error():
    metro = Metro()
    with pytest.raises(
        ValueError, match="^a line needs two stations, and time between them$"
    ):
        metro.add_line("hello world", ["apple", "apple"], -1)


def test_metro_interchanges_after_add_line_2_times_returns_2_items():
    metro = Metro()
    metro.add_line("hello world", [" ", "apple"])
    metro.add_line("one two two three", [" ", "apple"])
    assert metro.interchanges() == [" ", "apple"]


def test_metro_route_when_here_not_in_closed_returns_route():
    metro = Metro()
    metro.add_line("hello world", [" ", "-"])
    metro.add_line("Ada", ["a", "-", "apple"])
    assert metro.route("apple", "a") == Route(("apple", "-", "a"), 4, 0)


def test_metro_route_when_station_in_tracks_raises_key_error():
    metro = Metro()
    metro.add_line("hello world", ["stone", "apple"])
    with pytest.raises(KeyError, match="^'a'$"):
        metro.route("stone", "a")


def test_metro_route_with_start_kiwi_raises_no_route():
    metro = Metro()
    metro.add_line("hello world", ["a", "e"])
    metro.add_line("hello world", ["apple", "kiwi"])
    with pytest.raises(NoRoute, match="^e cannot be reached from kiwi$"):
        metro.route("kiwi", "e")
