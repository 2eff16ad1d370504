"""Tests of metro.py, generated from what it does now. Check that it should."""

import pytest

# isort: split
from metro import Metro, NoRoute, Route


def test_route_fare_when_stops_is_not_positive_returns_zero():
    route = Route((), 20, 2)
    assert route.fare() == 0


def test_route_fare_when_changes_at_least_2_returns_100():
    route = Route(("apple", "apple"), 0, 2)
    assert route.fare() == 100


def test_route_fare_of_1_item_returns_zero():
    route = Route(("apple",), 20, 2)
    assert route.fare() == 0


def test_new_metro_when_change_minutes_is_negative_raises_value_error():
    with pytest.raises(ValueError, match="^a change cannot save time$"):
        Metro(-1)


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


def test_metro_add_line_without_line_raises_value_error():
    metro = Metro()
    with pytest.raises(ValueError, match="^a line needs a name$"):
        metro.add_line("", [])


def test_metro_add_line_when_any_raises_value_error():
    metro = Metro()
    with pytest.raises(ValueError, match="^a station cannot follow itself$"):
        metro.add_line("hello world", ["e", "e"])


def test_metro_add_line_when_minutes_is_not_positive_raises_value_error():
    metro = Metro()
    with pytest.raises(
        ValueError, match="^a line needs two stations, and time between them$"
    ):
        metro.add_line("hello world", ["apple", "apple"], 0)


def test_metro_add_line_with_line_apple_raises_value_error():
    metro = Metro()
    metro.add_line("apple", ["", "c"])
    metro.add_line("c", ["apple", ""])
    metro.route("apple", "c")
    with pytest.raises(
        ValueError, match="^a line needs two stations, and time between them$"
    ):
        metro.add_line("apple", [])


def test_metro_toggle_when_station_in_closed_returns_true():
    metro = Metro()
    metro.add_line("hello world", ["kiwi", "Rome"])
    metro.toggle("Rome")
    assert metro.toggle("Rome") is True
    assert metro.closed == set()


def test_metro_toggle_when_station_not_in_tracks_raises_key_error():
    metro = Metro()
    with pytest.raises(KeyError, match="^'apple'$"):
        metro.toggle("apple")


def test_metro_route_when_here_in_closed_returns_route():
    metro = Metro()
    metro.add_line("hello world", ["", "c", "apple"])
    metro.add_line("c", ["apple", ""])
    metro.toggle("")
    assert metro.route("apple", "c") == Route(("apple", "c"), 2, 0)
    assert metro.closed == {""}


def test_metro_route_with_start_c_raises_no_route():
    metro = Metro()
    metro.add_line("apple", ["", "c"])
    metro.add_line("apple", ["apple", "4"])
    with pytest.raises(NoRoute, match="^4 cannot be reached from c$"):
        metro.route("c", "4")


def test_metro_route_when_station_not_in_closed_raises_no_route():
    metro = Metro()
    metro.add_line("hello world", ["", "apple"])
    metro.toggle("")
    with pytest.raises(NoRoute, match="^ is closed$"):
        metro.route("apple", "")
