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


def test_route_fare_when_stops_is_positive_returns_100():
    route = Route(("stone", "apple"), 3, 19)
    assert route.fare() == 100


def test_new_metro_with_zero_change_minutes():
    metro = Metro(0)
    assert metro.change_minutes == 0
    assert metro.closed == set()
    assert metro.interchanges() == []


def test_new_metro_when_change_minutes_is_negative_raises_value_error():
    with pytest.raises(ValueError, match="^a change cannot save time$"):
        Metro(-1)


def test_metro_add_line_when_any_raises_value_error():
    metro = Metro()
    with pytest.raises(ValueError, match="^a station cannot follow itself$"):
        metro.add_line("hello world", ["apple", "apple"])


def test_metro_add_line_without_line_raises_value_error():
    metro = Metro()
    with pytest.raises(ValueError, match="^a line needs a name$"):
        metro.add_line("", [])


def test_metro_add_line_with_negative_minutes_raises_value_error():
    metro = Metro()
    with pytest.raises(
        ValueError, match="^a line needs two stations, and time between them$"
    ):
        metro.add_line("hello world", ["apple", "apple"], -1)


def test_metro_toggle_with_station_abaaab_returns_true():
    metro = Metro()
    metro.add_line("abaaab", ["kiwi", "abaaab", "baaaba", "abaaab", "ababab", "abaaab"])
    metro.toggle("abaaab")
    assert metro.toggle("abaaab") is True
    assert metro.closed == set()


def test_metro_toggle_when_station_not_in_tracks_raises_key_error():
    metro = Metro()
    with pytest.raises(KeyError, match="^'apple'$"):
        metro.toggle("apple")


def test_metro_interchanges_after_toggle_returns_1_item():
    metro = Metro(3)
    metro.add_line("babaaa", ["level", "pear", "level"])
    metro.add_line("aab", ["pear", "Rome", "tree"])
    metro.route("tree", "tree")
    metro.toggle("level")
    assert metro.interchanges() == ["pear"]


def test_metro_route_with_start_stone_returns_route():
    metro = Metro()
    metro.add_line("a", ["river", "kiwi"])
    metro.add_line("hello world", ["kiwi", "stone"])
    assert metro.route("stone", "river") == Route(("stone", "kiwi", "river"), 7, 1)


def test_metro_route_when_apple_cannot_be_reached_from_r_raises_no_route():
    metro = Metro()
    metro.add_line("apple", ["apple", "A"])
    metro.add_line("apple", ["a", "r"])
    with pytest.raises(NoRoute, match="^apple cannot be reached from r$"):
        metro.route("r", "apple")


def test_metro_route_when_station_in_closed_raises_no_route():
    metro = Metro()
    metro.add_line("hello world", ["apple", "f"])
    metro.toggle("f")
    with pytest.raises(NoRoute, match="^f is closed$"):
        metro.route("f", "apple")
