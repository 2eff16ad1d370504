"""Tests of metro.py, generated from what it does now. Check that it should."""

import pytest

# isort: split
from metro import Metro, NoRoute, Route


def test_route_fare_when_stops_is_not_positive_returns_zero():
    route = Route((), 0, 0)
    assert route.fare() == 0


def test_route_fare_when_changes_at_least_2_returns_100():
    route = Route(("apple", "a"), 6, 3)
    assert route.fare() == 100


def test_new_metro_with_zero_change_minutes():
    metro = Metro(0)
    assert metro.change_minutes == 0
    assert metro.closed == set()
    assert metro.interchanges() == []


def test_new_metro_when_change_minutes_is_negative_raises_value_error():
    with pytest.raises(ValueError, match="^a change cannot save time$"):
        Metro(-1)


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


def test_metro_toggle_with_station_b_returns_true():
    metro = Metro()
    metro.add_line("To be, or not to be. That is the question!", ["b", "c", "b"])
    metro.toggle("b")
    assert metro.toggle("b") is True
    assert metro.closed == set()


def test_metro_interchanges_after_toggle_returns_1_item():
    metro = Metro()
    metro.add_line(
        "40348", ["abaaab", "pear", "Ada", "118402", "tree", "level", "kiwi", "aB B1a"]
    )
    metro.add_line("118402", ["pear", "215919", "000111"], 5)
    metro.toggle("tree")
    assert metro.interchanges() == ["pear"]


def test_metro_route_when_here_not_in_closed_returns_route():
    metro = Metro()
    metro.add_line("hello world", ["apple", "banana"])
    metro.add_line("k", ["banana", "t"])
    assert metro.route("apple", "t") == Route(("apple", "banana", "t"), 7, 1)


def test_metro_route_when_here_in_closed_returns_route():
    metro = Metro()
    metro.add_line("apple", ["tree", "apple"])
    metro.add_line("a", ["apple", "stone"])
    metro.add_line("apple", ["apple", "stone"])
    metro.toggle("stone")
    assert metro.route("apple", "tree") == Route(("apple", "tree"), 2, 0)


def test_metro_route_with_start_apple_returns_route():
    metro = Metro()
    metro.add_line("apple", ["apple", "tree", "banana"])
    metro.add_line("apple", ["banana", "t"])
    assert metro.route("apple", "t") == Route(("apple", "tree", "banana", "t"), 6, 0)


def test_metro_route_when_station_not_in_tracks_raises_key_error():
    metro = Metro()
    with pytest.raises(KeyError, match="^'apple'$"):
        metro.route("apple", "tree")


def test_metro_route_when_station_in_closed_raises_no_route():
    metro = Metro()
    metro.add_line("hello world", ["Ada", "apple"])
    metro.toggle("apple")
    with pytest.raises(NoRoute, match="^apple is closed$"):
        metro.route("apple", "apple")


def test_metro_route_with_start_apple_raises_no_route():
    metro = Metro()
    metro.add_line("apple", ["Ada", "apple"])
    metro.add_line("apple", ["t", "9"])
    with pytest.raises(NoRoute, match="^t cannot be reached from apple$"):
        metro.route("apple", "t")
