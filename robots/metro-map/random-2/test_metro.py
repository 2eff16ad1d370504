"""Tests of metro.py, generated from what it does now. Check that it should."""

import pytest

# isort: split
from metro import Metro, NoRoute, Route


def test_route_fare_when_stops_is_not_positive_returns_zero():
    route = Route((), 20, 2)
    assert route.fare() == 0


def test_route_fare_when_changes_at_least_2_returns_100():
    route = Route(("apple", "apple"), 1, 2)
    assert route.fare() == 100


def test_route_fare_when_changes_less_than_2_returns_150():
    route = Route(("apple", "apple"), 20, 0)
    assert route.fare() == 150


def test_new_metro_when_change_minutes_is_negative_raises_value_error():
    with pytest.raises(ValueError, match="^a change cannot save time$"):
        Metro(-1)


def test_metro_add_line_with_negative_minutes_raises_value_error():
    metro = Metro()
    with pytest.raises(
        ValueError, match="^a line needs two stations, and time between them$"
    ):
        metro.add_line("tree", ["banana", "river"], -1)


def test_metro_toggle_when_station_not_in_closed_returns_false():
    metro = Metro()
    metro.add_line("hello world", ["Rome", "pear"])
    assert metro.toggle("pear") is False
    assert metro.closed == {"pear"}


def test_metro_toggle_with_station_a_returns_true():
    metro = Metro()
    metro.add_line("aacb", ["cb", "a", "aacb", "aabc"], 2)
    metro.toggle("a")
    assert metro.toggle("a") is True
    assert metro.closed == set()


def test_metro_interchanges_after_add_line_2_times_returns_2_items():
    metro = Metro()
    metro.add_line("A", ["Ada", "apple"])
    metro.add_line("hello world", ["apple", "Ada"])
    assert metro.interchanges() == ["Ada", "apple"]


def test_metro_route_when_station_in_closed_raises_no_route():
    metro = Metro()
    metro.add_line("hello world", ["Rome", "pear"])
    metro.toggle("pear")
    with pytest.raises(NoRoute, match="^pear is closed$"):
        metro.route("pear", "river")
