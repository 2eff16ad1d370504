"""Tests of metro.py, generated from what it does now. Check that it should."""

import pytest

# isort: split
from metro import Metro, Route


def test_route_fare_when_stops_is_not_positive_returns_zero():
    route = Route((), 20, 2)
    assert route.fare() == 0


def test_route_fare_when_changes_at_least_2_returns_100():
    route = Route(("apple", "apple"), 0, 2)
    assert route.fare() == 100


def test_route_fare_of_1_item_returns_zero():
    route = Route(("apple",), 20, 2)
    assert route.fare() == 0


def test_route_fare_of_2_items_returns_100():
    route = Route(("apple", "apple"), 0, 10)
    assert route.fare() == 100


def test_metro_add_line_when_stations_length_at_least_2_changes_nothing():
    metro = Metro()
    assert metro.add_line("hello world", ["", "apple"]) is None
    assert metro.change_minutes == 3
    assert metro.closed == set()
    assert metro.interchanges() == []


def test_metro_add_line_with_line_bbaabbabbbaaba_updates_interchanges():
    metro = Metro(0)
    metro.add_line(
        "baaaabaababbaa",
        [
            "baabbbaaaaabaa",
            "Rome",
            "baaaabaababbaaRomebaaaabaababbaa",
            "stone",
            "Rome",
            "",
            "stone",
        ],
    )
    stations = ["banana", "apple", "level", "banana", "aa", "stone", "l"]
    metro.add_line("bbaabbabbbaaba", stations)
    assert metro.interchanges() == ["stone"]


def test_metro_add_line_when_minutes_is_not_positive_raises_value_error():
    metro = Metro()
    with pytest.raises(
        ValueError, match="^a line needs two stations, and time between them$"
    ):
        metro.add_line("hello world", ["apple", "apple"], 0)


def test_metro_add_line_with_negative_minutes_raises_value_error():
    metro = Metro()
    with pytest.raises(
        ValueError, match="^a line needs two stations, and time between them$"
    ):
        metro.add_line("hello world", ["apple", "apple"], -1)


def test_metro_add_line_with_empty_stations_raises_value_error():
    metro = Metro()
    metro.add_line("apple", ["", "apple", "c"])
    metro.add_line("apple", ["", "cc"])
    metro.route("c", "cc")
    with pytest.raises(
        ValueError, match="^a line needs two stations, and time between them$"
    ):
        metro.add_line("apple", [])


def test_metro_route_with_start_ada_returns_route():
    metro = Metro()
    metro.add_line("hello world", ["tree", "kiwi", "Ada"])
    assert metro.route("Ada", "tree") == Route(("Ada", "kiwi", "tree"), 4, 0)
