"""Tests of metro.py, generated from what it does now. Check that it should."""

import pytest

# isort: split
from metro import Metro, Route


def test_route_fare_when_stops_is_not_positive_returns_zero():
    route = Route((), 0, 1)
    assert route.fare() == 0


def test_route_fare_when_changes_at_least_2_returns_100():
    route = Route(("apple", "apple"), 5, 2)
    assert route.fare() == 100


def test_new_metro_when_change_minutes_is_negative_raises_value_error():
    with pytest.raises(ValueError, match="a change cannot save time"):
        Metro(-1)


def test_metro_add_line_without_line_raises_value_error():
    metro = Metro()
    with pytest.raises(ValueError, match="a line needs a name"):
        metro.add_line("", [])


def test_metro_add_line_with_negative_minutes_raises_value_error():
    metro = Metro()
    with pytest.raises(
        ValueError, match="a line needs two stations, and time between them"
    ):
        metro.add_line("hello world", ["0", "apple"], -1)


def test_metro_toggle_when_station_in_closed_returns_true():
    metro = Metro()
    metro.add_line("hello world", ["apple", "_"])
    metro.toggle("_")
    assert metro.toggle("_") is True
    assert metro.closed == set()


def test_metro_interchanges_after_add_line_2_times_returns_1_item():
    metro = Metro()
    metro.add_line("0", ["level", "stone"])
    metro.add_line("hello world", ["Rome", "level"])
    assert metro.interchanges() == ["level"]


def test_metro_interchanges_after_toggle_2_times_returns_empty_list():
    metro = Metro(0)
    metro.add_line(
        "To be, or not to be. That is the question!",
        [
            "river",
            "To be, or not to be. That is the question!",
            "apple",
            "level",
            "Rome",
            "kiwi",
            "",
            "lpepa",
        ],
        1,
    )
    metro.toggle("kiwi")
    metro.toggle("Rome")
    assert metro.interchanges() == []


def test_metro_route_when_station_in_tracks_raises_key_error():
    metro = Metro()
    metro.add_line("hello world", ["a", "c"])
    with pytest.raises(KeyError, match="'apple'"):
        metro.route("c", "apple")
