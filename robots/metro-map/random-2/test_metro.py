"""Tests of metro.py, generated from what it does now. Check that it should."""

import pytest

# isort: split
from metro import Metro, Route


def test_route_fare_when_stops_is_not_positive_returns_zero():
    route = Route((), 0, 0)
    assert route.fare() == 0


def test_route_fare_of_2_items_returns_100():
    route = Route(("apple", "a"), 1, 5)
    assert route.fare() == 100


def test_new_metro_with_zero_change_minutes():
    metro = Metro(0)
    assert metro.change_minutes == 0
    assert metro.closed == set()
    assert metro.interchanges() == []


def test_new_metro_when_change_minutes_is_negative_raises_value_error():
    with pytest.raises(ValueError, match="^a change cannot save time$"):
        Metro(-1)


def test_metro_add_line_with_line_of_43_characters_updates_interchanges():
    metro = Metro()
    metro.add_line("71", ["f", "stone", "Rome"], 2)
    metro.toggle("stone")
    metro.toggle("stone")
    metro.add_line("71", ["stone", "river", "dd", "", "baac"])
    metro.add_line(
        "The quick brown fox jumps over the lazy dog",
        ["apple", "river", "c", "Rome"],
        2,
    )
    assert metro.interchanges() == ["Rome", "river"]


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


def test_metro_toggle_when_station_not_in_tracks_raises_key_error():
    metro = Metro()
    with pytest.raises(KeyError, match="^'A'$"):
        metro.toggle("A")


def test_metro_route_when_station_in_tracks_raises_key_error():
    metro = Metro()
    metro.add_line("hello world", ["a", "3"])
    with pytest.raises(KeyError, match="^'apple'$"):
        metro.route("a", "apple")
