"""Tests of metro.py, generated from what it does now. Check that it should."""

import pytest

# isort: split
from metro import Metro, NoRoute, Route


def test_route_fare_when_stops_is_not_positive_returns_zero():
    route = Route((), 20, 2)
    assert route.fare() == 0


def test_route_fare_when_changes_less_than_2_returns_150():
    route = Route(("d", "b"), 1, 1)
    assert route.fare() == 150


def test_route_fare_of_5_items_returns_120():
    route = Route(("Rome", "Rome", "level", "Rome", "stone"), 3, 9)
    assert route.fare() == 120


def test_new_metro_with_zero_change_minutes():
    metro = Metro(0)
    assert metro.change_minutes == 0
    assert metro.closed == set()
    assert metro.interchanges() == []


def test_new_metro_when_change_minutes_is_negative_raises_value_error():
    with pytest.raises(ValueError, match="^a change cannot save time$"):
        Metro(-1)


def test_metro_add_line_with_line_pear_updates_interchanges():
    metro = Metro()
    metro.add_line("-52", ["level", "Rome", "Ada", "level", "banana", "pear"], 9)
    stations = ["apple", "level", "tree", "apple", "Ada", "stone"]
    metro.add_line("pear", stations)
    assert metro.interchanges() == ["Ada", "level"]


def test_metro_add_line_when_minutes_is_not_positive_raises_value_error():
    metro = Metro()
    with pytest.raises(
        ValueError, match="^a line needs two stations, and time between them$"
    ):
        metro.add_line("hello world", ["a", "c"], 0)


def test_metro_add_line_without_line_raises_value_error():
    metro = Metro()
    with pytest.raises(ValueError, match="^a line needs a name$"):
        metro.add_line("", [])


def test_metro_toggle_when_station_not_in_tracks_raises_key_error():
    metro = Metro()
    with pytest.raises(KeyError, match="^'apple'$"):
        metro.toggle("apple")


def test_metro_interchanges_after_toggle_returns_empty_list():
    metro = Metro()
    metro.add_line("hello world", ["o", "apple"])
    metro.toggle("o")
    assert metro.interchanges() == []


def test_metro_route_when_station_not_in_closed_raises_no_route():
    metro = Metro()
    metro.add_line("hello world", ["Ada", "Rome"])
    metro.toggle("Rome")
    with pytest.raises(NoRoute, match="^Rome is closed$"):
        metro.route("Ada", "Rome")
