"""Tests of metro.py, generated from what it does now. Check that it should."""

import pytest

# isort: split
from metro import Metro, NoRoute, Route


def test_route_fare_when_stops_is_not_positive_returns_zero():
    route = Route((), 2, 17)
    assert route.fare() == 0


def test_route_fare_when_changes_at_least_2_returns_100():
    route = Route(("apple", "apple"), 1, 5)
    assert route.fare() == 100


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
        metro.add_line("hello world", ["apple", "apple"], 0)


def test_metro_add_line_when_any_raises_value_error():
    metro = Metro()
    with pytest.raises(ValueError, match="^a station cannot follow itself$"):
        metro.add_line("hello world", ["e", "e"])


def test_metro_add_line_with_negative_minutes_raises_value_error():
    metro = Metro()
    with pytest.raises(
        ValueError, match="^a line needs two stations, and time between them$"
    ):
        metro.add_line("hello world", ["apple", "apple"], -1)


def test_metro_toggle_with_empty_station_returns_true():
    metro = Metro()
    metro.add_line("hello world", ["apple", ""])
    metro.toggle("")
    assert metro.toggle("") is True
    assert metro.closed == set()


def test_metro_toggle_when_station_not_in_tracks_raises_key_error():
    metro = Metro()
    with pytest.raises(KeyError, match="^'apple'$"):
        metro.toggle("apple")


def test_metro_interchanges_after_add_line_3_times_returns_4_items():
    metro = Metro(0)
    metro.add_line("A well-known fact: 2 + 2 = 4", ["g", "b", "e", "a", "f", "b", "g"])
    metro.add_line("g", ["e", "a", "b", "f", "e", "a", "c"])
    metro.add_line("g", ["b", "e", "d", "e", "a", "e", "d"])
    assert metro.interchanges() == ["a", "b", "e", "f"]


def test_metro_route_when_here_in_closed_returns_route():
    metro = Metro()
    metro.add_line("a", [" ", "apple"])
    metro.toggle(" ")
    metro.add_line("hello world", [" ", "apple", "a"])
    assert metro.route("apple", "a") == Route(("apple", "a"), 2, 0)


def test_metro_route_with_start_apple_returns_route():
    metro = Metro()
    metro.add_line("hello world", ["a", "4"])
    metro.add_line("Ada", ["a", "apple"])
    metro.route("apple", "4")
    assert metro.route("apple", "apple") == Route(("apple",), 0, 0)


def test_metro_route_when_station_not_in_closed_raises_no_route():
    metro = Metro()
    metro.add_line("hello world", ["apple", ""])
    metro.toggle("apple")
    with pytest.raises(NoRoute, match="^apple is closed$"):
        metro.route("", "apple")


def test_metro_route_with_start_kiwi_raises_no_route():
    metro = Metro()
    metro.add_line("hello world", ["a", "e"])
    metro.add_line("hello world", ["apple", "kiwi"])
    with pytest.raises(NoRoute, match="^e cannot be reached from kiwi$"):
        metro.route("kiwi", "e")
