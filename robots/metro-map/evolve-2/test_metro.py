"""Tests of metro.py, generated from what it does now. Check that it should."""

import pytest

# isort: split
from metro import Metro, Route


def test_route_fare_when_changes_at_least_2_returns_100():
    route = Route(("apple", "a"), 6, 3)
    assert route.fare() == 100


def test_route_fare_when_changes_less_than_2_returns_150():
    route = Route(("apple", "apple"), 1, 0)
    assert route.fare() == 150


def test_new_metro_with_zero_change_minutes():
    metro = Metro(0)
    assert metro.change_minutes == 0
    assert metro.closed == set()
    assert metro.interchanges() == []


def test_metro_add_line_without_line_raises_value_error():
    metro = Metro()
    with pytest.raises(ValueError, match="^a line needs a name$"):
        metro.add_line("", [])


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


def test_metro_add_line_with_negative_minutes_raises_value_error():
    metro = Metro()
    with pytest.raises(
        ValueError, match="^a line needs two stations, and time between them$"
    ):
        metro.add_line("hello world", ["apple", "apple"], -1)


def test_metro_interchanges_after_add_line_returns_empty_list():
    metro = Metro()
    metro.add_line("hello world", ["apple", "1"], 1)
    assert metro.interchanges() == []


def test_metro_route_when_here_not_in_closed_returns_route():
    metro = Metro()
    metro.add_line("hello world", ["apple", "banana"])
    metro.add_line("k", ["banana", "t"])
    assert metro.route("apple", "t") == Route(("apple", "banana", "t"), 7, 1)


def test_metro_route_with_start_stone_returns_route():
    metro = Metro(3)
    metro.add_line(
        "The quick brown fox jumps over the lazy dog",
        ["stone", "Rome", "eopbgn z ro lvc x eiTho mawdjkshutyo r feuq", "B 1a"],
    )
    assert metro.route("stone", "stone") == Route(("stone",), 0, 0)


def test_metro_route_when_station_not_in_tracks_raises_key_error():
    metro = Metro()
    with pytest.raises(KeyError, match="^'apple'$"):
        metro.route("apple", "tree")
